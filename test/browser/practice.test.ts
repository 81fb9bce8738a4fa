import { holonomy } from '../support/cli';
import { exported } from '../support/host';
import { useLab } from '../support/lab';
import { GAMES, startPractice } from './practice-participant';

const lab = useLab();

test('a participant goes through the practice study, with its three hyperbolic games', async () => {
  const { plan, goThrough } = await startPractice(lab);
  await goThrough();

  const { trials } = await exported(lab.host.data);
  const ends = { asteroids: 'caught', top_down: 'timed_out' };
  expect(trials.map(({ kind, outcome, valid }) => [kind, outcome, valid])).toEqual(
    plan.trials.map(({ kind }) => [kind, ends[kind] ?? 'completed', 'true']),
  );
  expect(trials.map(({ kind }) => kind).filter((kind) => GAMES.includes(kind))).toEqual(GAMES);
  expect(await holonomy('verify', '--data', lab.host.data)).toMatchObject({ status: 0, stderr: '' });
}, 240_000);
