import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import './console.css';
import { DataPanel } from './data-panel';
import { useHost } from './host-state';
import { LevelDetail, LevelList } from './levels';
import { StartForm } from './start-form';
import { WatchPanel } from './watch-panel';

const FIRST_LEVEL = 'shipped/first-flag.json';

function Console(): JSX.Element {
  const [state, send] = useHost();
  const [levelId, setLevelId] = useState(FIRST_LEVEL);
  // A run stays on screen after its end, until the operator has seen it.
  const [watchedRun, setWatchedRun] = useState('');
  const { connection, refusal, problem, station, library, plan, watch } = state;
  const entry = library.find(({ id }) => id === levelId);
  if (plan && watch && !watch.isOver && plan.run !== watchedRun) setWatchedRun(plan.run);
  const isWatching = plan && watch && plan.run === watchedRun;
  const trouble =
    connection === 'lost'
      ? (refusal ??
        'The host is not answering. A run in progress goes on, and is saved once the host is back.')
      : problem;

  return (
    <>
      <header>
        <img src="icon.svg" alt="" width="34" height="34" />
        <h1>Holonomy</h1>
        {station && <span class="quiet">{station.station?.name}</span>}
      </header>
      {trouble && (
        <p class="alarm" role="alert">
          {trouble}
        </p>
      )}
      <main inert={connection !== 'open'} hidden={!station}>
        {isWatching ? (
          <WatchPanel plan={plan} watch={watch} send={send} onDone={() => setWatchedRun('')} />
        ) : (
          <>
            <LevelList
              library={library}
              folder={station?.levelsFolder}
              selected={levelId}
              onSelect={setLevelId}
            />
            <LevelDetail entry={entry} />
          </>
        )}
        <div class="side">
          {!isWatching && (
            <StartForm entry={entry} usedCodes={state.history?.participants ?? []} send={send} />
          )}
          <DataPanel state={state} send={send} />
        </div>
      </main>
    </>
  );
}

render(<Console />, document.body);
