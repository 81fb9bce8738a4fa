import type { Labyrinth } from '../../shared/level/labyrinth';
import type { Run } from '../../shared/run/run';
import { US_PER_S } from '../../shared/tracking/sample';
import type { Outcome } from '../../shared/trial/events';
import { counted } from '../../shared/wording';

/** How long the task stays up once the maze is shown, and the outcome once it is decided. */
const READING_TIME_S = 6;

const OUTCOME_TEXT: Record<Outcome, string> = {
  completed: 'Well done!\nYou have finished.',
  timed_out: 'Time is up.\nYou may walk on if you like.',
  caught: 'The shade has caught up with you.\nYou may walk on if you like.',
  stopped: 'The run is over.\nThank you.',
};

/** What the participant is asked to do, in a sentence. */
export function describeTask({ level, objectives }: Labyrinth): string {
  const [flags, chests] = ['flag', 'chest'].map((wanted) => objectives.filter(({ kind }) => kind === wanted));
  const keys = objectives.length - flags.length - chests.length;
  const parts: string[] = [];
  if (flags.length > 1) parts.push(`reach the ${flags.length} flags${level.flagOrder ? ' in order' : ''}`);
  if (flags.length === 1) parts.push('reach the flag');
  if (chests.length > 1) parts.push('open each chest with the keys of its colour');
  if (chests.length === 1) parts.push(`bring ${keys === 1 ? 'the key' : `the ${keys} keys`} to the chest`);
  if (level.endless) {
    const { count, object = 'flag' } = level.endless;
    parts.push(count === undefined ? `find as many ${object}s as you can` : `find ${counted(count, object)}`);
  }
  const task = parts.join(', and ') || 'explore as you like';
  return `${task[0].toUpperCase()}${task.slice(1)}.`;
}

/** The message for this moment, or `''`. Its first line is the main one. */
export function guidance({ trial, isHeld }: Run, task: string, outcomeAgeS: number): string {
  const { game, outcome } = trial;
  if (outcome === 'stopped') return OUTCOME_TEXT.stopped;
  if (isHeld) return 'Paused.\nPlease wait where you are.';
  if (!trial.hasStarted) return `Stand on the marked square.\n${task}`;
  if (trial.break === 'lost') return 'Tracking is lost.\nPlease stand still.';
  if (trial.break === 'wall') return 'That was a wall.\nGo back to the marked square.';
  if (!trial.showsMaze) return 'Paused.\nGo back to the marked square.';
  // A participant who walks on needs the view back. Time being up stays in sight on the clock.
  if (outcome) return outcomeAgeS < READING_TIME_S ? OUTCOME_TEXT[outcome] : '';
  if (game.padSeconds(game.room) !== undefined) {
    const isTeleport = game.labyrinth.rooms.get(game.room)?.teleportTo !== undefined;
    return isTeleport ? 'Stand in the ring to travel.' : 'Stand in the ring to open the gates.';
  }
  if (trial.elapsedUs >= READING_TIME_S * US_PER_S) return '';
  return game.chase ? `${task}\nA shade follows you. A calm walk outpaces it.` : task;
}
