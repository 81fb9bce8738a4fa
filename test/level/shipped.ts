import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { readLevel } from '../../main/levels/level-file';

export const SHIPPED = readdirSync('levels')
  .map((file) => basename(file, '.json'))
  .sort();

export const readShipped = (name) => readLevel(`levels/${name}.json`);
