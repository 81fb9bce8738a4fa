import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groundsOf, KnownVerdicts } from '../../main/studies/known-verdicts';
import { scratchFolder } from '../support/cli';
import { studyOf } from './studies';

test('a study is checked again only when it, its level or the station changes', async () => {
  const folder = scratchFolder();
  const verdicts = new KnownVerdicts();
  const summary = { study: studyOf([{ level: 'Maze' }]) };
  let size = 0;
  const isCheckedAfter = async (written, station = 'one') => {
    writeFileSync(join(folder, written), ' '.repeat(++size));
    let isChecked = false;
    const check = async () => ((isChecked = true), { summary });
    await verdicts.of(
      { id: 'own/mine.json', fileName: 'mine.json' },
      await groundsOf(station, [folder]),
      check,
    );
    return isChecked;
  };
  for (const [written, station, expected] of [
    ['mine.json', 'one', true],
    ['other.json', 'one', false],
    ['maze.json', 'one', true],
    ['maze.json', 'one', true],
    ['mine.json', 'one', true],
    ['other.json', 'two', true],
  ])
    expect([written, await isCheckedAfter(written, station)]).toEqual([written, expected]);
});
