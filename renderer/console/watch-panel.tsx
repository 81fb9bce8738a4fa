import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { buildFloor } from '../../shared/level/floor-plan';
import type { Watch } from '../../shared/protocol/console';
import type { Plan } from '../../shared/run/plan';
import { parseMotionRow } from '../../shared/run/records';
import { US_PER_S } from '../../shared/tracking/sample';
import { clockFace } from '../../shared/wording';
import { describeCode, describeEvent, describeOptimum, PAUSE_REASONS } from './describe';
import { FloorView } from './floor-view';
import { openParticipantWindow, type Send } from './host-state';

interface Props {
  readonly plan: Plan;
  readonly watch: Watch;
  readonly send: Send;
  readonly onDone: () => void;
}

/** The one thing that the operator most needs to know now. */
function statusOf({ diskTrouble, isOver, isConnected, isHeld, notice, phase }: Watch): {
  text: string;
  tone: string;
} {
  if (diskTrouble)
    return {
      text: `The data is not reaching the disk: ${diskTrouble}. The run is paused, and nothing is lost while the participant's window stays open.`,
      tone: 'alarm',
    };
  if (isOver)
    return {
      text: `${phase?.type === 'trial_ended' ? describeCode(phase.outcome) : 'Stopped'}. The run is saved.`,
      tone: 'good',
    };
  if (!isConnected) return { text: "The participant's window is not connected.", tone: 'alarm' };
  if (notice) return { text: notice, tone: 'waiting' };
  if (isHeld) return { text: 'You have paused the run.', tone: 'waiting' };
  if (!phase) return { text: 'Waiting for the participant to stand on the start cell.', tone: 'waiting' };
  if (phase.type === 'wall_crossed')
    return { text: 'The participant has gone through a wall, and is being led back.', tone: 'alarm' };
  if (phase.type === 'paused')
    return {
      text: `Paused, because ${PAUSE_REASONS[phase.reason]}. It resumes on the same cell.`,
      tone: 'alarm',
    };
  return { text: 'Walking.', tone: 'good' };
}

export function WatchPanel({ plan, watch, send, onDone }: Props): JSX.Element {
  const [isConfirmingStop, setIsConfirmingStop] = useState(false);
  const { tally, head, events, isHeld, isOver, isConnected, address } = watch;
  const { level, optimum } = plan.trials[0];
  const { text, tone } = statusOf(watch);
  const figures = [
    [
      'Time',
      clockFace((tally?.elapsedUs ?? 0) / US_PER_S),
      level.timeLimit && `of ${clockFace(level.timeLimit)}`,
    ],
    ['Steps', tally?.steps ?? 0, optimum && `shortest: ${describeOptimum(optimum)}`],
    ['Objects', tally?.objectsTaken ?? 0],
    ['Rooms', tally?.roomsVisited ?? 0],
    ['Walked', `${((tally?.walkedMm ?? 0) / 1000).toFixed(1)} m`],
    ['On disk', watch.savedRecords, 'records'],
  ];
  const log = events.flatMap((event) => {
    const line = describeEvent(event);
    return line && 'tally' in event ? [{ event, line }] : [];
  });

  return (
    <section class="card watch">
      <div class="row">
        <h2>
          {plan.participant}{' '}
          <span class="quiet">
            · {level.name}
            {plan.runKind === 'pilot' && ' · pilot'}
          </span>
        </h2>
        {isOver && (
          <button class="primary" onClick={onDone}>
            Next run
          </button>
        )}
        {!isOver && !isConnected && (
          <>
            <button class="primary" onClick={() => openParticipantWindow(address, plan.display)}>
              Open the window
            </button>
            <button onClick={() => void navigator.clipboard.writeText(address)}>Copy its address</button>
          </>
        )}
        {!isOver && isConnected && (
          <button onClick={() => send({ type: 'command', command: isHeld ? 'resume' : 'pause' })}>
            {isHeld ? 'Resume' : 'Pause'}
          </button>
        )}
        {!isOver && (
          <button
            class={isConfirmingStop ? 'danger' : ''}
            onBlur={() => setIsConfirmingStop(false)}
            onClick={() =>
              isConfirmingStop ? send({ type: 'command', command: 'stop' }) : setIsConfirmingStop(true)
            }
          >
            {isConfirmingStop ? 'Really stop?' : 'Stop'}
          </button>
        )}
      </div>
      <p class={`status ${tone}`} role="status">
        {text}
      </p>
      <dl class="figures">
        {figures.map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <b>{value}</b> <small class="quiet">{note}</small>
            </dd>
          </div>
        ))}
      </dl>
      <div class="live">
        <FloorView floor={buildFloor(level.floor)} head={head && parseMotionRow(head).sample} />
        <ol class="scroll" aria-label="Events, newest first">
          {log.reverse().map(({ event, line }) => (
            <li key={`${event.epoch}.${event.seq}`} class={event.type}>
              <time>{clockFace(event.tally.elapsedUs / US_PER_S)}</time> {line}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
