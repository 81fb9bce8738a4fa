import { mkdir, open, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Plan } from '../../shared/run/plan';
import { MOTION_FIELDS, type JournalEvent, type MotionRow } from '../../shared/run/records';
import { explainFileError } from '../file-error';
import { noteChecksum } from './checksums';
import { EVENTS_FILE, MOTION_FILE, PLAN_FILE, TOKEN_FILE } from './layout';
import { LogFile } from './log-file';
import { readEvents, readMotion } from './reader';

const RETRY_MS = 500;

/** A flushed file can still lose its name in a power cut. Not every system can flush a folder. */
async function flushNames(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** The records waiting for one of the two files. */
class Stream {
  private readonly waiting: string[] = [];
  private readonly lastSeqByEpoch = new Map<number, number>();

  constructor(private readonly file: LogFile) {}

  /** Whether the record is new. A page sends again whatever it has not heard is saved. */
  admit(epoch: number, seq: number): boolean {
    if (seq <= (this.lastSeqByEpoch.get(epoch) ?? -1)) return false;
    this.lastSeqByEpoch.set(epoch, seq);
    return true;
  }

  add(line: string): void {
    this.waiting.push(line);
  }

  /** A job that saves the lines that are waiting now, and none that come later. */
  snapshot(): () => Promise<void> {
    const lines = this.waiting.slice();
    return async () => {
      await this.file.append(lines);
      this.waiting.splice(0, lines.length);
    };
  }
}

/** Writes one run's folder. Each record goes in once, however often it is given. */
export class Journal {
  /** Told why the disk refuses, on each try, and told `''` once it has taken everything. */
  onTrouble: (cause: string) => void = () => undefined;
  private lastSave: Promise<void> = Promise.resolve();
  private isClosing = false;

  private constructor(
    private readonly folder: string,
    private readonly events: Stream,
    private readonly motion: Stream,
  ) {}

  /** The folder appears whole or not at all. */
  static async create(folder: string, plan: Plan, tokenHash: string): Promise<void> {
    const draft = join(dirname(folder), `.${basename(folder)}`);
    // A data folder that has gone, as with its drive, must not be made anew somewhere else.
    await mkdir(draft);
    const contents = {
      [PLAN_FILE]: `${JSON.stringify(plan, null, 2)}\n`,
      [EVENTS_FILE]: '',
      [MOTION_FILE]: `${MOTION_FIELDS.join()}\n`,
      [TOKEN_FILE]: tokenHash,
    };
    for (const [name, text] of Object.entries(contents))
      await writeFile(join(draft, name), text, { flush: true });
    await noteChecksum(draft, PLAN_FILE);
    await flushNames(draft);
    await rename(draft, folder);
    await flushNames(dirname(folder));
  }

  static async open(folder: string, plan: Plan): Promise<{ journal: Journal; past: JournalEvent[] }> {
    const events = new Stream(await LogFile.open(join(folder, EVENTS_FILE)));
    const motion = new Stream(await LogFile.open(join(folder, MOTION_FILE)));
    // Damage is no reason to turn new records away. The export reports it.
    const past = await readEvents(folder, plan, () => undefined);
    for (const { epoch, seq } of past) events.admit(epoch, seq);
    for await (const rows of readMotion(folder, () => undefined)) {
      for (const [epoch, seq] of rows) motion.admit(epoch, seq);
    }
    return { journal: new Journal(folder, events, motion), past };
  }

  /** Resolves, with the events that were new, once everything given so far is on disk. */
  async append(events: readonly JournalEvent[], motion: readonly MotionRow[]): Promise<JournalEvent[]> {
    const fresh = events.filter(({ epoch, seq }) => this.events.admit(epoch, seq));
    for (const event of fresh) this.events.add(JSON.stringify(event));
    for (const row of motion) if (this.motion.admit(row[0], row[1])) this.motion.add(row.join());
    this.lastSave = this.lastSave.then(() => this.save());
    if (fresh.some(({ type }) => type === 'run_ended')) this.lastSave = this.lastSave.then(() => this.seal());
    await this.lastSave;
    return fresh;
  }

  /** Gives a disk that is refusing one last try. What it does not take, the page still holds. */
  async close(): Promise<void> {
    this.isClosing = true;
    await this.lastSave.catch(() => undefined);
  }

  private async seal(): Promise<void> {
    // The records are safe without these, so a disk that refuses now holds nothing up.
    for (const file of [EVENTS_FILE, MOTION_FILE] as const)
      await noteChecksum(this.folder, file).catch(() => undefined);
  }

  private async save(): Promise<void> {
    for (;;) {
      try {
        // Frames first, so that no event is ever on disk without the frames that caused it.
        for (const save of [this.motion.snapshot(), this.events.snapshot()]) await save();
        this.onTrouble('');
        return;
      } catch (error) {
        if (this.isClosing) throw error;
        this.onTrouble(explainFileError(error));
        await sleep(RETRY_MS);
      }
    }
  }
}
