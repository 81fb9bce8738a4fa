import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { titleOf } from '../../../shared/register/account';
import type { Result } from '../../../shared/results/results';
import { orFirst } from '../../../shared/results/selection';
import { groupBy } from '../../../shared/results/statistics';
import type { CallHost } from '../caller';
import { describeCode } from '../describe';
import { Choice } from './choice';
import { TrialPane } from './trial-pane';

interface Props {
  readonly attempts: readonly Result[];
  readonly call: CallHost;
  /** Without one, it only remembers what was chosen. */
  readonly view?: 'paths' | 'replay';
  readonly isShown: boolean;
}

const keyOf = ({ run, trial, attempt }: Result): string => `${run} ${trial} ${attempt}`;

function describeRun([{ participant, visit, caveats }]: readonly Result[]): string {
  const ofRun = caveats.filter(
    (caveat) => caveat === 'simulated' || caveat === 'pilot' || caveat === 'excluded',
  );
  return [participant, ...(visit > 1 ? [`visit ${visit}`] : []), ...ofRun].join(', ');
}

function describeEnd({ outcome, caveats }: Result): string {
  const caveat = caveats.find((one) => one === 'invalid' || one === 'superseded');
  return outcome === 'completed' ? (caveat ?? '') : describeCode(outcome).toLowerCase();
}

/** Any attempt can be looked at, whether or not it is fit to analyse. */
export function TrialsView({ attempts, call, view, isShown }: Props): JSX.Element | null {
  const runs = useMemo(() => groupBy(attempts, ({ run }) => run), [attempts]);
  const [wishedRun, setRun] = useState<string>();
  const [wished, setWished] = useState<string>();
  const run = orFirst(wishedRun, [...runs.keys()].reverse()) ?? '';
  const own = runs.get(run) ?? [];
  const chosen =
    own.find((one) => keyOf(one) === wished) ??
    own.find(({ level, kind }) => level && kind !== 'tutorial') ??
    own.at(0);
  if (!view || !chosen) return null;
  return (
    <>
      <section class="card" aria-label="Which trial">
        <Choice
          label="Participant"
          options={[...runs].map(([id, made]) => [id, describeRun(made)])}
          value={run}
          onChange={setRun}
        />
        <div class="scroll" role="radiogroup" aria-label="Trial">
          {own.map((one) => (
            <label key={keyOf(one)} class="option">
              <input
                type="radio"
                name="results-trial"
                checked={one === chosen}
                onChange={() => setWished(keyOf(one))}
              />
              <span>
                {one.trial}. {titleOf({ kind: one.kind, name: one.name || undefined })}
                {one.attempt > 1 && ` (attempt ${one.attempt})`}
              </span>
              <small>{describeEnd(one)}</small>
            </label>
          ))}
        </div>
      </section>
      <TrialPane
        key={`${keyOf(chosen)} ${chosen.outcome}`}
        chosen={chosen}
        call={call}
        view={view}
        isShown={isShown}
      />
    </>
  );
}
