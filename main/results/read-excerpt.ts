import { InputError } from '../../shared/input-error';
import { FRAMES_PER_PAGE, type Excerpt } from '../../shared/results/recording';
import { Agenda } from '../../shared/run/agenda';
import { MOTION_FIELDS } from '../../shared/run/records';
import { findAttempts, hasBegun, inOrder } from '../../shared/tables/attempts';
import { EPOCH, scanFrames, SEQ } from '../export/frames';
import { readEvents } from '../journal/reader';
import { readAmended } from '../register/amended';

const WIDTH = MOTION_FIELDS.length;

/** Only reads, so it is safe during a run. */
export async function readExcerpt(
  folder: string,
  trial: number,
  attempt: number,
): Promise<{ excerpt: Excerpt; pages: Float64Array[] }> {
  const damage: string[] = [];
  const onDamage = (message: string): void => void damage.push(message);
  const { plan } = await readAmended(folder);
  const all = inOrder(await readEvents(folder, plan, onDamage));
  const found = findAttempts(plan, all).find((one) => one.trial === trial && one.attempt === attempt);
  if (!found) throw new InputError(`This run has no attempt ${attempt} at trial ${trial}.`);
  const [{ epoch, seq: firstSeq }] = found.events;
  const own = all.filter((event) => event.epoch === epoch);
  const last = found.events[found.events.length - 1];
  // With no end on record, it went on until its page was lost or the next trial was set up.
  const endSeq =
    last.type === 'trial_ended'
      ? last.seq
      : (own.find((event) => event.seq > last.seq && 'tally' in event)?.seq ?? Infinity);

  const pages: Float64Array[] = [];
  let frames = 0;
  const keep = (frame: Float64Array): void => {
    if (frame[EPOCH] !== epoch || frame[SEQ] > endSeq || !hasBegun(found)) return;
    // The last frame before its first event is the one that began it.
    if (frame[SEQ] < firstSeq) frames = 0;
    const page = (pages[Math.floor(frames / FRAMES_PER_PAGE)] ??= new Float64Array(FRAMES_PER_PAGE * WIDTH));
    page.set(frame, (frames++ % FRAMES_PER_PAGE) * WIDTH);
  };
  const seqs = new Map([[epoch, new Set(own.map(({ seq }) => seq))]]);
  const scan = scanFrames({ folder, seqs }, keep, onDamage);
  while (!(await scan.next()).done);

  const earlier = own.filter(({ seq }) => seq < firstSeq);
  const agenda = new Agenda(plan, own.find((event) => event.type === 'clock')?.outset);
  for (const event of earlier) agenda.note(event);
  const excerpt: Excerpt = {
    plan: { ...plan, trials: [], study: undefined },
    planned: { ...found.planned, spares: undefined },
    trial,
    attempt,
    outcome: found.outcome,
    cableTurns: agenda.cableTurns,
    prelude: earlier.filter(({ type }) => type === 'setting_changed'),
    events: own.filter(({ seq }) => seq >= firstSeq && seq <= endSeq),
    frames,
    damage,
  };
  return {
    excerpt,
    pages: pages.map((page, index) =>
      page.subarray(0, Math.max(frames - index * FRAMES_PER_PAGE, 0) * WIDTH),
    ),
  };
}
