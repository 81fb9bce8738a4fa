import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../shared/input-error';
import { DEFAULT_DATA_FOLDER, DEFAULT_PORT } from '../defaults';
import { codeOf } from '../file-error';

/** A parser for an option that takes a whole number in this range. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function dataOption(): Option {
  return new Option('--data <dir>', 'the data folder').default(DEFAULT_DATA_FOLDER);
}

/** The options of everything that starts the host. */
export function withHostOptions(command: Command): Command {
  return command
    .addOption(dataOption())
    .option(
      '--port <n>',
      'the port, on this machine only; 0 takes any free one',
      wholeNumber(0, 65_535),
      DEFAULT_PORT,
    )
    .option('--no-open', 'do not open the console in a browser');
}

/** Parses the arguments and runs the command. A failure is one message on stderr and a non-zero status. */
export async function runCommand(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    const isExpected = error instanceof InputError || (error instanceof Error && codeOf(error) !== undefined);
    console.error(isExpected ? error.message : error);
    process.exitCode = 1;
  }
}
