import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fileNameFor } from '../../../shared/editor/saving';
import { recipeSchema, type Recipe } from '../../../shared/generator/recipe';
import { drawLevel } from '../../../shared/figure/level-figure';
import { buildLabyrinth } from '../../../shared/level/labyrinth';
import type { Level } from '../../../shared/level/schema';
import { freshSeed } from '../form/fresh-seed';
import { SaveDialog } from '../form/save-dialog';
import { SchemaForm } from '../form/schema-form';
import type { ScreenProps } from '../screen';
import { useAnswer } from '../use-task';
import { Figure } from './figure';
import { recipeField } from './recipe-field';
import { SITTING } from './sitting';
import { TestPlay } from './test-play';

interface Props extends ScreenProps {
  readonly recipe: Recipe;
  readonly onChange: (recipe: Recipe) => void;
  readonly onEdit: (level: Level) => void;
  readonly onClose: () => void;
}

export function Generator({ recipe, onChange, onEdit, onClose, ...screen }: Props): JSX.Element {
  const { call, send, state } = screen;
  const [isSaving, setIsSaving] = useState(false);
  const [saved, setSaved] = useState<{ of: unknown; fileNames: string[] }>();
  const { value, problem, isBusy } = useAnswer(
    () => call('generateLevels', { sitting: SITTING, recipe }),
    [recipe, state.connection],
  );
  const { levels = [], fault, walk, atStation } = value ?? {};
  const level = levels.at(0);
  const figure = useMemo(() => level && drawLevel(buildLabyrinth(level), walk), [value]);
  const ready = isBusy ? undefined : level;
  const isSet = levels.length > 1;

  return (
    <div class="generator">
      <div class="row editor-bar">
        <button onClick={onClose}>← Library</button>
        <h2>Generate a level</h2>
        <button onClick={() => onChange({ ...recipe, seed: freshSeed() })}>Another</button>
        <TestPlay {...screen} level={ready} />
        <button disabled={!ready} onClick={() => ready && onEdit(ready)}>
          Edit
        </button>
        <button class="primary" disabled={!ready} onClick={() => setIsSaving(true)}>
          {isSet ? `Save all ${levels.length}…` : 'Save…'}
        </button>
      </div>
      <section class="card" aria-label="Recipe">
        <div class="scroll">
          <SchemaForm
            schema={recipeSchema}
            value={recipe}
            faults={fault?.path.length ? [fault] : []}
            onChange={onChange}
            custom={(field) => recipeField(field, recipe, field.path)}
          />
        </div>
      </section>
      <section class="card generator-result" aria-label="The level" aria-busy={isBusy}>
        <div role="status">
          {(problem ?? fault) && <p class="status waiting">{problem ?? fault?.message}</p>}
          {atStation && <p class="status waiting">Here, {atStation}.</p>}
          {saved && saved.of === value && <p class="status good path">Saved {saved.fileNames.join(', ')}.</p>}
        </div>
        {figure && <Figure svg={figure} alt="The level's map, with its shortest walk" />}
        {isSet && <p class="quiet">The rest of the set is this level, turned or mirrored.</p>}
        <span class="editor-searching">Searching…</span>
      </section>
      {isSaving && level && (
        <SaveDialog
          title={isSet ? 'Save the matched set' : 'Save the level'}
          name={level.name ?? ''}
          describe={(name) =>
            isSet
              ? `Saves as ${fileNameFor(name, '-1')} to ${fileNameFor(name, `-${levels.length}`)}`
              : undefined
          }
          save={async (name, replaces) => {
            const fileNames = isSet ? await call('saveLevelSet', { name, levels }) : undefined;
            const result = fileNames
              ? { isSaved: true, fileName: fileNames[0], version: '' }
              : await call('saveLevel', { name, level, replaces });
            if (result.isSaved) setSaved({ of: value, fileNames: fileNames ?? [result.fileName] });
            send({ type: 'refresh' });
            return result;
          }}
          onClose={() => setIsSaving(false)}
        />
      )}
    </div>
  );
}
