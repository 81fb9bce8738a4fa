import type { Watch } from '../../shared/protocol/console';
import type { JournalEvent } from '../../shared/run/records';

const WATCHED_EVENTS = 40;
const PHASES = new Set(['trial_started', 'paused', 'wall_crossed', 'resumed', 'trial_ended']);
/** Too frequent or too large to pass on. */
const UNWATCHED = new Set(['heartbeat', 'cable', 'settings', 'trial_added']);

/** Brings what the operator sees up to date with one saved event. */
export function follow(watch: Watch, event: JournalEvent): void {
  switch (event.type) {
    case 'clock':
      Object.assign(watch, {
        tally: undefined,
        phase: undefined,
        isHeld: false,
        cableTurns: 0,
      });
      break;
    case 'command':
      if (event.command === 'alarm') watch.alarm ??= 'operator';
      if (event.command === 'pause' || event.command === 'alarm') watch.isHeld = true;
      if (event.command === 'resume' || event.command === 'stop')
        Object.assign(watch, { isHeld: false, alarm: undefined });
      break;
    case 'alarm':
      watch.alarm = 'participant';
      break;
    case 'room_moved':
      watch.alarm = 'moved';
      break;
    case 'cable':
      watch.cableTurns = event.turns;
      break;
    case 'trial_added':
      Object.assign(watch, { tally: undefined, phase: undefined, isChoosing: false });
      break;
    case 'run_ended':
      watch.isOver = true;
      break;
    default:
  }
  if (PHASES.has(event.type)) watch.phase = event;
  if ('tally' in event) watch.tally = event.tally;
  if (!UNWATCHED.has(event.type)) watch.events = [...watch.events.slice(1 - WATCHED_EVENTS), event];
}
