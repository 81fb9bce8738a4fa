import seedrandom from 'seedrandom';
import { readFileSync } from 'node:fs';
import { Progress } from '../../main/host/progress';
import { correctionsFor } from '../../shared/register/correction';
import { compareVersions, suggestCode, takenSlots } from '../../shared/register/register';
import { retrace } from '../../shared/register/retrace';
import { perform } from '../../shared/simulation/perform';
import { Player } from '../../shared/simulation/player';
import { roomOf } from '../../shared/world/world';
import { planOf, recordedRun } from '../support/scripted-page';
import { CORNER } from './hosts';

const entry = (participant, name = 'A', hash = '1', runKind = 'real') => ({
  participant,
  runKind,
  study: { name, hash },
});
const SERIES = { study: 'A', runKind: 'real' };

test.each([
  ['the first', [], 0, 'P01'],
  ['after the highest, in any letter case', [entry('p07'), entry('P03')], 0, 'P08'],
  ["in the study's own style", [entry('map-009'), entry('P50', 'B')], 0, 'map-010'],
  ['one that no other study has used', [entry('P01'), entry('P09', 'B')], 0, 'P10'],
  ['past the width', [entry('P99')], 0, 'P100'],
  ["not in a pilot's style", [entry('try4', 'A', '1', 'pilot')], 0, 'P01'],
  ['past the last, though it was erased', [entry('P01'), entry('P02')], 1, 'P04'],
])('the suggested code is %s', (_, entries, count, code) => {
  expect(suggestCode({ entries, erased: [{ study: 'A', count }] }, SERIES)).toBe(code);
});

test("a study's version is compared with its own real runs alone", () => {
  const entries = [entry('a'), entry('b', 'A', '2'), entry('c', 'A', '3', 'pilot'), entry('d', 'B', '3')];
  expect(['2', '3'].map((hash) => compareVersions(entries, SERIES, hash))).toEqual([
    { others: 1, isNew: false },
    { others: 2, isNew: true },
  ]);
});

test('someone who has come by two slots holds only the first', () => {
  const entries = ['P01', 'P02', 'p01'].map((code, at) => ({
    ...entry(code),
    study: { name: 'A', slot: at + 1 },
  }));
  expect(takenSlots(entries, SERIES).sort()).toEqual([1, 2]);
});

describe('correcting a code', () => {
  const visits = [
    ['P0l', 1],
    ['P01', 1],
    ['P02', 1],
    ['P02', 2],
    ['P02', 3],
    ['free-play'],
    ['P03', 1, 'Unwell'],
  ];
  const entries = visits.map(([code, visit, exclusion], run) => ({
    ...entry(code),
    run,
    createdUtc: `${run}`,
    visit,
    exclusion,
  }));
  const correct = (run, code, isSamePerson = false) =>
    correctionsFor(entries, entries[run], code, isSamePerson).map((change) =>
      Object.values(change).join(' '),
    );

  test.each([
    ['to a new one', [0, 'P09'], ['0 P09 1']],
    ['in its letter case alone', [1, 'p01'], ['1 p01 1']],
    ['to that of a later visit', [0, 'p01', true], ['0 P01 1', '1 P01 2']],
    ["of somebody else's run", [3, 'P09'], ['3 P09 1', '4 P02 2']],
  ])('%s numbers the visits by date', (_, request, changes) => expect(correct(...request)).toEqual(changes));

  test.each([
    [[0, 'p01'], 'The code P01 is in use'],
    [[1, 'P01'], 'already'],
    [[5, 'P09'], 'without a code'],
    [[0, 'P03', true], 'P03 is excluded'],
    [[6, 'P01', true], 'P03 is excluded'],
  ])('%j is refused', (request, cause) => expect(() => correct(...request)).toThrow(cause));
});

test.each(['teleport', 'wormhole-maze', 'two-keys'])(
  "the trail in %s ends where the rules' player is",
  (name) => {
    const level = JSON.parse(readFileSync(`levels/${name}.json`, 'utf8'));
    const plan = { ...planOf('', level), display: 'desktop' };
    const { run, made } = recordedRun(plan);
    const { game } = run.walk;
    Array.from(perform(run, new Player('shortest', seedrandom(name), 10)));
    const { moves } = new Progress(plan, made.events).trail;
    expect(moves.includes('T')).toBe(name === 'teleport');
    expect(retrace(game.labyrinth, moves)).toMatchObject({ place: game.place, cell: game.cell });
  },
);

test('a walk from above leaves a trail too, though it leaves the floor', () => {
  const level = { rooms: { Nff: 'flag' } };
  const trials = [{ kind: 'top_down', level, options: { floorWalls: false } }];
  const plan = { ...planOf('', level), trials, display: 'desktop' };
  const { run, made } = recordedRun(plan);
  const { labyrinth } = run.trial.maze.game;
  Array.from(perform(run, new Player('shortest', seedrandom('above'), 10)));
  const { moves } = new Progress(plan, made.events).trail;
  expect([moves, labyrinth.world.name(roomOf(retrace(labyrinth, moves).place))]).toEqual(['NNN', 'Nff']);
});

test('the frame rate is that of the saved frames, and a console is told each part of the trail once', () => {
  const plan = planOf('', CORNER);
  const { made, frames } = recordedRun(plan);
  Array.from(frames('WNE'));
  const progress = new Progress(plan, made.events);
  progress.noteFrames(made.motion.slice(0, 60), made.motion[59][1]);
  const { mark } = progress.trail;
  const first = [...progress.trail.since().floor];
  // A page sends again what it has not heard is saved.
  progress.noteFrames(made.motion, made.motion.at(-1)[1]);
  const points = [...first, ...progress.trail.since(mark).floor];
  expect(progress.watch.framesPerS).toBe(50);
  expect(points).toEqual(progress.trail.since().floor);
  expect(points.at(-1)).toEqual({ x: expect.closeTo(0, 0), z: expect.closeTo(-1, 1) });
  expect(progress.trail.since(progress.trail.mark)).toBeUndefined();
});
