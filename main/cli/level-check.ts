import { InputError } from '../../shared/input-error';
import { UnfitLevel, vet, type ShortestWalk } from '../../shared/solver/vet';
import { counted } from '../../shared/wording';
import { makeMoves } from '../../shared/world/route';
import { readLevel } from '../levels/level-file';

type Check = { file: string } & (
  | { verdict: 'winnable'; walk?: ShortestWalk }
  | { verdict: 'unwinnable' | 'undecided' | 'invalid'; message: string }
);

const NO_WALK = 'it is endless or for free exploration, so it has no shortest walk';

export async function checkLevels(files: readonly string[], json = false): Promise<void> {
  const rows = [];
  for (const file of files) {
    const check = await checkLevel(file);
    if (check.verdict === 'winnable') {
      const { walk } = check;
      rows.push({ file, verdict: check.verdict, ...figuresOf(walk) });
      if (!json) console.log(`${file}: ${describeLevel(walk)}`);
    } else {
      rows.push(check);
      console.error(check.message);
      process.exitCode = 1;
    }
  }
  if (json) console.log(JSON.stringify(rows));
}

export async function solveLevel(file: string, json = false): Promise<void> {
  const check = await checkLevel(file);
  if (check.verdict !== 'winnable') throw new InputError(check.message);
  const { walk } = check;
  if (!walk) throw new InputError(`${file}: ${NO_WALK}`);
  const moves = makeMoves(walk.moves);
  console.log(
    json
      ? JSON.stringify({ steps: moves.length, moves, proven: walk.proven })
      : `${describeWalk(walk)}\n${moves}`,
  );
}

export function figuresOf(walk?: ShortestWalk): { steps: number | null; proven: boolean | null } {
  return { steps: walk?.moves.length ?? null, proven: walk?.proven ?? null };
}

export function describeLevel(walk?: ShortestWalk): string {
  return walk ? `winnable in ${describeWalk(walk)}` : `valid; ${NO_WALK}`;
}

function describeWalk({ moves, proven }: ShortestWalk): string {
  const steps = counted(moves.length, 'step');
  return proven ? `${steps}, proven shortest` : `at most ${steps}, not proven shortest`;
}

async function checkLevel(file: string): Promise<Check> {
  try {
    return { file, verdict: 'winnable', walk: vet(await readLevel(file)) };
  } catch (error) {
    if (error instanceof UnfitLevel)
      return { file, verdict: error.verdict, message: `${file}: ${error.message}` };
    if (error instanceof InputError) return { file, verdict: 'invalid', message: error.message };
    throw error;
  }
}
