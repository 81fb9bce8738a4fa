import type { TObject } from '@sinclair/typebox';
import Ajv, { type ValidateFunction } from 'ajv';
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { checkShape } from '../../shared/document/shape';
import { InputError, messageOf } from '../../shared/input-error';
import { JOURNAL_FORMAT, planSchema, type Plan } from '../../shared/run/plan';
import {
  journalEventSchema,
  MOTION_FIELDS,
  type JournalEvent,
  type MotionRow,
} from '../../shared/run/records';
import { findPlanned, isAddition, type Addition } from '../../shared/tables/planned';
import { US_PER_S } from '../../shared/tracking/sample';
import { runsFolder } from '../data-folder';
import { explainFileError } from '../file-error';
import { EVENTS_FILE, MOTION_FILE, PLAN_FILE } from './layout';
import { isWholeObject } from './log-file';

/** Told of each line that cannot be read. The rest of the file still is. */
export type OnDamage = (message: string) => void;

const ajv = new Ajv({ validateSchema: false, meta: false, code: { optimize: false } });
// One check for all the types is slow to compile, and too long for the engine to optimise.
const checksByType = new Map<unknown, { schema: TObject; check?: ValidateFunction }>(
  (journalEventSchema.anyOf as TObject[]).map((schema) => [schema.properties.type.const, { schema }]),
);

function isEvent(value: unknown): value is JournalEvent {
  const known = checksByType.get((value as { type?: unknown } | null)?.type);
  return known !== undefined && (known.check ??= ajv.compile(known.schema))(value);
}

/** Frames reach the disk just before their events, so a crash can part them by this much. */
export const LONGEST_TAIL_US = 2 * US_PER_S;

const PLANS_AT_ONCE = 32;
const CHUNK_BYTES = 1 << 19;
const MOTION_LINE = new RegExp(`^(\\d+,){3}[0-2](,-?\\d+){${MOTION_FIELDS.length - 4}}$`);

/** Whether the row could be read back, once written. */
export function isReadableFrame(row: MotionRow): boolean {
  return MOTION_LINE.test(row.join());
}

export interface StoredRun {
  readonly folder: string;
  readonly plan: Plan;
}

/** Every journal in the folder that is data, copies and all, by the name of its folder. */
export async function listJournals(data: string, onDamage: OnDamage): Promise<StoredRun[]> {
  const entries = await readdir(runsFolder(data), { withFileTypes: true }).catch((error: unknown) => {
    throw new InputError(
      `${data} is not a Holonomy data folder: ${runsFolder(data)}: ${explainFileError(error)}`,
    );
  });
  const names = entries
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => name);
  const journals: StoredRun[] = [];
  const folders = names.sort().map((name) => join(runsFolder(data), name));
  for (let first = 0; first < folders.length; first += PLANS_AT_ONCE) {
    const some = folders.slice(first, first + PLANS_AT_ONCE);
    const reads = some.map(async (folder) => ({ folder, plan: await readPlan(folder) }));
    for (const read of await Promise.allSettled(reads)) {
      if (read.status === 'rejected') onDamage(messageOf(read.reason));
      else if (read.value.plan.mode !== 'align' && !read.value.plan.purpose) journals.push(read.value);
    }
  }
  return journals;
}

export function byAge({ plan: one }: StoredRun, { plan: other }: StoredRun): number {
  return Date.parse(one.createdUtc) - Date.parse(other.createdUtc) || (one.run < other.run ? -1 : 1);
}

/** Oldest first. A folder that has been copied counts once, and a run that is no data not at all. */
export async function listRuns(data: string, onDamage: OnDamage): Promise<StoredRun[]> {
  const runs = new Map<string, StoredRun>();
  for (const journal of await listJournals(data, onDamage)) {
    const { run } = journal.plan;
    // The host writes only to the folder that bears the run's own name, so that one is the fullest.
    if (!runs.has(run) || basename(journal.folder) === run) runs.set(run, journal);
  }
  return [...runs.values()].sort(byAge);
}

export async function readPlan(folder: string): Promise<Plan> {
  const path = join(folder, PLAN_FILE);
  try {
    const plan: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)));
    if (Number((plan as Partial<Plan> | null)?.journalFormat) > JOURNAL_FORMAT) {
      throw new InputError('a later version of Holonomy wrote this journal');
    }
    checkShape(planSchema, plan);
    return plan;
  } catch (error) {
    throw new InputError(`${path}: ${explainFileError(error)}`);
  }
}

/** Reads the lines of one `events.jsonl` in turn, and throws at one that is no new event of its run. */
export class EventParser {
  /** The numbers met so far, by epoch. */
  readonly seqs = new Map<number, Set<number>>();
  private readonly additions: Addition[] = [];

  constructor(private readonly plan: Plan) {}

  readonly parse = (line: string): JournalEvent => {
    const event: unknown = JSON.parse(line);
    if (!isEvent(event) || ('trial' in event && !findPlanned(this.plan, this.additions, event)))
      throw new Error('not an event');
    this.admit(event.epoch, event.seq);
    if (isAddition(event)) this.additions.push(event);
    return event;
  };

  /** Returns how many events the epoch has had. */
  admit(epoch: number, seq: number): number {
    let seqs = this.seqs.get(epoch);
    if (!seqs) this.seqs.set(epoch, (seqs = new Set()));
    if (seqs.has(seq)) throw new Error('an event for the second time');
    return seqs.add(seq).size;
  }
}

export async function readEvents(folder: string, plan: Plan, onDamage: OnDamage): Promise<JournalEvent[]> {
  const events: JournalEvent[] = [];
  const { parse } = new EventParser(plan);
  for await (const batch of readRecords(join(folder, EVENTS_FILE), 0, parse, onDamage)) events.push(...batch);
  return events;
}

/** Whether the frames can be read by their places in a line. If not, it reports why. */
export function hasMotionHeading(path: string, onDamage: OnDamage): boolean {
  try {
    const start = withFile(path, (file) => piece.subarray(0, readSync(file, piece, 0, 1024, 0)));
    if (new TextDecoder().decode(start).split(/\r?\n/)[0] === MOTION_FIELDS.join()) return true;
    onDamage(`${path}:1: this is not the heading that Holonomy wrote; has a spreadsheet saved the file?`);
  } catch (error) {
    onDamage(`${path}: ${explainFileError(error)}`);
  }
  return false;
}

export async function* readMotion(folder: string, onDamage: OnDamage): AsyncGenerator<MotionRow[]> {
  const path = join(folder, MOTION_FILE);
  const parse = (line: string): MotionRow => {
    if (!MOTION_LINE.test(line)) throw new Error('not a frame');
    return line.split(',').map(Number);
  };
  if (hasMotionHeading(path, onDamage)) yield* readRecords(path, 1, parse, onDamage);
}

/** Reports lines that follow one another as one stretch, so that a ruined file is not a million messages. */
export class DamagedLines {
  private first = 0;
  private last = 0;

  constructor(
    private readonly path: string,
    private readonly onDamage: OnDamage,
  ) {}

  add(lineNumber: number): void {
    if (lineNumber > this.last + 1) this.flush();
    this.first ||= lineNumber;
    this.last = lineNumber;
  }

  flush(): void {
    const { path, first, last } = this;
    if (first === 0) return;
    this.first = 0;
    this.onDamage(
      first === last
        ? `${path}:${first}: this line is damaged`
        : `${path}:${first}-${last}: these lines are damaged`,
    );
  }
}

/** Parses a file's lines as its text comes. Blank ones are passed over. */
class LineParser<Item> {
  readonly damaged: DamagedLines;
  private lineNumber = 0;
  private unfinished = '';

  constructor(
    path: string,
    private readonly headerLines: number,
    private readonly parse: (line: string, lineNumber: number) => Item,
    onDamage: OnDamage,
  ) {
    this.damaged = new DamagedLines(path, onDamage);
  }

  take(chunk: string): Item[] {
    const lines = chunk.split('\n');
    lines[0] = this.unfinished + lines[0];
    if (this.lineNumber === 0) lines[0] = lines[0].replace(/^\uFEFF/, '');
    this.unfinished = lines.pop() ?? '';
    const items: Item[] = [];
    for (const line of lines) {
      try {
        if (++this.lineNumber > this.headerLines && line !== '' && line !== '\r')
          items.push(this.parse(line.endsWith('\r') ? line.slice(0, -1) : line, this.lineNumber));
      } catch {
        this.damaged.add(this.lineNumber);
      }
    }
    return items;
  }

  /** A last line with no end was torn by a crash or is being written now, unless an editor has dropped just its end. */
  finish(): Item[] {
    const isCrammed = this.unfinished.trim().includes('\r');
    return isCrammed || isWholeObject(this.unfinished) ? this.take('\n') : [];
  }
}

export async function* readRecords<Item>(
  path: string,
  headerLines: number,
  parse: (line: string, lineNumber: number) => Item,
  onDamage: OnDamage,
): AsyncGenerator<Item[]> {
  const parser = new LineParser(path, headerLines, parse, onDamage);
  try {
    const chunks = createReadStream(path, { encoding: 'utf8', highWaterMark: CHUNK_BYTES });
    for await (const chunk of chunks as AsyncIterable<string>) yield parser.take(chunk);
    yield parser.finish();
  } catch (error) {
    onDamage(`${path}: ${explainFileError(error)}`);
  } finally {
    parser.damaged.flush();
  }
}

/** Small enough for its text to stay in the processor's cache. */
const piece = Buffer.alloc(1 << 16);

/** A file without a stream's cost, for a thread that may be held up. Each piece holds until the next is asked for. */
export function* piecesOf(path: string): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (let count; (count = readSync(file, piece)) > 0;) yield piece.subarray(0, count);
  } finally {
    closeSync(file);
  }
}

/** As `readRecords`, but at one go. */
export function scanLines(
  path: string,
  onLine: (line: string, lineNumber: number) => void,
  onDamage: OnDamage,
): void {
  const parser = new LineParser(path, 0, onLine, onDamage);
  const decoder = new StringDecoder();
  try {
    for (const bytes of piecesOf(path)) parser.take(decoder.write(bytes));
    parser.finish();
  } catch (error) {
    onDamage(`${path}: ${explainFileError(error)}`);
  }
  parser.damaged.flush();
}

export function withFile<Result>(path: string, use: (file: number) => Result): Result {
  const file = openSync(path, 'r');
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}
