import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { kindOf } from '../../../shared/kinds/kinds';
import type { Measure } from '../../../shared/results/measures';
import { CAVEAT_NAMES, CAVEATS, type Result } from '../../../shared/results/results';
import { select, type Wishes } from '../../../shared/results/selection';
import { Check } from '../check';
import { describeCode } from '../describe';
import { Choice } from './choice';
import { Plots } from './plots';

function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

interface Props {
  readonly attempts: readonly Result[];
  readonly measures: readonly Measure[];
  readonly study: string;
  readonly isShown: boolean;
}

export function PlotsView({ attempts, measures: known, study, isShown }: Props): JSX.Element | null {
  const [wishes, setWishes] = useState<Wishes>({ included: [], droppedBlocks: [] });
  const wish = (change: Partial<Wishes>): void => setWishes({ ...wishes, ...change });
  const { kinds, kind, blocks, wanted, groupings, measures, people, request } = useMemo(
    () => select(attempts, known, wishes),
    [attempts, known, wishes],
  );
  if (!isShown) return null;
  const { included, droppedBlocks } = wishes;
  return (
    <>
      <section class="card" aria-label="What to show">
        {kind && (
          <div class="scroll stack results-wishes">
            <Choice
              label="Trials"
              options={kinds.map((name) => [name, kindOf(name).title])}
              value={kind}
              onChange={(name) => wish({ kind: name })}
            />
            <Choice
              label="Measure"
              options={measures.map(({ name, title }) => [name, title])}
              value={request.measure.name}
              onChange={(measure) => wish({ measure })}
            />
            {groupings.length > 1 && (
              <Choice
                label="Compare"
                options={groupings.map((name) => [name, `${describeCode(name)}s`])}
                value={request.grouping}
                onChange={(grouping) => wish({ grouping })}
              />
            )}
            <Choice
              label="Pick out"
              options={['', ...people].map((code) => [code, code || 'No participant'])}
              value={request.chosen}
              onChange={(chosen) => wish({ chosen })}
            />
            <fieldset>
              <legend>Also include (attempts)</legend>
              {CAVEAT_NAMES.filter((name) => name !== 'paused' || kind === 'pointing').map((name) => (
                <Check
                  key={name}
                  isOn={included.includes(name)}
                  onChange={() => wish({ included: toggled(included, name) })}
                >
                  {CAVEATS[name]} ({wanted.filter(({ caveats }) => caveats.includes(name)).length})
                </Check>
              ))}
            </fieldset>
            {blocks.length > 1 && (
              <fieldset>
                <legend>Blocks</legend>
                {blocks.map((block) => (
                  <Check
                    key={block}
                    isOn={!droppedBlocks.includes(block)}
                    onChange={() => wish({ droppedBlocks: toggled(droppedBlocks, block) })}
                  >
                    {block}
                  </Check>
                ))}
              </fieldset>
            )}
          </div>
        )}
      </section>
      <section class="results-main" aria-label="Plots">
        <p role="status">
          {kind ? request.provenance : 'Nothing that can be plotted has been recorded here yet.'}
        </p>
        {request.attempts.length > 0 ? (
          <div class="scroll">
            <Plots request={request} source={study} />
          </div>
        ) : (
          kind && (
            <p class="card quiet">
              Nothing is left to plot. Tick more on the left to see what has been left out.
            </p>
          )
        )}
      </section>
    </>
  );
}
