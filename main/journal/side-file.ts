import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { takingTurns } from '../turns';
import { LogFile } from './log-file';
import { scanLines, type OnDamage } from './reader';

/** One at a time, since each looks for its file's end before it writes. */
const inTurn = takingTurns();

/** For a file of JSON lines that is seldom written, and is not there before its first. Resolves once it is on disk. */
export function appendLine(path: string, value: object): Promise<void> {
  return inTurn(async () => {
    await appendFile(path, '');
    await (await LogFile.open(path)).append([JSON.stringify(value)]);
  });
}

export function readLines<Item>(
  path: string,
  isItem: (value: unknown) => value is Item,
  onDamage: OnDamage,
): Item[] {
  const items: Item[] = [];
  const take = (line: string): void => {
    const value: unknown = JSON.parse(line);
    if (!isItem(value)) throw new Error('not a line of this file');
    items.push(value);
  };
  if (existsSync(path)) scanLines(path, take, onDamage);
  return items;
}
