import { Option, type Command } from 'commander';
import { counted } from '../../shared/wording';
import type { ExportRequest } from '../export/export';
import { dataOption } from './options';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('Write the tables of every run in the data folder.')
    .addOption(dataOption())
    .requiredOption('--out <dir>', 'the folder for the tables')
    .addOption(new Option('--format <format>', "the tables' format").choices(['csv']).default('csv'))
    .option('--include-pilot', 'add pilot and simulated runs')
    .option('--motion', "add the head's pose on every frame")
    .option('--json', 'print one JSON value')
    .action(async (options: ExportRequest & { json?: true }) => {
      const { exportTables } = await import('../export/export');
      const summary = await exportTables(options);
      const { trials, files, folder, runsLeftOut, warnings } = summary;
      if (options.json) {
        console.log(JSON.stringify(summary));
      } else {
        console.log(`Wrote ${counted(trials, 'trial')} to ${folder}: ${files.join(', ')}.`);
        if (runsLeftOut > 0)
          console.log(
            `Left out ${counted(runsLeftOut, 'pilot or simulated run')}; --include-pilot adds them.`,
          );
      }
      for (const warning of warnings) console.error(warning);
      // The tables are there, but a script must not take them for complete.
      if (warnings.length > 0) process.exitCode = 1;
    });
}
