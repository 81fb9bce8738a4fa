import { fitFloor } from '../../shared/station/obstacles';

const box = (xM, zM, widthM, depthM) => ({ xM, zM, widthM, depthM });
const around = (...obstacles) => fitFloor(undefined, { obstacles });

test('a thin thing on an edge is a barrier, and a box on a cell blocks that cell alone', () => {
  expect(around(box(0.5, -1, 0.05, 1))).toEqual({
    barriers: [
      [
        [1, 0],
        [2, 0],
      ],
    ],
  });
  expect(around(box(-1, 1, 1, 1))).toEqual({ blocked: [[0, 2]] });
});

test('a way stays open only if a body of 0.5 m gets by', () => {
  // A post on a corner is 0.5 m from the four ways round it.
  expect(around(box(0.5, 0.5, 0.5, 0.5))).toBeUndefined();
  expect(around(box(0.5, 0.5, 0.52, 0.5))).toEqual({
    barriers: [
      [
        [1, 1],
        [1, 2],
      ],
      [
        [2, 1],
        [2, 2],
      ],
    ],
  });
  expect(around(box(1.3, 0, 0.1, 0.1))).toBeUndefined();
  expect(around(box(1.29, 0, 0.1, 0.1))).toEqual({ blocked: [[2, 1]] });
});

test("the level's own barriers and blocked cells stay, and none is doubled", () => {
  const floor = {
    barriers: [
      [
        [2, 0],
        [1, 0],
      ],
    ],
    blocked: [[0, 2]],
  };
  expect(fitFloor(floor, { obstacles: [box(0.5, -1, 0.05, 1), box(-1, 1, 0.2, 0.2)] })).toBe(floor);
  expect(fitFloor(floor, { obstacles: [box(1, 1, 0.2, 0.2)] })).toEqual({
    ...floor,
    blocked: [
      [0, 2],
      [2, 2],
    ],
  });
});

test('obstacles keep their place in metres when the cells shrink, and cells never grow', () => {
  const obstacles = [box(0.8, 0, 0.2, 0.2)];
  expect(fitFloor({ columns: 5 }, { obstacles, cellSizeM: 0.8 })).toEqual({
    columns: 5,
    cellSize: 0.8,
    blocked: [[3, 1]],
  });
  expect(fitFloor({ cellSize: 0.6 }, { cellSizeM: 0.8 })).toEqual({ cellSize: 0.6 });
});

test('an obstacle on the start cell is refused', () => {
  expect(() => around(box(0.2, 0, 0.1, 0.1))).toThrow('a real obstacle stands on the start cell');
});
