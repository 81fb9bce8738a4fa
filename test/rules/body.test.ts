import fc from 'fast-check';
import { cellCentreXM, cellCentreZM, COLUMN_STEP, nextCell, ROW_STEP } from '../../shared/floor/floor';
import { isPassable } from '../../shared/play/game';
import { SIDES, turn, WALL } from '../../shared/world/world';
import { anyOrder, forAll } from '../support/property';
import { Head } from './head';

/** Half the capsule that stands for the player. */
const BODY_RADIUS_M = 0.25;

const anyRule = fc.oneof(
  fc.constant({}),
  fc.record({ closesAt: fc.integer({ min: 1, max: 20 }) }),
  fc.record({ standFor: fc.constantFrom(0.2, 1) }),
  fc.constant({ teleport: 'Nf' }),
);
const anyRooms = fc.record({ N: anyRule, E: anyRule, S: anyRule, W: anyRule });
const share = fc.integer({ min: -49, max: 49 }).map((percent) => percent / 100);
/** A way to go if it is open, a spot to aim for in the cell, and seconds to wait there. */
const anyLeg = fc.tuple(
  fc.integer({ min: 0, max: 3 }),
  fc.oneof(fc.constant([0, 0]), fc.tuple(share, share)),
  fc.constantFrom(0, 0, 1),
);

const isOpen = ({ game }, side) =>
  nextCell(game.labyrinth.floor, game.cell, side) !== WALL &&
  isPassable(game.barrier(turn(game.place, side)));

function gapM(head, side) {
  const { floor } = head.game.labyrinth;
  const east = head.x - cellCentreXM(floor, head.game.cell);
  const south = head.z - cellCentreZM(floor, head.game.cell);
  return floor.cellSizeM / 2 - east * COLUMN_STEP[side] - south * ROW_STEP[side];
}

test('no rule shuts a wall on the body', () => {
  let shuttings = 0;
  const anyFloor = fc.record({ cellSize: fc.constantFrom(0.7, 0.8, 1, 1.5) });
  const anyLegs = fc.array(anyLeg, { minLength: 20, maxLength: 20 });
  forAll(
    [anyOrder, anyFloor, anyRooms, anyLegs, fc.constantFrom(3, 30)],
    (order, floor, rooms, legs, framesPerS) => {
      const head = new Head(
        { world: { order }, floor, rooms, walls: ['Nf:N', 'Nf:E'], timeLimit: 600 },
        { framesPerS },
      );
      const { game } = head;
      let before = { cell: WALL, open: [] };
      head.afterFrame = () => {
        const open = SIDES.filter((side) => isOpen(head, side));
        for (const side of game.cell === before.cell ? before.open : []) {
          if (open.includes(side)) continue;
          shuttings++;
          expect(gapM(head, side)).toBeGreaterThanOrEqual(BODY_RADIUS_M - 1e-4);
        }
        before = { cell: game.cell, open };
      };
      for (const [side, [east, south], waitS] of legs) {
        const cell = isOpen(head, side) ? nextCell(game.labyrinth.floor, game.cell, side) : game.cell;
        const x = cellCentreXM(game.labyrinth.floor, cell) + east * floor.cellSize;
        head.walkTo(x, cellCentreZM(game.labyrinth.floor, cell) + south * floor.cellSize).stand(waitS);
      }
    },
  );
  expect(shuttings).toBeGreaterThan(100);
});
