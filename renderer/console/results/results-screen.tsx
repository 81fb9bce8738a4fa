import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Results } from '../../../shared/results/results';
import { orFirst } from '../../../shared/results/selection';
import type { ScreenProps } from '../screen';
import { Segments } from '../segments';
import { useTask } from '../use-task';
import { Choice } from './choice';
import { PlotsView } from './plots-view';
import './results.css';
import { TrialsView } from './trials-view';
import { Warnings } from './warnings';

const VIEWS = { plots: 'Plots', paths: 'Paths', replay: 'Replay' };
const NO_STUDY = 'Outside a study';

export function ResultsScreen({ state, call, isShown }: ScreenProps): JSX.Element {
  const [{ value: results, problem, isBusy }, start] = useTask<Results>();
  const read = (): void => start(() => call('readResults', {}));
  // Reading every journal is too much to do unseen, or at each step of a run.
  useEffect(() => {
    if (isShown && state.connection === 'open') read();
  }, [isShown, state.revision, state.connection]);
  const [view, setView] = useState<keyof typeof VIEWS>('plots');
  const [wished, setWished] = useState<string>();
  const studies = useMemo(
    () => [...new Set(results?.attempts.map(({ study }) => study).reverse())],
    [results],
  );
  const study = orFirst(wished, studies);
  const attempts = useMemo(
    () => results?.attempts.filter((attempt) => attempt.study === study) ?? [],
    [results, study],
  );

  const again = (
    <button class="link" disabled={isBusy} onClick={read}>
      {isBusy ? 'Reading…' : 'Read the journals again'}
    </button>
  );
  if (!results || study === undefined) {
    return (
      <section class="card results-empty">
        <h2>Results</h2>
        {problem && (
          <p class="alarm" role="alert">
            {problem}
          </p>
        )}
        {results && (
          <p>
            No trial has been recorded yet. To try this screen first, make some data with{' '}
            <code>holonomy simulate</code>.
          </p>
        )}
        <Warnings heading="Some journals cannot be read." details={results?.warnings ?? []} />
        {again}
      </section>
    );
  }
  return (
    <div class="results">
      <div class="card results-top">
        <Segments label="View" options={VIEWS} value={view} onChange={setView} />
        <Choice
          label="Study"
          options={studies.map((name) => [name, name || NO_STUDY])}
          value={study}
          onChange={setWished}
        />
        <Warnings heading="The data folder needs attention." details={results.warnings} />
        {again}
      </div>
      <PlotsView attempts={attempts} measures={results.measures} study={study} isShown={view === 'plots'} />
      <TrialsView
        attempts={attempts}
        call={call}
        view={view === 'plots' ? undefined : view}
        isShown={isShown}
      />
    </div>
  );
}
