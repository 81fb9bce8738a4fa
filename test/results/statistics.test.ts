import { readResults } from '../../main/results/read-results';
import { select } from '../../shared/results/selection';
import { contest, estimate, learningCurve, reading, sift } from '../../shared/results/analysis';
import { describeData } from '../../shared/results/provenance';
import { criticalT, summarise } from '../../shared/results/statistics';
import { scratchFolder } from '../support/cli';
import { FLAG, MAZE, save, sittingOf } from './journals';

test.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [4, 2.776],
  [9, 2.262],
  [30, 2.042],
  [120, 1.98],
])('t with %i degrees of freedom is the tabled %f', (df, t) => expect(criticalT(df)).toBeCloseTo(t, 3));

test("Student's sleep data give the interval that R's t.test does", () => {
  const { mean, sd, low, high } = summarise([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]);
  expect([mean, sd, low, high].map((value) => value.toFixed(4))).toEqual([
    '1.5800',
    '1.2300',
    '0.7001',
    '2.4599',
  ]);
  expect(summarise([3])).toEqual({ n: 1, mean: 3 });
});

describe('a data folder', () => {
  const timed = { ...MAZE, level: { ...FLAG, timeLimit: 10 } };
  const walk = (sitting, moves) => {
    sitting.at = [0, 0];
    return sitting
      .stand(0.3)
      .go(moves)
      .stand(moves ? 5.5 : 15.5);
  };
  const walker = (participant, walks, fields = {}) =>
    walks.reduce(
      walk,
      sittingOf(
        walks.map(() => timed),
        { participant, display: 'desktop', ...fields },
      ),
    );
  let attempts;
  beforeAll(async () => {
    const data = scratchFolder();
    // Efficiencies of 1, 1/2 and 1/3, and a trial that times out.
    const [best, half, third, none] = ['NE', 'SNNE', 'SNSNNE', ''];
    save(data, walker('A', [half, best, best, best]));
    save(data, walker('B', [third, none]));
    save(data, walker('C', [best, half]), [{ type: 'invalid', trial: 1, attempt: 1, text: 'A phone rang' }]);
    save(data, walker('D', [best]), [{ type: 'excluded', text: 'Ill' }]);
    save(data, walker('E', [best, best], { runKind: 'pilot' }));
    save(data, walker('F', [best], { runKind: 'simulated' }));
    const again = sittingOf([timed], { participant: 'c', visit: 2, display: 'desktop' });
    save(data, walk(again.stand(0.3).command('repeat'), best));
    ({ attempts } = await readResults(data));
  });
  const rounded = (estimates) => estimates.map(({ n, mean }) => [n, +mean.toFixed(4)]);

  test('leaves out all that is doubtful, and counts it', () => {
    const sifted = sift(attempts, 'condition', []);
    expect(describeData(sifted)).toBe(
      '8 attempts by 3 participants. Attempts left out: 1 simulated, 2 from pilots, 1 by excluded participants, 1 superseded, 1 invalid.',
    );
    expect(describeData(sift(attempts, 'condition', ['pilot', 'superseded']))).toBe(
      '11 attempts by 4 participants, including 2 from pilots, 1 superseded. Attempts left out: 1 simulated, 1 by excluded participants, 1 invalid.',
    );
  });

  test('weighs each participant alike, and keeps failures out of efficiency but in completion', () => {
    const { kept } = sift(attempts, 'condition', []);
    // A has 3.5/4, B 1/3, and C 1.5/2 over two visits.
    expect(rounded(estimate(kept, reading('path_efficiency')))).toEqual([[3, 0.6528]]);
    expect(rounded(estimate(kept, reading('completed')))).toEqual([[3, 83.3333]]);
  });

  test('keeps a trial in its place on the curve when an earlier one is left out', () => {
    const curve = learningCurve(sift(attempts, 'condition', []).kept, reading('path_efficiency'));
    expect(rounded(curve)).toEqual([
      [2, 0.4167],
      [2, 0.75],
      [2, 1],
      [1, 1],
    ]);
  });
});

test('both predictions are judged on the same responses', async () => {
  const data = scratchFolder();
  const pointing = (world, flag) => ({ kind: 'pointing', level: { world, rooms: { [flag]: 'flag' } } });
  // In the plane, home is south-west. After the loop the body is on the start cell, where flat reckoning has no direction.
  save(data, sittingOf(pointing('euclidean', 'Nr')).stand(0.2).go('NE').stand(2).point(-115));
  save(data, sittingOf(pointing('hyperbolic', 'Nrrr')).stand(0.2).go('NESW').stand(2).point(0));
  const { kept } = sift((await readResults(data)).attempts, 'condition', []);
  const { predictions, unpaired, errorFrom } = contest(kept);
  expect({ predictions, unpaired }).toEqual({ predictions: ['true', 'flat'], unpaired: 1 });
  for (const name of predictions) expect(estimate(kept, errorFrom(name))[0].mean).toBeCloseTo(20, 0);
});

describe('what is offered to plot', () => {
  const DEFAULTS = { included: [], droppedBlocks: [] };
  const offered = async (sitting, wishes = {}) => {
    const data = scratchFolder();
    save(data, sitting);
    const { attempts, measures } = await readResults(data);
    return select(attempts, measures, { ...DEFAULTS, ...wishes });
  };

  test("a questionnaire's scores and ratings, but not its choices, and no other questionnaire's trials", async () => {
    const scale = { from: -3, to: 3 };
    const ask = (name, items, scores = []) => ({
      kind: 'questionnaire',
      options: { name, scale, items, scores },
    });
    const sickness = ask(
      'sick',
      [{ name: 'now', text: 'Sick?', reversed: true }],
      [{ name: 'total', times: 2 }],
    );
    const habit = ask('habit', [{ name: 'hand', text: 'Hand?', choices: ['Left', 'Right'] }]);
    const sitting = sittingOf([sickness, habit, sickness], { display: 'desktop' });
    for (const value of [2, 1, -1]) sitting.stand(1).act({ turn: 'next', from: 0, value }).stand(1);
    const { measures, request } = await offered(sitting);
    expect(measures.map(({ title }) => title)).toEqual(['sick: total', 'sick: now', 'Time']);
    expect(request.measure).toMatchObject({ least: -6, most: 6 });
    expect(learningCurve(request.attempts, reading('sick: total'))).toMatchObject([
      { position: 1, mean: -4 },
      { position: 2, mean: 2 },
    ]);
  });

  const home = () =>
    sittingOf({ kind: 'pointing', level: { rooms: {} }, options: { walk: 'NE' } })
      .stand(0.2)
      .go('NE')
      .stand(2);

  test("a kind's own column, if it has a unit", async () => {
    const { measures, request } = await offered(home().point(0), { measure: 'walk_duration_s' });
    expect(request.measure).toMatchObject({ title: 'Walk duration', unit: 's' });
    expect(measures.map(({ name }) => name)).not.toContain('wrong_steps');
  });

  test('pointing after a pause only when it is asked for', async () => {
    const paused = home().command('pause').stand(1).command('resume').stand(1).point(0);
    expect((await offered(paused)).request.provenance).toContain('left out: 1 with pointing after a pause');
    expect((await offered(paused, { included: ['paused'] })).request.attempts).toHaveLength(1);
  });
});
