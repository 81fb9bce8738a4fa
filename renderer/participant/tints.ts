import type { Labyrinth } from '../../shared/level/labyrinth';
import type { Objective } from '../../shared/level/objectives';
import type { Colour } from '../../shared/world/palette';

/** Gold for keys and chests and red for flags, then enough others for every chest or lock of a level. */
export const TINTS: readonly Colour[] = [
  0xffcc55, 0xf0463c, 0x58b8ff, 0x5fe08a, 0xe98bff, 0xf2f2f2, 0xff9440, 0x45e0dc, 0x9c8cff, 0xc4e64a,
  0xff8fb1, 0xc49a6c,
];

export const PLAIN_TINT = { key: 0, chest: 0, flag: 1 } as const;

/** From here on a tint also has a mark, so that colour is never the only sign: one pip, then two, and so on. */
const FIRST_MARKED_TINT = 2;

export function pipsOfTint(tint: number): number {
  return Math.max(tint + 1 - FIRST_MARKED_TINT, 0);
}

/** For each objective, its place in `TINTS`. A key matches its chest, or else the lock that it opens. */
export function assignTints({ objectives, fittings }: Labyrinth): Map<Objective, number> {
  const tints = new Map<Objective, number>(
    objectives.map((objective) => [objective, PLAIN_TINT[objective.kind]]),
  );
  let used = 0;
  const nextTint = (): number => FIRST_MARKED_TINT + (used++ % (TINTS.length - FIRST_MARKED_TINT));
  for (const opener of new Set(
    [...fittings.values()].flatMap((fitting) => (fitting.kind === 'lock' ? [fitting.openedBy] : [])),
  )) {
    tints.set(opener, nextTint());
  }
  const chests = objectives.filter(({ kind }) => kind === 'chest');
  for (const chest of chests.length > 1 ? chests : []) {
    const tint = nextTint();
    for (const objective of objectives)
      if (objective === chest || chest.needs & objective.bit) tints.set(objective, tint);
  }
  return tints;
}
