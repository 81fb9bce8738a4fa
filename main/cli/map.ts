import type { Command } from 'commander';
import { InputError } from '../../shared/input-error';
import type { Labyrinth } from '../../shared/level/labyrinth';
import type { ShortestWalk } from '../../shared/solver/vet';
import { writeWhole } from '../whole-file';
import { refuseToReplace } from './replacing';

export function addMapCommand(program: Command): void {
  program
    .command('map')
    .description('Draw a level as a figure.')
    .argument('<file>', 'a level file')
    .requiredOption('--out <file.svg>', 'where to write the figure')
    .option('--walk', 'draw the shortest walk too')
    .option('--force', 'replace a file that is there')
    .option('--json', 'print one JSON value')
    .action(writeMap);
}

async function writeMap(
  file: string,
  { out, walk, force, json }: { out: string; walk?: true; force?: true; json?: true },
): Promise<void> {
  // This also keeps a slip from writing the figure over the level.
  if (!/\.svg$/i.test(out)) throw new InputError(`${out}: the figure is SVG, so its name must end in .svg`);
  const { readLevel } = await import('../levels/level-file');
  const { drawLevel } = await import('../../shared/figure/level-figure');
  const labyrinth = await readLevel(file);
  const figure = drawLevel(labyrinth, walk && (await findWalk(file, labyrinth)));
  await refuseToReplace(out, force);
  await writeWhole(out, figure);
  console.log(json ? JSON.stringify({ file: out }) : `Wrote ${out}`);
}

async function findWalk(file: string, labyrinth: Labyrinth): Promise<ShortestWalk> {
  const { UnfitLevel, vet } = await import('../../shared/solver/vet');
  let cause = 'the level has no shortest walk';
  try {
    const walk = vet(labyrinth);
    if (walk) return walk;
  } catch (error) {
    if (!(error instanceof UnfitLevel)) throw error;
    cause = error.message;
  }
  throw new InputError(`${file}: ${cause}; leave out --walk to draw it anyway`);
}
