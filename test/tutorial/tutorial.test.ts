import seedrandom from 'seedrandom';
import { passage } from '../../shared/play/play';
import { solve } from '../../shared/solver/solve';
import { lessonFor, TUTORIAL_LEVEL } from '../../shared/tutorial/tutorial';
import { COMPASS, move, roomOf, SIDES, WALL } from '../../shared/world/world';
import { Head } from '../rules/head';

/** A participant who notes each lesson as it comes up. */
function pupil(floor = {}) {
  const head = new Head({ ...TUTORIAL_LEVEL, floor }, { framesPerS: 20 });
  const lessons = [];
  head.afterFrame = () => {
    const lesson = lessonFor(head.trial);
    if (lesson && lesson !== lessons.at(-1)) lessons.push(lesson);
  };
  head.stand(1);
  return { head, lessons };
}

const arrowOf = ({ game }) => COMPASS[solve(game.labyrinth, game).moves[0]];
const walkToNext = ({ game }) => solve({ ...game.labyrinth, goal: game.progress + 1 }, game).moves;
const taught = (lessons) =>
  [...new Set(lessons.map(({ text }) => text.replace('lesson', '')))].filter(
    (name) => !/^(Take|Open)/.test(name),
  );
const SYLLABUS = ['Walk', 'Pillar', 'OtherRoom', 'Map', 'Wall', 'Detour', 'Key', 'Chest'];

test.each([1, 0.8, 0.5])('the intended walk meets every lesson in turn, on cells of %s m', (cellSize) => {
  const { head, lessons } = pupil({ cellSize });
  head.go('NESW');
  expect([head.x, head.z, head.room]).toEqual([0, 0, 'E']);
  expect(lessonFor(head.trial)).toMatchObject({
    text: 'lessonOtherRoom',
    settings: { map: 'hud', nextStep: false },
  });
  head.go('SWENWSEENN');
  expect(taught(lessons)).toEqual(SYLLABUS);
  expect(head.trial.outcome).toBe('completed');
  expect(lessonFor(head.trial)).toBeUndefined();
});

test('the arrow, and the map where there is none, lead round the pillar and behind the wall', () => {
  const { head, lessons } = pupil();
  let moves = '';
  while (!head.trial.outcome) {
    moves += lessonFor(head.trial).settings.nextStep ? arrowOf(head) : COMPASS[walkToNext(head)[0]];
    head.go(moves.at(-1));
  }
  expect(moves).toMatch(/^NESW/);
  expect(moves.length).toBeLessThanOrEqual(14);
  expect(taught(lessons)).toEqual(SYLLABUS);
});

test('someone who stands puzzling over the map gets the arrow back', () => {
  const { head } = pupil();
  head.go('NESWS').stand(60);
  expect(lessonFor(head.trial).settings.nextStep).toBe(false);
  expect(lessonFor(head.stand(60).trial).settings.nextStep).toBe(true);
});

test('a flag reached out of turn is said to come later', () => {
  const { head } = pupil();
  // Four steps round the south-eastern pillar, against the clock, end in E.
  head.go('SENW');
  expect([head.room, lessonFor(head.trial).text]).toEqual(['E', 'lessonFlagLater']);
  expect(head.eventsOf('took')).toEqual([]);
});

describe.each([{}, { cellSize: 0.6 }, { blocked: [[0, 0]] }])('on the floor %j', (floor) => {
  test('wanderers are told only what is true, and the arrow always brings them home', () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = seedrandom(`wanderer ${seed}`);
      const { head } = pupil(floor);
      const { game, trial } = head;
      const { labyrinth } = game;
      const isOpen = (side) => passage(labyrinth, game.place, game.cell, side, game.progress) !== WALL;
      for (let step = 0; !trial.outcome; step++) {
        expect(step).toBeLessThan(150);
        expectTruth(head);
        const open = SIDES.filter(isOpen);
        const strays = step < 30 && random() < 0.2 + 0.05 * seed;
        const letter = strays ? COMPASS[open[Math.floor(random() * open.length)]] : arrowOf(head);
        expect(isOpen(COMPASS.indexOf(letter))).toBe(true);
        head.go(letter);
      }
      expect(trial.outcome).toBe('completed');
      expect(
        head
          .eventsOf('took')
          .map(({ object }) => object)
          .join(),
      ).toBe('flag,flag,flag,flag,key,chest');
    }
  });
});

test('with a real barrier between any two cells, the lessons stay true and the arrow leads to the end', () => {
  const pairs = [0, 1, 2].flatMap((line) =>
    [0, 1].flatMap((at) => [
      [
        [at, line],
        [at + 1, line],
      ],
      [
        [line, at],
        [line, at + 1],
      ],
    ]),
  );
  for (const pair of pairs) {
    const { head } = pupil({ barriers: [pair] });
    for (let step = 0; step < 30 && !head.trial.outcome; step++) {
      expectTruth(head);
      head.go(arrowOf(head));
    }
    expect([pair, head.trial.outcome, head.eventsOf('wall_crossed')]).toEqual([pair, 'completed', []]);
  }
});

function expectTruth(head) {
  const { text, settings } = lessonFor(head.trial);
  const { game } = head;
  const { world, floor } = game.labyrinth;
  const taken = head.eventsOf('took').length;
  if (text === 'lessonOtherRoom') {
    expect(Math.hypot(head.x, head.z)).toBeCloseTo(0);
    expect(head.room).not.toBe('O');
  }
  if (text === 'lessonWall') {
    const side = SIDES.find(
      (side) => roomOf(move(world, game.place, side)) === game.labyrinth.objectives[taken].room,
    );
    expect(floor.neighbours[4 * game.cell + side]).toBe(WALL);
  }
  if (text === 'lessonFlagLater') expect(TUTORIAL_LEVEL.flagOrder.indexOf(head.room)).toBeGreaterThan(taken);
  if (text === 'lessonKey') expect(taken).toBe(4);
  if (text === 'lessonChest') expect(taken).toBe(5);
  // Without the arrow, the flag is a plain step or two away, and the map is up.
  if (!settings.nextStep) {
    expect(settings.map).toBe('hud');
    expect(walkToNext(head).length).toBeLessThanOrEqual(2);
  }
}
