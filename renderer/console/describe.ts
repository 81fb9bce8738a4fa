import type { Account } from '../../shared/register/account';
import type { Optimum } from '../../shared/solver/optimum';
import type { JournalEvent } from '../../shared/run/records';
import type { Footprint } from '../../shared/station/fit';
import type { Alignment } from '../../shared/station/station';
import { listSettings } from '../../shared/tables/settings';
import { counted } from '../../shared/wording';

const DIRECTIONS = { N: 'north', E: 'east', S: 'south', W: 'west' };
const TAKINGS = { flag: 'Reached the flag', key: 'Took the key', chest: 'Opened the chest' };
export const PAUSE_REASONS = {
  lost: 'tracking was lost',
  hidden: 'the participant could not see the scene',
  jump: 'the position jumped, or a frame was very late',
  operator: 'you paused the run',
  alarm: 'the alarm was raised',
  moved: 'a recentre moved the play area',
  menu: 'the menu was opened',
};

export function describeFloor({ columns, rows, cellSizeM }: Footprint): string {
  return `${columns} × ${rows} cells of ${cellSizeM} m`;
}

export function describeAlignment(alignment?: Alignment): string {
  if (!alignment) return 'The floor is centred in the play area.';
  const offM = Math.hypot(alignment.xM, alignment.zM).toFixed(2);
  return `The floor is aligned to tape: ${offM} m from the play area's centre, turned ${Math.round(alignment.turnDeg)}°.`;
}

export function describeOptimum(optimum?: Optimum): string {
  return optimum ? `${optimum.proven ? '' : 'at most '}${counted(optimum.steps, 'step')}` : '';
}

/** `timed_out` as `Timed out`. */
export function describeCode(code: string): string {
  return code[0].toUpperCase() + code.slice(1).replaceAll('_', ' ');
}

export function describeTime(utc: string): string {
  return new Date(utc).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

export function describeStanding({ standing, outset, trials, remarks }: Account): string {
  if (standing === 'finished') return 'Finished';
  const where = trials === undefined ? '' : ` at trial ${outset.trial} of ${trials}`;
  const stop = standing === 'stopped' ? remarks.findLast(({ type }) => type === 'stopped') : undefined;
  return `${describeCode(standing)}${where}${stop?.type === 'stopped' ? ` (${stop.text})` : ''}`;
}

/** A line of the operator's log, for the events that deserve one. */
export function describeEvent(
  event: JournalEvent,
  before?: JournalEvent,
  after?: JournalEvent,
): string | undefined {
  const room = 'room' in event && event.room !== undefined ? event.room : 'a far room';
  switch (event.type) {
    case 'trial_started':
      return `Trial ${event.trial} began`;
    case 'step':
      return `Step ${DIRECTIONS[event.direction]}, into ${room}`;
    case 'took':
      return `${TAKINGS[event.object]} in ${room}`;
    case 'task_done':
      return `Finished the task in ${room}`;
    case 'teleported':
      return `Teleported to ${room}`;
    case 'room_closed':
      return `${room} closed`;
    case 'wall_crossed':
      return `Went through a ${event.through}`;
    case 'paused':
      // A hold pauses in the operator's name, and has a line of its own.
      return before?.type === 'held' ? undefined : `Paused: ${PAUSE_REASONS[event.reason]}`;
    case 'resumed':
      return 'Resumed';
    case 'trial_ended':
      return `Trial ${event.trial}: ${describeCode(event.outcome).toLowerCase()}`;
    case 'alarm':
      return 'The participant asked to stop';
    case 'page_read':
      return `${event.turn === 'next' ? 'Read' : 'Went back from'} page ${event.page}`;
    case 'answered':
      // The operator needs to know how sick someone feels, and no other answer.
      return `Answered question ${event.item}${after?.type === 'held' && after.cause === 'sickness' ? ` with ${event.value}` : ''}`;
    case 'strayed':
      return 'Left the guided walk';
    case 'walk_ended':
      return 'The walk is over. Now pointing';
    case 'pointed':
      return `Pointed to target ${event.target}`;
    case 'held':
      return event.cause === 'sickness' ? 'The participant feels sick' : 'The time in the headset is up';
    case 'command':
      if (event.command === 'alarm') return 'You raised the alarm';
      return event.command === 'message' ? `Your message: ${event.text ?? ''}` : undefined;
    case 'trial_reopened':
      return `Trial ${event.number} again${event.spare > 0 ? ', on a spare level' : ''}`;
    case 'clock':
      return event.epoch > 1 ? `A new window goes on at trial ${event.outset.trial}` : undefined;
    case 'room_moved':
      return 'The play area moved';
    case 'setting_changed':
      return `Changed ${listSettings(event.settings)}`;
    case 'quit':
      return 'Quit from the menu';
    default:
      return undefined;
  }
}
