#!/usr/bin/env node
import { Command } from 'commander';
import app from '../../package.json' with { type: 'json' };
import { addExportCommand } from './export';
import { addLevelCommands } from './level';
import { addMapCommand } from './map';
import { runCommand } from './options';
import { addRoomCommand } from './room';
import { addServeCommand } from './serve';
import { addStudyCommand } from './study';
import { addSimulateCommand } from './simulate';
import { addVerifyCommand } from './verify';
import { addDoctorCommand } from './doctor';

// Each command imports what it needs only when it runs, so that none waits on another's libraries.
const program = new Command('holonomy')
  .description('Study how people navigate curved space.')
  .version(app.version);
addServeCommand(program);
addRoomCommand(program);
addExportCommand(program);
addLevelCommands(program);
addMapCommand(program);
addStudyCommand(program);
addSimulateCommand(program);
addVerifyCommand(program);
addDoctorCommand(program);

await runCommand(program);
