import type { Command } from 'commander';
import type { ServeOptions } from '../host/serve';
import { withHostOptions } from './options';

export function addServeCommand(program: Command): void {
  withHostOptions(program.command('serve'))
    .description("Start the host, and print the console's address.")
    .action(async (options: ServeOptions) => {
      const { serve } = await import('../host/serve');
      await serve(options);
    });
}
