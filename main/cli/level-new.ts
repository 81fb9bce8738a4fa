import { join, parse } from 'node:path';
import { FieldFault } from '../../shared/document/fault';
import { generate } from '../../shared/generator/generate';
import { matchedSet, type Match } from '../../shared/generator/matched';
import type { Recipe } from '../../shared/generator/recipe';
import { InputError } from '../../shared/input-error';
import { buildLabyrinth } from '../../shared/level/labyrinth';
import type { Level } from '../../shared/level/schema';
import { vet } from '../../shared/solver/vet';
import { readLevel } from '../levels/level-file';
import { writeWhole } from '../whole-file';
import { describeLevel, figuresOf } from './level-check';
import { refuseToReplace } from './replacing';

interface WritingOptions {
  out: string;
  force?: true;
  json?: true;
}

export interface MatchOptions extends WritingOptions {
  count?: number;
}

export interface NewOptions extends WritingOptions, Omit<Recipe, 'count' | 'floor'> {
  keys?: number;
  flags?: number;
  columns?: number;
  rows?: number;
}

interface Output extends Pick<Match, 'level' | 'keepsFloor'> {
  file: string;
}

export async function newLevel(options: NewOptions): Promise<void> {
  const { out, force, json, keys, flags, columns, rows, ...rest } = options;
  if (rest.task === 'flag' && keys) throw new InputError('--keys goes with --task keys.');
  if (rest.task === 'keys' && flags) throw new InputError('--flags goes with --task flag.');
  const level = generateByOptions({
    ...rest,
    count: keys ?? flags,
    floor: (columns ?? rows) ? { columns, rows } : undefined,
  });
  const { dir, name, ext } = parse(out);
  const outputs = rest.matched
    ? numbered(matchedSet(level).slice(0, rest.matched), join(dir, name), ext)
    : [{ file: out, level, keepsFloor: true }];
  const written = await writeLevels(outputs, { out, force, json });
  if (json) console.log(JSON.stringify(rest.matched ? written : written[0]));
}

export async function matchLevel(file: string, options: MatchOptions): Promise<void> {
  const { level } = await readLevel(file);
  const { count } = options;
  try {
    // The schema's address may be relative to the original's folder.
    const matches = matchedSet({ ...level, $schema: undefined });
    if (count && count > matches.length) {
      throw new InputError(
        `the level is symmetrical, so its matched set has only ${matches.length}, not ${count}`,
      );
    }
    const outputs = numbered(matches.slice(0, count), join(options.out, parse(file).name), '.json');
    const written = await writeLevels(outputs, options);
    if (options.json) console.log(JSON.stringify(written));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

/** Names the option, where the generator names the recipe's field. */
function generateByOptions(recipe: Recipe): Level {
  try {
    return generate(recipe).level;
  } catch (error) {
    if (!(error instanceof FieldFault)) throw error;
    const option = String(error.path[0]).replace(/[A-Z]/g, '-$&').toLowerCase();
    throw new InputError(`--${option}: ${error.message}`);
  }
}

function numbered(matches: readonly Match[], stem: string, extension: string): Output[] {
  return matches.map((match, index) => ({ ...match, file: `${stem}-${index + 1}${extension}` }));
}

/** Writes nothing unless every level is winnable and every file may be written. */
async function writeLevels(outputs: readonly Output[], { force, json }: WritingOptions): Promise<object[]> {
  const walks = outputs.map(({ level }) => vet(buildLabyrinth(level)));
  for (const { file } of outputs) await refuseToReplace(file, force);
  for (const [index, { file, level, keepsFloor }] of outputs.entries()) {
    await writeWhole(file, `${JSON.stringify(level, undefined, 2)}\n`);
    const floor = keepsFloor ? '' : '; its floor or start cell has moved with it';
    if (!json) console.log(`${file}: ${describeLevel(walks[index])}${floor}`);
  }
  return outputs.map(({ file, keepsFloor }, index) => ({ file, ...figuresOf(walks[index]), keepsFloor }));
}
