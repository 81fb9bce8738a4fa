import { Option, type Command } from 'commander';
import { WALKERS } from '../../shared/simulation/walker-names';
import { counted } from '../../shared/wording';
import { APP_FOLDER } from '../app-folder';
import type { SimulationRequest } from '../simulate/simulate';
import { dataOption, wholeNumber } from './options';

const MOST_PARTICIPANTS = 10_000;

type Options = Omit<SimulationRequest, 'file' | 'appFolder'> & { json?: true };

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('Run a level or a study with simulated participants.')
    .argument('<file>', 'a level or a study')
    .option('--participants <n>', 'how many', wholeNumber(1, MOST_PARTICIPANTS), 1)
    .addOption(
      new Option('--walker <walker>', 'how they choose their steps').choices(WALKERS).default('greedy'),
    )
    .option('--seed <seed>', 'the same seed gives the same walks', '1')
    .addOption(dataOption())
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: Options) => {
      const { simulate } = await import('../simulate/simulate');
      const request = { ...options, file, appFolder: APP_FOLDER };
      const runs = await simulate(request, ({ participant, trials, completed }) => {
        if (!options.json)
          console.log(`${participant}: completed ${completed} of ${counted(trials, 'trial')}`);
      });
      console.log(
        options.json
          ? JSON.stringify({ runs })
          : `Saved ${counted(runs.length, 'simulated run')} in ${options.data}. Export them with --include-pilot.`,
      );
    });
}
