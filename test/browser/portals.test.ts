import seedrandom from 'seedrandom';
import { Palette } from '../../shared/world/palette';
import { follow, parseRoute } from '../../shared/world/route';
import { makeTiling } from '../../shared/world/tilings';
import { roomOf, START } from '../../shared/world/world';
import { useLab } from '../support/lab';
import { channelsOf, hueGap, isUnderHud, onHeadsetMap, pixelAt, project, raysOf } from '../support/pixels';
import { walkRay } from '../support/rays';
import { vectors } from '../support/vectors';

const lab = useLab();
const THREE = { columns: 3, rows: 3 };
const LENS_SHIFT = 0.12;
const BACKGROUND = [18, 20, 28];

/** Poses in turn, each a clear straight walk from the middle of its cell. */
function poses(seed, grid, count) {
  const random = seedrandom(seed);
  const between = (least, most) => least + (most - least) * random();
  const sign = () => (random() < 0.5 ? -1 : 1);
  const kinds = {
    anywhere: () => ({ east: between(-0.35, 0.35), south: between(-0.35, 0.35) }),
    'on a cell edge': () => ({
      east: -0.5,
      south: between(-0.3, 0.3),
      headingDeg: 180 * Math.round(random()) + between(-40, 40),
    }),
    'beside a pillar': () => ({ east: sign() * between(0.36, 0.39), south: sign() * between(0.36, 0.39) }),
    'eyes either side of a corner': () => ({
      east: 0.49,
      south: sign() * 0.36,
      headingDeg: 180 * Math.round(random()) + between(-5, 5),
    }),
    'straight down': () => ({ east: between(-0.4, 0.4), south: between(-0.3, 0.3), pitchDeg: -90 }),
  };
  return Array.from({ length: count }, (_, index) => {
    const [kind, make] = Object.entries(kinds)[index % 5];
    // The middle columns, so that an edge to the east or west is never a wall.
    const centre = [
      Math.floor(between(1, grid.columns - 1)) + 0.5 - grid.columns / 2,
      Math.floor(between(0, grid.rows)) + 0.5 - grid.rows / 2,
    ];
    const { east, south, ...facing } = make();
    const head = {
      x: centre[0] + east,
      z: centre[1] + south,
      headingDeg: between(0, 360),
      pitchDeg: between(-45, 0),
      ...facing,
    };
    return { kind, centre, head, circles: random() < 0.6 };
  });
}

/** Walks to each pose, and compares both eyes' pixels with rays that are walked through the rooms one by one. */
async function compare(order, grid, count, beforeLoad?) {
  const world = makeTiling(order);
  const palette = new Palette(world);
  const start = [(grid.columns - 1) >> 1, (grid.rows - 1) >> 1];
  let at = [start[0] + 0.5 - grid.columns / 2, start[1] + 0.5 - grid.rows / 2];
  const headset = await lab.inHeadset(
    { world: { order }, floor: grid, rooms: {} },
    { head: { x: at[0], z: at[1] }, beforeLoad },
  );
  await headset.page.evaluate((shift) => (window.rig.lensShift = shift), LENS_SHIFT);
  await headset.frames(80, 100);

  let place = START;
  const walkTo = async (x, z) => {
    const crossed = walkRay(
      world,
      grid,
      place,
      [at[0] + grid.columns / 2, at[1] + grid.rows / 2],
      [x - at[0], z - at[1]],
    );
    [place, at] = [crossed.find(({ until }) => until >= 1).place, [x, z]];
    await headset.walkTo(x, z);
  };
  const totals = { rays: 0, wrong: [], holes: 0, splitCells: 0, mostDraws: 0 };
  for (const { kind, centre, head, circles } of poses(`${order} ${grid.columns}`, grid, count)) {
    const detour = circles ? 0.5 - grid.columns / 2 : at[0];
    for (const stop of [[detour, at[1]], [detour, centre[1]], centre, [head.x, head.z]])
      await walkTo(...stop);
    await headset.face(head.headingDeg, head.pitchDeg);
    await headset.page.evaluate(() => (window.rig.draws = 0));
    const image = await headset.capture();
    totals.mostDraws = Math.max(totals.mostDraws, await headset.page.evaluate(() => window.rig.draws));

    const roomsByCell = new Map();
    for (const { x, y, eye, room, cell } of raysOf(image, world, grid, place, head, LENS_SHIFT)) {
      totals.rays++;
      if (!(hueGap(pixelAt(image, x, y), channelsOf(palette.colour(room))) < 0.02))
        totals.wrong.push(
          `${kind}: eye ${eye} at ${x}, ${y} has ${pixelAt(image, x, y)} for ${channelsOf(palette.colour(room))}`,
        );
      roomsByCell.set(cell, new Set(roomsByCell.get(cell)).add(room));
    }
    totals.splitCells += [...roomsByCell.values()].filter((rooms) => rooms.size > 1).length;
    for (let y = 0; y < image.height; y++) {
      for (let x = 0; x < image.width; x++) {
        if (
          !isUnderHud(image, x, y, LENS_SHIFT) &&
          pixelAt(image, x, y).every((channel, index) => channel === BACKGROUND[index])
        )
          totals.holes++;
      }
    }
    await walkTo(...centre);
  }
  return totals;
}

test('each eye sees the rooms that rays meet, with no seam, in at most 20 draws an eye', async () => {
  const { rays, wrong, holes, splitCells, mostDraws } = await compare(5, THREE, 60);
  expect(wrong.slice(0, 10)).toEqual([]);
  expect(holes).toBe(0);
  expect(rays).toBeGreaterThan(200_000);
  expect(splitCells).toBeGreaterThan(20);
  expect(mostDraws).toBeLessThanOrEqual(2 * 20);
});

test.each([
  [3, { columns: 4, rows: 3 }],
  [7, { columns: 6, rows: 5 }],
])('so they do in order %i on %j', async (order, grid) => {
  const { wrong, holes, splitCells } = await compare(order, grid, 10);
  expect([wrong.slice(0, 10), holes]).toEqual([[], 0]);
  expect(splitCells).toBeGreaterThan(2);
});

test('without the stencil test, they do not', async () => {
  const { rays, wrong } = await compare(5, THREE, 10, () => {
    const { enable } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.enable = function (feature) {
      if (feature !== this.STENCIL_TEST) enable.call(this, feature);
    };
  });
  expect(wrong.length).toBeGreaterThan(rays / 50);
});

test('the map shows each room in its own colour at its known place, and turns with the head', async () => {
  const world = makeTiling(5);
  const palette = new Palette(world);
  const headset = await lab.inHeadset({ rooms: {} }, { viewport: { width: 2000, height: 1000 } });
  await headset.frames(10);
  for (const headingDeg of [0, 70]) {
    await headset.face(headingDeg);
    const image = await headset.capture();
    const [sin, cos] = [Math.sin((headingDeg * Math.PI) / 180), Math.cos((headingDeg * Math.PI) / 180)];
    const wrong = vectors('disk')
      .slice(1, 17)
      .filter(({ room, centre: [x, y] }) => {
        const colour = channelsOf(palette.colour(roomOf(follow(world, parseRoute(room)))));
        const spot = onHeadsetMap(x * cos - y * sin, x * sin + y * cos);
        return [0, 1].some((eye) =>
          pixelAt(image, ...project(image, eye, spot)).some(
            (channel, index) => Math.abs(channel - colour[index]) > 6,
          ),
        );
      });
    expect(wrong.map(({ room }) => room)).toEqual([]);
  }
});
