#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../../shared/input-error';
import { codeOf } from '../file-error';
import { addLevelCommands } from './level';
import { addRoomCommand } from './room';

// Each command imports what it needs only when it runs, so that none waits on another's libraries.
const program = new Command('holonomy')
  .description('Study how people navigate curved space.')
  .version(version);
addRoomCommand(program);
addLevelCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  const isExpected = error instanceof InputError || (error instanceof Error && codeOf(error) !== undefined);
  console.error(isExpected ? error.message : error);
  process.exitCode = 1;
}
