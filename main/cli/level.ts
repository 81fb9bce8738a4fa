import { Option, type Command } from 'commander';
import { LIMITS } from '../../shared/limits';
import type { MatchOptions, NewOptions } from './level-new';
import { wholeNumber } from './options';

const MOST_MATCHED = 8;

export function addLevelCommands(program: Command): void {
  const level = program.command('level').description('Check, solve and make levels.');
  level
    .command('check')
    .description('Validate levels, and prove that they can be won.')
    .argument('<file...>', 'level files')
    .option('--json', 'print one JSON value')
    .action(async (files: string[], { json }: { json?: true }) => {
      await (await import('./level-check')).checkLevels(files, json);
    });
  level
    .command('solve')
    .description('Find the shortest walk that wins a level, as compass moves on the floor.')
    .argument('<file>', 'a level file')
    .option('--json', 'print one JSON value')
    .action(async (file: string, { json }: { json?: true }) => {
      await (await import('./level-check')).solveLevel(file, json);
    });
  addNewCommand(level);
  withWritingOptions(
    level
      .command('match')
      .description('Write the rotations and mirror images of a level, which are all equally hard.')
      .argument('<file>', 'a level file')
      .requiredOption('--out <dir>', 'the folder to write them in')
      .option('--count <n>', 'how many, the original included; by default all', wholeNumber(1, MOST_MATCHED)),
  ).action(async (file: string, options: MatchOptions) => {
    await (await import('./level-new')).matchLevel(file, options);
  });
}

function addNewCommand(level: Command): void {
  const distance = wholeNumber(1, LIMITS.generatedDistance);
  const steps = wholeNumber(1, LIMITS.generatedSteps);
  const objects = wholeNumber(1, LIMITS.flagsAndKeys);
  const cells = wholeNumber(LIMITS.minFloorCells, LIMITS.maxFloorCells);
  withWritingOptions(
    level
      .command('new')
      .description('Generate a winnable level. The same options give the same file on every machine.')
      .addOption(new Option('--task <task>', 'what to do').choices(['flag', 'keys']).makeOptionMandatory())
      .option('--keys <n>', 'how many keys to bring to the chest (default: 3)', objects)
      .option('--flags <n>', 'how many flags (default: 1)', objects)
      .option('--ordered', 'the flags must be reached in a given order')
      .option('--min-distance <rooms>', 'the fewest rooms from the start to each object', distance)
      .option('--max-distance <rooms>', 'the most rooms from the start to each object', distance)
      .option('--min-steps <n>', 'the fewest steps in the shortest walk', steps)
      .option('--max-steps <n>', 'the most steps in the shortest walk', steps)
      .option(
        '--order <n>',
        'rooms round each corner (default: 5)',
        wholeNumber(LIMITS.minOrder, LIMITS.maxOrder),
      )
      .option('--columns <n>', "the floor's cells from west to east (default: 3)", cells)
      .option('--rows <n>', "the floor's cells from north to south (default: 3)", cells)
      .option('--matched <n>', 'write a matched set, as FILE-1.json and so on', wholeNumber(2, MOST_MATCHED))
      .option('--name <text>', "the level's name")
      .requiredOption('--seed <text>', 'any word or number')
      .requiredOption('--out <file>', 'the file to write'),
  ).action(async (options: NewOptions) => {
    await (await import('./level-new')).newLevel(options);
  });
}

function withWritingOptions(command: Command): Command {
  return command.option('--force', 'replace files that are there').option('--json', 'print one JSON value');
}
