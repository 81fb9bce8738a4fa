import type { JSX } from 'preact';
import { withFields } from '../../../shared/editor/fields';
import type { LibraryEntry } from '../../../shared/protocol/console';
import {
  DEFAULT_SETTINGS,
  SETTING_NAMES,
  settingsSchema,
  type SettingName,
} from '../../../shared/settings/settings';
import { STUDY_SETTINGS, type Placed, type Study } from '../../../shared/study/schema';
import { Check } from '../check';
import type { FieldProps, FormOptions } from '../form/frame';
import { Group } from '../form/group';
import { PlainField } from '../form/schema-form';
import type { Shape } from '../form/shapes';
import { recipeField } from '../levels/recipe-field';
import { TrialField } from './trial-field';

/** The fields that depend on what else the study holds. */
export function studyFields(study: Study, library: readonly LibraryEntry[]): FormOptions['custom'] {
  const levels = [
    ...(study.levels ?? []).map(({ name }) => name),
    ...library.map(({ fileName }) => fileName),
  ];
  const shared = (study.trials ?? []).map(({ name }) => name);
  return (field) => {
    const place = field.path.map((step) => (typeof step === 'number' ? '#' : step)).join('.');
    if (/^(blocks\.#\.)?trials\.#$/.test(place)) return <TrialField {...field} study={study} />;
    if (/^(factors\.#\.values|(blocks\.#\.)?trials)\.#\.(level|levels\.#)$/.test(place))
      return <PlainField {...field} shape={oneOf(levels, field)} />;
    if (place === 'blocks.#.trials.#.use') return <PlainField {...field} shape={oneOf(shared, field)} />;
    if (/^blocks\.#\.(trials\.#\.)?only$/.test(place))
      return study.factors?.length || field.value ? <OnlyField {...field} study={study} /> : null;
    if (place === 'blocks.#.pinned' && (study.blockOrder ?? 'fixed') === 'fixed' && !field.value) return null;
    if (place === 'blocks.#.skipIn' && !study.blocks[Number(field.path[1])].perCondition && !field.value)
      return null;
    const recipe = place.startsWith('levels.#.generate.') && study.levels?.[Number(field.path[1])].generate;
    if (recipe) return recipeField(field, recipe, field.path.slice(3));
    if (field.path.at(-2) === 'settings')
      return <PlainField {...field} shape={{ ...field.shape, default: unset(field) }} />;
    return place === 'unlocked' ? <UnlockedField {...field} /> : undefined;
  };
}

/** What a setting is if it is left out. Further in, that depends on all that lies round it. */
function unset({ path }: FieldProps): unknown {
  return path.length === 2 ? { ...DEFAULT_SETTINGS, ...STUDY_SETTINGS }[path[1] as SettingName] : undefined;
}

/** A name that is there already stays on offer, since a file beside the study may bear it. */
function oneOf(names: readonly string[], { shape, value }: FieldProps): Shape {
  const offered = new Set(typeof value === 'string' ? [...names, value] : names);
  const anyOf = [...offered].filter(Boolean).map((name) => ({ const: name, title: name }));
  return { description: shape.description, anyOf };
}

interface TicksProps {
  readonly label: string;
  /** Each one's name, with its words. */
  readonly offered: readonly (readonly [string, string])[];
  readonly ticked?: readonly string[];
  readonly onChange: (ticked: string[] | undefined) => void;
}

function Ticks({ label, offered, ticked = [], onChange }: TicksProps): JSX.Element {
  const toggle = (name: string, isOn: boolean): void => {
    const next = isOn ? [...ticked, name] : ticked.filter((other) => other !== name);
    onChange(next.length > 0 ? next : undefined);
  };
  return (
    <div class="study-ticks" role="group" aria-label={label}>
      {offered.map(([name, words]) => (
        <Check key={name} isOn={ticked.includes(name)} onChange={(isOn) => toggle(name, isOn)}>
          {words}
        </Check>
      ))}
    </div>
  );
}

function UnlockedField(field: FieldProps): JSX.Element {
  return (
    <Group field={field} has={() => false}>
      <Ticks
        label={field.label}
        offered={SETTING_NAMES.map((name) => [name, settingsSchema.properties[name].title ?? name])}
        ticked={field.value as string[]}
        onChange={(ticked) => field.onChange(ticked ?? [], field.path)}
      />
    </Group>
  );
}

/** Names that the study no longer has are shown too, so that they can be unticked. */
function OnlyField({ study: { factors = [] }, ...field }: FieldProps & { study: Study }): JSX.Element {
  const only = new Map(Object.entries((field.value as Placed['only']) ?? {}));
  const names = new Set([...factors.map(({ name }) => name), ...only.keys()]);
  return (
    <Group field={field} has={() => false}>
      {[...names].map((name) => {
        const values =
          factors.find((factor) => factor.name === name)?.values.map((value) => value.name) ?? [];
        const offered = new Set([...values, ...(only.get(name) ?? [])]);
        return (
          <Ticks
            key={name}
            label={name}
            offered={[...offered].map((value) => [value, `${name}: ${value}`])}
            ticked={only.get(name)}
            onChange={(ticked) =>
              field.onChange(withFields(Object.fromEntries(only), { [name]: ticked }), field.path)
            }
          />
        );
      })}
    </Group>
  );
}
