import { EVERY_CUE } from '../support/every-cue';
import { BUDGET_MS, median, report } from './measure';
import { FAR_KEYS, withPages } from './pages';
import { countFrames, crossings, timeFrames, wanderer } from './walk';

const FRAMES_PER_CELL = 20;
const CELLS = { warmUp: 30, timed: 15 };

const square = (cells) => ({ floor: { columns: cells, rows: cells } });
const garden = (level) => ({ ...level, settings: EVERY_CUE });
const ENDLESS = { rooms: {}, endless: { seed: 'scale', frequency: 0.05 } };
/** A plane or a sphere has no far room to put a key in. */
const tiling = (order) => ({ rooms: {}, world: { order }, endless: { seed: 'scale', frequency: 0.5 } });
/** What would stop the walker lies just beyond their reach, where it still has to be asked about for each room. */
const EVERY_RULE = {
  rooms: {
    ...FAR_KEYS.rooms,
    Effffffff: { standFor: 2 },
    Wffffffff: { teleport: 'Wfffffffff' },
    Sffffffff: { closesAt: 1 },
  },
  world: { wormholes: [['Efffffff:E', 'Wfffffff:E']] },
  walls: ['Nffffffff:E'],
  locks: [{ doorway: 'Nfffffff:E', openedBy: 'Slfffffffffff' }],
  doors: 'all',
  timeLimit: 3600,
  pursuer: { speed: 0.05, headStart: 1 },
};

const CASES = [
  ['Order 3, garden', garden(tiling(3))],
  ['Order 4, garden', garden(tiling(4))],
  ['Order 5, rooms', FAR_KEYS],
  ['Order 7, garden', garden({ ...FAR_KEYS, world: { order: 7 } })],
  ['Order 12, endless, garden', garden({ ...ENDLESS, world: { order: 12 } })],
  ['Every rule, garden', garden(EVERY_RULE)],
  ['Endless, the map by sight, garden', garden({ ...ENDLESS, map: 'sight' })],
  ['5×5, garden', garden({ ...FAR_KEYS, ...square(5) })],
  ['9×9, rooms', { ...FAR_KEYS, ...square(9) }],
  ['9×9, endless, garden', garden({ ...ENDLESS, ...square(9) })],
  ['Desktop, rooms', FAR_KEYS, 'desktop'],
  ['Desktop, 9×9, order 6, garden', garden({ ...FAR_KEYS, ...square(9), world: { order: 6 } }), 'desktop'],
];

export const benchScale = () =>
  withPages(async (open) => {
    for (const [name, level, display] of CASES) {
      const { page, close, checkWalking } = await open(level, { display });
      const next = wanderer(name, level.floor?.columns, FRAMES_PER_CELL);
      // This also sets the desktop walking.
      await page.evaluate(timeFrames, { poses: [] });
      const { draws, triangles } = await page.evaluate(countFrames, { poses: next(CELLS.warmUp) });
      const poses = next(CELLS.timed);
      const costs = await page.evaluate(timeFrames, { poses, isPaced: false });
      const isCrossing = crossings(poses);
      const worstMs = median(display ? costs : costs.filter((_, frame) => isCrossing[frame]));
      checkWalking(name);
      const doorway = display ? '' : `, ${worstMs.toFixed(2)} at a doorway`;
      const drawn = `${draws} draws, ${(triangles / 1e6).toFixed(2)} M triangles`;
      report(
        name,
        `${median(costs).toFixed(2)} ms${doorway}; ${drawn}`,
        `${BUDGET_MS} ms`,
        worstMs <= BUDGET_MS,
      );
      await close();
    }
  });
