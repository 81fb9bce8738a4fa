import type { Floor } from '../../shared/floor/floor';
import type { Optimum } from '../../shared/run/plan';
import type { JournalEvent } from '../../shared/run/records';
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
  menu: 'the menu is open',
};

export function describeFloor({ columns, rows, cellSizeM }: Floor): string {
  return `${columns} × ${rows} cells of ${cellSizeM} m`;
}

export function describeOptimum(optimum?: Optimum): string {
  return optimum ? `${optimum.proven ? '' : 'at most '}${counted(optimum.steps, 'step')}` : '';
}

/** `timed_out` as `Timed out`. */
export function describeCode(code: string): string {
  return code[0].toUpperCase() + code.slice(1).replaceAll('_', ' ');
}

/** A line of the operator's log, for the events that deserve one. */
export function describeEvent(event: JournalEvent): string | undefined {
  const room = 'room' in event && event.room !== undefined ? event.room : 'a far room';
  switch (event.type) {
    case 'trial_started':
      return 'The maze is shown';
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
      return 'Went through a wall';
    case 'paused':
      return `Paused: ${PAUSE_REASONS[event.reason]}`;
    case 'resumed':
      return 'Resumed';
    case 'trial_ended':
      return describeCode(event.outcome);
    default:
      return undefined;
  }
}
