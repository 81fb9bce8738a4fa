import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { runsOf, type RunEntry } from '../../../shared/register/register';
import { counted } from '../../../shared/wording';
import type { ScreenProps } from '../screen';
import { useRegister } from '../use-register';
import { EraseDialog } from './erase-dialog';
import './participants.css';
import { PastRun } from './past-run';
import { Remains } from './remains';

const MOST_LISTED = 100;

/** Each code's latest run, the newest first. */
function latestRuns(entries: readonly RunEntry[]): RunEntry[] {
  const byCode = new Map<string, RunEntry>();
  for (const entry of entries.toReversed())
    if (!byCode.has(entry.participant.toLowerCase())) byCode.set(entry.participant.toLowerCase(), entry);
  return [...byCode.values()];
}

export function ParticipantsScreen(host: ScreenProps): JSX.Element {
  const { value: register, problem } = useRegister(host);
  const [search, setSearch] = useState('');
  const [chosenRun, setChosenRun] = useState('');
  const [erasing, setErasing] = useState<string>();
  const { entries = [], erased = [], remains = 0, warnings = [] } = register ?? {};
  const sought = search.trim().toLowerCase();
  const found = latestRuns(
    entries.filter(({ participant, title }) => `${participant}\n${title}`.toLowerCase().includes(sought)),
  );
  const entry = entries.find(({ run }) => run === chosenRun);
  const own = runsOf(entries, entry?.participant ?? '').toReversed();
  const isRunning = host.state.watch?.isOver === false;
  // A dialog would put the alarm out of reach.
  if (isRunning && erasing !== undefined) setErasing(undefined);

  return (
    <div class="participants">
      <section class="card" aria-labelledby="participants-heading">
        <h2 id="participants-heading">Participants</h2>
        <label class="field">
          <input
            type="search"
            aria-label="Find a code or a study"
            placeholder="Find a code or a study"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        <div class="scroll" role="radiogroup" aria-labelledby="participants-heading">
          {found.slice(0, MOST_LISTED).map(({ run, participant, title, runKind, exclusion }) => (
            <label key={participant} class="option">
              <input
                type="radio"
                name="participant"
                checked={own.some((visit) => visit.run === run)}
                onChange={() => setChosenRun(run)}
              />
              <span>{participant}</span>
              <small>
                {[exclusion !== undefined && 'excluded', runKind !== 'real' && runKind, title]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </label>
          ))}
        </div>
        <small class="quiet">
          {register ? counted(found.length, 'code') : 'Reading…'}
          {found.length > MOST_LISTED && `, of which the latest ${MOST_LISTED} are listed`}
          {erased.map(({ study, condition, count }) => (
            <span key={`${study} ${condition}`} class="erased-count">
              Erased from {[study || 'single levels', condition].filter(Boolean).join(', ')}: {count}
            </span>
          ))}
        </small>
      </section>
      <section class="card">
        {problem && <p class="alarm path">{problem}</p>}
        {remains > 0 && <Remains call={host.call} count={remains} />}
        {warnings.length > 0 && (
          <details class="status waiting path">
            <summary>{counted(warnings.length, 'file')} cannot be read</summary>
            {warnings.slice(0, 5).map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </details>
        )}
        {entry ? (
          <>
            <div class="row">
              <h2>{entry.participant}</h2>
              {own.length > 1 && (
                <select
                  aria-label="Run"
                  value={entry.run}
                  onChange={(event) => setChosenRun(event.currentTarget.value)}
                >
                  {own.map(({ run, title }, index) => (
                    <option key={run} value={run}>
                      Run {own.length - index} of {own.length}: {title}
                    </option>
                  ))}
                </select>
              )}
              <button
                disabled={isRunning}
                title={isRunning ? 'Not while a run is under way' : undefined}
                onClick={() => setErasing(entry.participant)}
              >
                Erase…
              </button>
            </div>
            <PastRun key={entry.run} host={host} entry={entry} />
          </>
        ) : (
          <p class="quiet">
            Choose a participant to see their runs, add a note, mark a trial invalid, correct a code, resume,
            exclude or erase. The runs are kept in <span class="path">{host.state.station?.dataFolder}</span>
          </p>
        )}
      </section>
      {erasing !== undefined && (
        <EraseDialog call={host.call} participant={erasing} onClose={() => setErasing(undefined)} />
      )}
    </div>
  );
}
