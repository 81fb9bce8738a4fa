import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Journal } from '../../main/journal/journal';
import { verifyData } from '../../main/verify/verify';
import { CORNER } from '../host/hosts';
import { scratchFolder } from '../support/cli';
import { recordsIn } from '../support/journal';
import { planOf, recordedRun } from '../support/scripted-page';

test.each(['events.jsonl', 'motion.csv'])(
  '%s cut at every byte of its tail keeps all before the cut, and takes the rest again',
  async (file) => {
    const plan = { ...planOf('20300506-070809-00000000', CORNER, { steps: 2, proven: true }), settleS: 0 };
    const { made, frames } = recordedRun(plan);
    Array.from(frames('NE', { paceMPerS: 1, framesPerS: 10 }));
    const data = scratchFolder();
    const folder = join(data, 'runs', plan.run);
    mkdirSync(join(data, 'runs'));
    await Journal.create(folder, plan, '');
    const events = [{ epoch: 1, seq: 0, timeUs: 0, type: 'epoch_opened' }, ...made.events];
    const save = async (some) => (await Journal.open(folder, plan)).journal.append(some, made.motion);
    // Frames are flushed before their events, so a cut among them finds those events unwritten.
    await save(file === 'motion.csv' ? events.filter(({ seq }) => seq < made.motion.at(-4)[1]) : events);
    const paths = [join(folder, file), join(folder, 'events.jsonl')];
    const [whole, wholeEvents] = paths.map((path) => readFileSync(path));
    const tailBytes = whole.toString().split('\n').slice(-3).join('\n').length;

    for (let length = whole.length - tailBytes; length < whole.length; length++) {
      writeFileSync(paths[1], wholeEvents);
      // The checksums are written last.
      rmSync(join(folder, 'checksums.jsonl'), { force: true });
      // Some file systems fill with zeros what they had no time to write.
      const zeros = Buffer.alloc(length % 2 ? whole.length - length : 0);
      writeFileSync(paths[0], Buffer.concat([whole.subarray(0, length), zeros]));
      const lines = whole.toString('utf8', 0, length).split('\n').length - 1;
      // An event that lacks only its newline counts.
      const isWhole = whole[length] === 0x0a && zeros.length === 0;
      const expected = file === 'motion.csv' ? { frames: lines - 1 } : { events: lines + Number(isWhole) };
      expect((await verifyData(data)).runs).toMatchObject([{ verdict: 'verified', ...expected }]);
      await save(events);
      expect(recordsIn(folder)).toEqual(made);
    }
  },
);
