import { Guide } from '../../renderer/participant/guidance';
import { heldByPointer } from '../../renderer/participant/kinds/asteroids/pilots';
import { Camera } from '../../shared/kinds/asteroids/camera';
import { CONTROLS } from '../../shared/play/controls';
import { parseMotionRow } from '../../shared/run/records';
import { makeSay } from '../../shared/texts/texts';
import { TUTORIAL_LEVEL } from '../../shared/tutorial/tutorial';
import { sittingOf } from '../support/games';
import { Sitting } from './sitting';

const STOP = 'To stop, hold the controller’s side button.';
const MAZE = { kind: 'labyrinth', level: { rooms: { N: 'flag' } } };

/** Returns the means to read the banner's lines after so many more seconds. */
function reader(sitting) {
  const guide = new Guide(
    sitting.run,
    makeSay(() => 'en'),
  );
  return (seconds, view?) => {
    const head = parseMotionRow(sitting.stand(seconds).motion.at(-1)).sample;
    return guide.message(head, undefined, view).split('\n');
  };
}

test.each([
  [0, 'Turn round to the green square.'],
  [90, 'Turn right to the green square. ›››'],
  [-90, '‹‹‹ Turn left to the green square.'],
  [150, 'Walk to the green square.'],
])('facing %i° with the start to the south, the participant reads "%s"', (headingDeg, words) => {
  const sitting = new Sitting({
    kind: 'labyrinth',
    level: { floor: { start: [1, 2] }, rooms: { N: 'flag' } },
  });
  sitting.facing = [headingDeg, 0];
  expect(reader(sitting)(0.1)[0]).toBe(words);
});

test.each([
  [MAZE],
  [{ ...MAZE, level: { ...MAZE.level, pursuer: {} } }],
  [{ kind: 'tutorial', level: TUTORIAL_LEVEL }],
  [{ kind: 'pointing', level: { rooms: {} }, options: { walk: 'NE' } }],
  [{ ...MAZE, kind: 'top_down' }],
  [{ kind: 'asteroids' }],
  [{ kind: 'range' }],
])('a headset run of %j alone says how to stop for its first six seconds', (task) => {
  const sitting = new Sitting(task);
  const read = reader(sitting);
  expect(read(1).at(-1)).toBe('To stop, stand still and say so.');
  sitting.point(0);
  expect(read(4.5).at(-1)).toBe(STOP);
  expect(read(1)).not.toContain(STOP);
  expect(reader(new Sitting(task, { display: 'desktop' }))(1).join()).not.toContain('To stop');
});

test('once a sheet has said how to stop, a walk says it again, but a game is left clear', () => {
  const sitting = new Sitting([
    { kind: 'instructions', options: { pages: ['Hello'] } },
    { kind: 'asteroids' },
    MAZE,
  ]);
  const read = reader(sitting.point(0));
  expect(read(1, { page: () => [] })).toEqual(['']);
  sitting.command('skip');
  expect(read(1)).toEqual(['']);
  sitting.command('skip');
  expect(read(1)).toEqual(['Reach the flag.', STOP]);
});

test.each([
  [0, 'To your right. ›››'],
  [60, ''],
  [180, '‹‹‹ To your left.'],
  [-90, 'Turn round.'],
])('facing %i° with an arrow that points east, the participant reads "%s"', (headingDeg, words) => {
  const sitting = new Sitting(MAZE).stand(7);
  sitting.facing = [headingDeg, 0];
  expect(reader(sitting)(0.1, { wayOn: 1 })).toEqual([words]);
});

const { forward, turnLeft, turnRight, fire } = CONTROLS;
const ONE_HAND = { right: { buttons: 0 } };

test.each([
  ['a mouse at rest', {}, [0.5, 0, false], 0],
  ['a mouse held down to the right', {}, [0.5, 0, true], turnRight | fire],
  ['one controller, to the left', ONE_HAND, [-0.2, 0, false], turnLeft],
  ['one controller, just ahead', ONE_HAND, [0, 0.2, true], fire],
  ['one controller, far ahead', ONE_HAND, [0, 0.7, false], forward],
  ['two controllers, far ahead', { ...ONE_HAND, left: { buttons: 0 } }, [0, 0.7, false], 0],
])('a ship in the middle that faces north obeys %s', (_, head, [x, y, isDown], held) => {
  const camera = new Camera(sittingOf({ kind: 'asteroids' }).trial);
  camera.update();
  expect(heldByPointer({ pointer: { x, y, isDown }, side: 'right' }, camera, head, 0)).toBe(held);
});
