import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { holonomy } from '../support/cli';
import { exported, runFolders } from '../support/host';
import { useLab } from '../support/lab';
import { arrive } from './study-participant';

const lab = useLab();
const GAMES = ['asteroids', 'top_down', 'range'];

test('a participant goes through the practice study, with its three hyperbolic games', async () => {
  const start = async (participant) => {
    const before = runFolders(lab.host.data);
    const address = await lab.host.startRun(undefined, { studyId: 'shipped/practice.json', participant });
    const folder = runFolders(lab.host.data).find((each) => !before.includes(each));
    return { address, plan: JSON.parse(readFileSync(join(folder, 'plan.json'), 'utf8')) };
  };
  // The study's seed puts its first participant in the flat group.
  await lab.host.runEnded((await start('P01')).address, { stop: true });
  const { address, plan } = await start('P02');
  const participant = await arrive(lab, address);
  const { send } = await lab.host.operator();

  for (const [index, planned] of plan.trials.entries()) {
    // A game is left to run out, and nobody walks its level.
    const asked = GAMES.includes(planned.kind) ? { kind: planned.kind } : planned;
    await participant.headset.hand('right');
    await participant.begin(asked, index + 1);
    if (asked !== planned) await participant.headset.frames(280, 450);
    if (planned.kind === 'break') send({ type: 'command', command: 'proceed' });
    await participant.finish(asked, index + 1);
  }
  await lab.host.runEnded(address);

  const { trials } = await exported(lab.host.data);
  const ends = { asteroids: 'caught', top_down: 'timed_out' };
  expect(trials.map(({ kind, outcome, valid }) => [kind, outcome, valid])).toEqual(
    plan.trials.map(({ kind }) => [kind, ends[kind] ?? 'completed', 'true']),
  );
  expect(trials.map(({ kind }) => kind).filter((kind) => GAMES.includes(kind))).toEqual(GAMES);
  expect(await holonomy('verify', '--data', lab.host.data)).toMatchObject({ status: 0, stderr: '' });
}, 240_000);
