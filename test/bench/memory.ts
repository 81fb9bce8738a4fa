import { EVERY_CUE } from '../support/every-cue';
import { eventually } from '../support/host';
import { report } from './measure';
import { FAR_KEYS, withPages } from './pages';
import { countFrames, lap, wanderer } from './walk';

/** Few frames a second, so that two hours pass in seconds. A leak of one object a frame would still show. */
const FRAME_MS = 200;
const FRAMES_PER_MINUTE = 60_000 / FRAME_MS;
/** Half a metre a second. */
const FRAMES_PER_CELL = 10;
const FLAT_MB = 1;

/** Runs in the page: keeps what the host and the page last told each other. */
function watchSocket() {
  const { send } = WebSocket.prototype;
  const seen = (window.seen = { sentSeq: 0, savedSeq: 0, tally: undefined });
  const hear = ({ data }) => data.includes('"saved"') && (seen.savedSeq = JSON.parse(data).seq);
  WebSocket.prototype.send = function (text) {
    const { events = [], motion = [] } = JSON.parse(text);
    seen.sentSeq = Math.max(seen.sentSeq, events.at(-1)?.seq ?? 0, motion.at(-1)?.[1] ?? 0);
    seen.tally = events.findLast(({ tally }) => tally)?.tally ?? seen.tally;
    this.addEventListener('message', hear);
    send.call(this, text);
  };
}

/** The page's heap and typed arrays after a full collection, once the host has saved all that was sent. */
async function weigh({ page, devtools }) {
  await eventually(() => page.evaluate(() => window.seen.savedSeq >= window.seen.sentSeq));
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const tally = await page.evaluate(() => window.seen.tally);
  return { megabytes: (usedSize + backingStorageSize) / 1e6, ...tally };
}

async function walkTwoHours(open, level, nextMinute) {
  const opened = await open(level, { preludes: [watchSocket] });
  const walk = async (minutes) => {
    for (let minute = 0; minute < minutes; minute++)
      await opened.page.evaluate(countFrames, { poses: nextMinute(), frameMs: FRAME_MS });
    return weigh(opened);
  };
  // Compiled code counts too, and most of it comes in the first quarter of an hour.
  const [early, late] = [await walk(15), await walk(105)];
  if (late.elapsedUs < 7100e6) throw new Error(`The trial ran for only ${late.elapsedUs / 1e6} s.`);
  await opened.close();
  const growth = {
    megabytes: late.megabytes - early.megabytes,
    rooms: late.roomsVisited - early.roomsVisited,
  };
  return { ...growth, span: `${early.megabytes.toFixed(1)} to ${late.megabytes.toFixed(1)} MB` };
}

export const benchMemory = () =>
  withPages(async (open) => {
    const garden = { ...FAR_KEYS, settings: EVERY_CUE };
    const laps = Array.from({ length: 10 }, () => lap(FRAMES_PER_MINUTE / 10)).flat();
    const round = await walkTwoHours(open, garden, () => laps);
    report('Garden, round one pillar', round.span, `${FLAT_MB} MB more`, round.megabytes <= FLAT_MB);
    for (const [look, level] of Object.entries({ Rooms: FAR_KEYS, Garden: garden })) {
      const next = wanderer('memory', 3, FRAMES_PER_CELL);
      const { span, megabytes, rooms } = await walkTwoHours(open, level, () =>
        next(FRAMES_PER_MINUTE / FRAMES_PER_CELL),
      );
      report(
        `${look}, ever onwards`,
        `${span}: ${((1000 * megabytes) / rooms).toFixed(0)} kB for each of ${rooms} new rooms`,
      );
    }
  });
