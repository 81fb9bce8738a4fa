import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { takingTurns } from '../turns';
import { LogFile } from './log-file';
import { readRecords, type OnDamage } from './reader';

/** One at a time, since each looks for its file's end before it writes. */
const inTurn = takingTurns();

/** For a file of JSON lines that is seldom written, and is not there before its first. Resolves once it is on disk. */
export function appendLine(path: string, value: object): Promise<void> {
  return inTurn(async () => {
    await appendFile(path, '');
    await (await LogFile.open(path)).append([JSON.stringify(value)]);
  });
}

export async function readLines<Item>(
  path: string,
  isItem: (value: unknown) => value is Item,
  onDamage: OnDamage,
): Promise<Item[]> {
  const parse = (line: string): Item => {
    const value: unknown = JSON.parse(line);
    if (!isItem(value)) throw new Error('not a line of this file');
    return value;
  };
  const items: Item[] = [];
  if (existsSync(path)) for await (const batch of readRecords(path, 0, parse, onDamage)) items.push(...batch);
  return items;
}
