import { NextStep } from '../../shared/cues/next-step';
import { answerWalk } from '../../shared/cues/walk-answer';
import { Game } from '../../shared/play/game';
import { follow, parseMoves } from '../../shared/world/route';
import { SIDES } from '../../shared/world/world';
import { centreOf } from '../../shared/tracking/segment';
import { readShipped } from '../level/shipped';
import { leastSteps } from '../support/least-steps';
import { labyrinthOf } from '../support/play';

/** A game, and a solver with a world of its own that answers only when told to. */
function start(level) {
  const game = new Game(labyrinthOf(level));
  const elsewhere = labyrinthOf(level);
  // So that its handles differ from the game's.
  if (elsewhere.world.embedding) follow(elsewhere.world, parseMoves('WWSSEESWWN'));
  const questions = [];
  let answered = 0;
  const nextStep = new NextStep(game, (question) => questions.push(JSON.parse(JSON.stringify(question))));
  const answer = () => nextStep.hear(answerWalk(elsewhere, questions[answered++]));
  const advise = () => {
    for (nextStep.advise(); answered < questions.length; nextStep.advise()) answer();
    return nextStep.advise();
  };
  const obey = () => {
    let steps = 0;
    for (let advice = advise(); advice !== undefined; advice = advise()) {
      if (advice !== 'here') steps += game.cross(advice) ? 1 : Infinity;
      else if (!game.take()) game.tick(60e6, 0, centreOf(game.labyrinth.floor, game.cell), () => undefined);
      expect(steps).toBeLessThan(200);
    }
    return steps;
  };
  return { game, nextStep, questions, answer, advise, obey };
}

test.each([
  'first-flag',
  'two-keys',
  'euclidean',
  'spherical',
  'teleport',
  'stand-and-wait',
  'locked-room',
  'torus',
  'wormhole-maze',
])('%s: after a wrong turn, the advice wins in the fewest steps, for one more question', async (name) => {
  const { game, questions, advise, obey } = start((await readShipped(name)).level);
  const right = advise();
  expect(SIDES.some((side) => side !== right && game.cross(side))).toBe(true);
  const least = leastSteps(game);
  expect([obey(), game.isWon]).toEqual([least, true]);
  expect(questions.length).toBeLessThanOrEqual(2);
});

test('an answer that comes after the player has moved off is not shown', () => {
  const { game, nextStep, questions, answer } = start({ rooms: { N: 'flag' } });
  expect(nextStep.advise()).toBeUndefined();
  game.cross(2);
  expect([nextStep.advise(), questions.length]).toEqual([undefined, 1]);
  answer();
  expect([nextStep.advise(), questions.length]).toEqual([undefined, 2]);
  answer();
  expect(nextStep.advise()).toBe(0);
  game.cross(1);
  expect(nextStep.advise()).toBeUndefined();
});

test('a room that closes is a wall', () => {
  const { game, nextStep, advise, obey } = start({
    rooms: { Nr: 'flag', N: { closesAt: 1 } },
    timeLimit: 600,
  });
  expect(advise()).toBe(0);
  game.tick(1, 2e6, { x: 0, z: 0 }, () => undefined);
  expect(nextStep.advise()).toBeUndefined();
  const least = leastSteps(game);
  expect(least).toBeGreaterThan(2);
  expect([obey(), game.isWon]).toEqual([least, true]);
});

test('a long walk needs one question', () => {
  const { game, questions, obey } = start({ rooms: { [`N${'f'.repeat(30)}`]: 'flag' } });
  obey();
  expect([game.isWon, questions.length]).toEqual([true, 1]);
});

test('with no goal nothing is asked, and with no way to win it is asked once', () => {
  const free = start({ rooms: {} });
  expect([free.advise(), free.questions]).toEqual([undefined, []]);
  const hopeless = start({ world: 'euclidean', rooms: { Nff: 'flag' } });
  expect([hopeless.advise(), hopeless.advise(), hopeless.questions.length]).toEqual([
    undefined,
    undefined,
    1,
  ]);
});
