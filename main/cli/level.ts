import type { Command } from 'commander';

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
}
