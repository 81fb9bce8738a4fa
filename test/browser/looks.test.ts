import { cellBeside, COLUMN_STEP, ROW_STEP } from '../../shared/floor/floor';
import { plotOf } from '../../shared/garden/plot';
import { makeTiling } from '../../shared/world/tilings';
import { move, roomOf, SIDES, sideOf, START, turn, WALL } from '../../shared/world/world';
import { useLab } from '../support/lab';
import { pixelAt, project } from '../support/pixels';
import { find, menuShut, menuUser } from './menu-user';

const lab = useLab();
const BACKGROUND = [18, 20, 28];
const GRID = { columns: 3, rows: 3 };
const LOOKS = ['rooms', 'garden'];
const [NORTH_CELL, MIDDLE_CELL, SOUTH_CELL] = [1, 4, 7];

/** With no HUD, and the opening banner gone. */
async function enter(level, settings, options = {}) {
  const bare = { map: 'off', arrows: false, showObjects: false, showClock: false };
  const headset = await lab.inHeadset({ rooms: {}, ...level, settings: { ...bare, ...settings } }, options);
  await headset.frames(100, 100);
  const see = async (headingDeg, pitchDeg, name?) => {
    await headset.face(headingDeg, pitchDeg);
    return headset.capture(name);
  };
  // Without turning, or the cable's warning would come up.
  const walk = async (moves) => {
    for (const letter of moves) {
      const [x, z] = await headset.page.evaluate(() => [
        window.rig.device.position.x,
        window.rig.device.position.z,
      ]);
      await headset.walkTo(x + COLUMN_STEP['NESW'.indexOf(letter)], z + ROW_STEP['NESW'.indexOf(letter)]);
    }
  };
  return { ...headset, see, walk };
}

/** Both eyes' pixels. `where` takes tangents right and up from the middle of an eye's view. */
function spotsOf({ width, height }, where?) {
  return Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]).filter(
    ([x, y]) =>
      !where || where(((x % (width / 2)) + 0.5 - width / 4) / (height / 2), 1 - (2 * y + 1) / height),
  );
}

function shareChanged(one, other, where?) {
  const spots = spotsOf(one, where);
  const changed = spots.filter(([x, y]) =>
    pixelAt(one, x, y).some((value, channel) => Math.abs(value - pixelAt(other, x, y)[channel]) > 12),
  );
  return changed.length / spots.length;
}

const countPixels = (image, isCounted, where?) =>
  spotsOf(image, where).filter(([x, y]) => isCounted(pixelAt(image, x, y))).length;
const holesIn = (image, where?) =>
  countPixels(image, (pixel) => pixel.every((value, channel) => value === BACKGROUND[channel]), where);
const brightness = ({ data }) =>
  data.reduce((sum, value, at) => sum + (at % 4 < 3 ? value : 0), 0) / (0.75 * data.length);

/** The shortest walk on a 3×3 floor, breadth first. */
function walkBetween(world, from, isGoal) {
  const queue = [{ ...from, moves: '' }];
  const seen = new Set();
  for (const { place, cell, moves } of queue) {
    if (isGoal(place, cell)) return { place, cell, moves };
    for (const side of SIDES) {
      const next = {
        place: move(world, place, side),
        cell: cellBeside(GRID, cell, side),
        moves: moves + 'NESW'[side],
      };
      if (
        next.cell === WALL ||
        world.distance(roomOf(next.place)) > 5 ||
        seen.has(9 * next.place + next.cell)
      )
        continue;
      seen.add(9 * next.place + next.cell);
      queue.push(next);
    }
  }
}

test('a garden room looks the same on another cell at another facing, and so does all that is seen from it', async () => {
  const world = makeTiling(5);
  const headset = await enter({}, { look: 'garden' });
  const first = walkBetween(world, { place: START, cell: MIDDLE_CELL }, (_, cell) => cell === NORTH_CELL);
  const views = async (headingDeg) => [
    await headset.see(headingDeg, -30),
    await headset.see(headingDeg + 160, 10),
  ];
  await headset.walk(first.moves);
  const before = await views(0);
  const ground = await headset.see(0, -90);

  // Half a turn takes the floor's north cell to its south cell with all else in place.
  const second = walkBetween(
    world,
    first,
    (place, cell) => cell === SOUTH_CELL && place === turn(first.place, 2),
  );
  await headset.walk(second.moves);
  const after = await views(180);
  for (const view of [0, 1]) expect(shareChanged(before[view], after[view])).toBeLessThan(0.01);

  const third = walkBetween(
    world,
    second,
    (place, cell) => cell === MIDDLE_CELL && roomOf(place) === roomOf(first.place),
  );
  await headset.walk(third.moves);
  const headingDeg = 90 * ((first.place - third.place) & 3);
  const underfoot = (right, up) => Math.max(Math.abs(right), Math.abs(up)) < 0.17;
  expect(shareChanged(ground, await headset.see(headingDeg, -90), underfoot)).toBeLessThan(0.02);
  expect(shareChanged(ground, await headset.see(headingDeg + 90, -90), underfoot)).toBeGreaterThan(0.15);
});

test('a stream is drawn on both sides of each doorway that it flows through, in the same half', async () => {
  const world = makeTiling(5);
  const headset = await enter({}, { look: 'garden' });
  const isWater = ([red, green, blue]) => blue > red + 50 && blue > green;
  const found = { wet: [], dry: [], courses: new Set() };
  let [place, cell] = [START, MIDDLE_CELL];
  for (const letter of 'SWNENESWWS') {
    const image = await headset.see(0, -90);
    const { sides, course } = plotOf(world, roomOf(place));
    for (const direction of SIDES) {
      const { bank } = sides[sideOf(turn(place, direction))];
      if (bank === 0 || cellBeside(GRID, cell, direction) === WALL) continue;
      const [east, south] = [COLUMN_STEP[direction], ROW_STEP[direction]];
      const waterAt = (eye, out, right) =>
        isWater(
          pixelAt(
            image,
            ...project(image, eye, [out * east - right * south, -out * south - right * east, -1.6]),
          ),
        );
      for (const [eye, out] of [
        [0, 0.46],
        [0, 0.54],
        [1, 0.46],
        [1, 0.54],
      ]) {
        found.wet.push(waterAt(eye, out, 0.26 * bank));
        found.dry.push(waterAt(eye, out, -0.19 * bank));
      }
      found.courses.add(course);
    }
    await headset.walk(letter);
    [place, cell] = [
      move(world, place, 'NESW'.indexOf(letter)),
      cellBeside(GRID, cell, 'NESW'.indexOf(letter)),
    ];
  }
  expect(found.wet.length).toBeGreaterThanOrEqual(24);
  expect(found.courses.size).toBeGreaterThan(1);
  expect([found.wet.includes(false), found.dry.includes(true)]).toEqual([false, false]);
});

/** The sky would fill any hole, so this can leave it out: it is the maze's only quad. */
function makeSkyOptional() {
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (mode, count, ...rest) {
    if (count !== 6 || !window.isSkyless) drawElementsInstanced.call(this, mode, count, ...rest);
  };
}

test('the garden has no holes, and above the hedges nothing differs between rooms, in 17 draws an eye', async () => {
  const level = { rooms: { Nr: 'flag', El: 'flag', Sr: 'flag', Wr: 'flag' }, walls: ['N:E', 'W:N'] };
  const headset = await enter(level, { look: 'garden', interaction: 'ray' }, { beforeLoad: makeSkyOptional });
  const { page } = headset;
  const overhead = await headset.see(30, 90);
  expect(holesIn(overhead)).toBe(0);

  await page.evaluate(() => (Object.assign(window, { isSkyless: true }).rig.lensShift = 0.12));
  expect(holesIn(await headset.see(30, 90))).toBeGreaterThan(1000);
  const belowHedgeTops = (_, up) => up < 0.08;
  for (const [x, z, headingDeg] of [
    [0, 0, 45],
    [0.38, 0.38, 135],
    [0.49, 0.3, 180],
    [0.5, 0, 0],
    [1.3, 0.2, 290],
    [1.2, 1.2, 315],
  ]) {
    await headset.walkTo(x, z);
    expect([x, z, holesIn(await headset.see(headingDeg, 0), belowHedgeTops)]).toEqual([x, z, 0]);
    await page.evaluate(() => (window.rig.draws = 0));
    expect([x, z, holesIn(await headset.see(headingDeg, -50))]).toEqual([x, z, 0]);
    expect(await page.evaluate(() => window.rig.draws)).toBeLessThanOrEqual(2 * 17);
  }

  await page.evaluate(() => (Object.assign(window, { isSkyless: false }).rig.lensShift = 0));
  await headset.walkTo(0, 1);
  await headset.walkTo(0, 0);
  expect(shareChanged(overhead, await headset.see(30, 90), (right, up) => Math.hypot(right, up) < 0.9)).toBe(
    0,
  );
});

test.each(LOOKS)(
  'in the %s look, hidden rooms show nothing until entered, and then without a flash',
  async (look) => {
    const headset = await enter(
      { rooms: { N: 'flag' }, walls: ['N:E'] },
      { look, rooms: 'hidden', interaction: 'ray' },
    );
    // North and south differ in colour, scenery, walls and a flag.
    const doorway = (right, up) => Math.abs(right) < 0.6 && Math.abs(up) < 0.6;
    const north = await headset.see(0, -10, `hidden-${look}`);
    expect(shareChanged(north, await headset.see(180, -10), doorway)).toBe(0);

    // Facing the wall that is about to show, and sideways, so that one eye crosses before the head and the other after it.
    await headset.walkTo(0, -0.44);
    let last = await headset.see(90, -30);
    for (const z of [-0.48, -0.499, -0.501, -0.52, -0.56]) {
      await headset.page.evaluate((south) => window.rig.device.position.set(0, 1.6, south), z);
      const image = await headset.see(90, -30);
      expect(holesIn(image)).toBe(0);
      expect(Math.abs(brightness(image) - brightness(last))).toBeLessThan(6);
      last = image;
    }
    await headset.frames(12);
    const entered = await headset.see(0, -10, `hidden-${look}-entered`);
    const isFlagRed = ([red, green, blue]) => red > 150 && green < 0.4 * red && blue < 0.4 * red;
    expect(countPixels(north, isFlagRed)).toBe(0);
    expect(countPixels(entered, isFlagRed)).toBeGreaterThan(200);
  },
);

test.each(LOOKS)('in the %s look, rooms that are alike cannot be told apart', async (look) => {
  const headset = await enter({}, { look, rooms: 'alike' });
  const before = await headset.see(20, -25, `alike-${look}`);
  await headset.walk('NESW');
  await headset.frames(30, 100);
  expect(shareChanged(before, await headset.see(20, -25))).toBeLessThan(0.001);
});

test('changing the look in mid-trial compiles no shader', async () => {
  const headset = await enter({}, {}, { run: { locked: [] } });
  const { page } = headset;
  const before = await headset.see(0, 0);
  const compiled = await page.evaluate(() => window.rig.shadersCompiled);
  (await lab.host.operator()).send({ type: 'command', command: 'menu' });
  await find(page, 'Settings');
  await menuUser(headset).press('Settings', 'Look: Garden', 'Back', 'Resume');
  await menuShut(page);
  await headset.frames(20);
  const after = await headset.see(0, 0);
  expect(shareChanged(before, after)).toBeGreaterThan(0.8);
  expect(brightness(after)).toBeGreaterThan(70);
  expect(await page.evaluate(() => window.rig.shadersCompiled)).toBe(compiled);
});

test('an object that is aimed at brightens and gains a ring, and taking it sheds a light that swells and fades', async () => {
  const headset = await enter({ rooms: { N: 'chest', O: 'key' } }, { look: 'garden', interaction: 'ray' });
  await headset.walkTo(0, 0.4);
  const point = async (towards, buttons = []) => {
    await headset.hand('right', { at: [0.3, 0.7, 0.45], towards, buttons });
    await headset.frames(6);
  };
  await point([0.3, 0, 0.45]);
  const plain = await headset.see(0, -45, 'key-plain');
  await point([0, 1.1, 0]);
  const aimed = await headset.see(0, -45, 'key-aimed');
  // The ring's south-west point, 0.6 m below the eyes and 0.281 m ahead, on the axes of a head that looks 45° down.
  const [x, y] = project(aimed, 0, [-0.119, -0.319 * Math.SQRT1_2, -0.881 * Math.SQRT1_2]);
  expect(Math.min(...pixelAt(aimed, x, y))).toBeGreaterThan(235);
  expect(Math.min(...pixelAt(plain, x, y))).toBeLessThan(220);

  const isBrightGold = ([red, green, blue]) => red === 255 && green > 235 && blue < 200;
  expect(countPixels(aimed, isBrightGold)).toBeGreaterThan(2 * countPixels(plain, isBrightGold) + 100);

  await headset.hand('right', { at: [0.3, 0.7, 0.45], towards: [0, 1.1, 0], buttons: ['trigger'] });
  const levels = [];
  for (const frames of [1, 2, 3, 4, 40]) {
    await headset.frames(frames);
    levels.push(brightness(await headset.see(0, -45, frames === 4 ? 'key-taken' : undefined)));
  }
  const [first, second, third, peak, after] = levels;
  expect(first < second && second < third && third < peak).toBe(true);
  expect(peak - after).toBeGreaterThan(8);
  expect(Math.abs(first - after)).toBeLessThan(6);
});
