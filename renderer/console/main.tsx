import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Alarm, useAlarmKey } from './alarm';
import './console.css';
import './dialogs.css';
import './watch.css';
import { DataPanel } from './data-panel';
import { useHost } from './host-state';
import { FREE_PLAY, FreePlayDetail, LevelDetail, LevelList } from './levels';
import { FIRST_CHOICES, StartForm } from './start-form';
import { StationPanel } from './station-panel';
import { WatchPanel } from './watch-panel';

const FIRST_LEVEL = 'shipped/first-flag.json';

function Console(): JSX.Element {
  const [state, send] = useHost();
  const [levelId, setLevelId] = useState(FIRST_LEVEL);
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const [isEditingStation, setIsEditingStation] = useState(false);
  // A run stays on screen after its end, until the operator has seen it.
  const [watchedRun, setWatchedRun] = useState('');
  const { connection, refusal, problem, library, plan, trial, watch } = state;
  const station = state.station?.station;
  const isRunning = watch?.isOver === false;
  useAlarmKey(isRunning, send);
  if (isRunning && isEditingStation) setIsEditingStation(false);
  const entry = library.find(({ id }) => id === levelId);
  if (plan && isRunning && plan.run !== watchedRun) setWatchedRun(plan.run);
  const isWatching = plan && watch && plan.run === watchedRun;
  const trouble =
    connection === 'lost'
      ? (refusal ??
        'The host is not answering. A run in progress goes on, and is saved once the host is back.')
      : (problem ?? state.station?.problem);

  return (
    <>
      <header>
        <img src="icon.svg" alt="" width="34" height="34" />
        <h1>Holonomy</h1>
        <span class="quiet">{station?.name}</span>
        {station && !isRunning && (
          <button disabled={connection !== 'open'} onClick={() => setIsEditingStation(true)}>
            Station…
          </button>
        )}
      </header>
      {isRunning && watch.alarm && <Alarm cause={watch.alarm} />}
      {trouble && (
        <p class="alarm" role="alert">
          {trouble}
        </p>
      )}
      <main inert={connection !== 'open'} hidden={!state.station}>
        {isWatching ? (
          <WatchPanel
            key={plan.run}
            plan={plan}
            trial={trial}
            watch={watch}
            station={station}
            send={send}
            onDone={() => setWatchedRun('')}
          />
        ) : (
          <>
            <LevelList
              library={library}
              folder={state.station?.levelsFolder}
              selected={levelId}
              onSelect={setLevelId}
            />
            {levelId === FREE_PLAY ? <FreePlayDetail /> : <LevelDetail entry={entry} />}
          </>
        )}
        <div class="side">
          {!isWatching && (
            <StartForm
              mode={levelId === FREE_PLAY ? 'free' : 'planned'}
              station={station}
              choices={choices}
              onChoose={(changes) => setChoices({ ...choices, ...changes })}
              entry={entry}
              usedCodes={state.history?.participants ?? []}
              send={send}
            />
          )}
          {isRunning && (
            <button class="danger safe-view" onClick={() => send({ type: 'command', command: 'alarm' })}>
              Alarm: show the safe view <small>or press Esc</small>
            </button>
          )}
          <DataPanel state={state} send={send} />
        </div>
      </main>
      {isEditingStation && station && (
        <StationPanel
          station={station}
          problem={trouble}
          send={send}
          onClose={() => setIsEditingStation(false)}
        />
      )}
    </>
  );
}

render(<Console />, document.body);
