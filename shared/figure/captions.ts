import type { Labyrinth } from '../level/labyrinth';
import { LEVEL_DEFAULTS, type ObjectKind } from '../level/schema';
import { counted } from '../wording';
import { makeMoves } from '../world/route';
import type { Side } from '../world/world';

const MOST_MOVES_SPELT = 60;

/** What the player has to do, and the rules that no symbol shows. */
export function describeTask({ objectives, level }: Labyrinth): string {
  const some = (kind: ObjectKind, among = ~0): string | undefined => {
    const { length } = objectives.filter((objective) => objective.kind === kind && objective.bit & among);
    return length === 0 ? undefined : length === 1 ? `the ${kind}` : counted(length, kind);
  };
  const [flags, chests] = [some('flag'), some('chest')];
  const keys = some(
    'key',
    objectives.reduce((bits, { needs }) => bits | needs, 0),
  );
  const { endless, timeLimit, pursuer, flagOrder } = level;
  const object = endless?.object ?? 'flag';
  return [
    flags && `Reach ${flags}${flagOrder ? ' in the order shown' : ''}.`,
    keys && chests && `Bring ${keys} to ${chests}.`,
    chests?.endsWith('s') && "A chest shows its keys' numbers.",
    endless &&
      `The ${object}s go on without end, in ${Number((100 * endless.frequency).toPrecision(3))}% of rooms.`,
    endless?.count && `Take any ${endless.count}.`,
    !flags && !chests && !endless && 'Free exploration.',
    timeLimit && `Time limit: ${timeLimit} s.`,
    pursuer && `A pursuer follows at ${pursuer.speed ?? LEVEL_DEFAULTS.pursuerSpeedMPerS} m/s.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** `proven` is left out for a walk that makes no claim to be short. */
export function describeWalk(moves: readonly Side[], proven?: boolean): string[] {
  const steps = counted(moves.length, 'step');
  const claim = proven
    ? `Shortest walk: ${steps}, proven.`
    : `Best walk found: ${steps}, not proven shortest.`;
  const spelt = `On the floor: ${makeMoves(moves).replace(/.{5}(?=.)/g, '$& ')}`;
  const isSpelt = moves.length > 0 && moves.length <= MOST_MOVES_SPELT;
  return [proven === undefined ? `A walk of ${steps}.` : claim, ...(isSpelt ? [spelt] : [])];
}
