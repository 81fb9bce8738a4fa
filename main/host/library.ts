import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../../shared/input-error';
import type { LibraryEntry, PlayableLevel } from '../../shared/protocol/console';
import type { Fitting } from '../../shared/station/obstacles';
import { listLibrary, type LibraryFile } from '../document-folder';
import type { JobThread } from './job-thread';
import type { JOBS } from './jobs/jobs';

const LONGEST_WAIT_MS = 1000;

type Inspect = (typeof JOBS)['inspectLevel'];

/** The levels that the console offers: the user's own, then the shipped ones. */
export class Library {
  private readonly files = new Map<string, LibraryFile>();
  private readonly inspections = new Map<string, { version: string; result: ReturnType<Inspect> }>();
  private lull: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folders: { own: string; shipped: string },
    /** A level that someone is waiting to walk does not queue behind the checks of the others. */
    private readonly threads: { idle: JobThread; urgent: JobThread },
  ) {}

  async list(): Promise<LibraryEntry[]> {
    const files = await listLibrary(this.folders);
    for (const file of files) this.files.set(file.id, file);
    return files.map(({ id, fileName, isShipped }) => ({ id, fileName, isShipped }));
  }

  async find(id: string): Promise<LibraryFile> {
    if (!this.files.has(id)) await this.list();
    const file = this.files.get(id);
    if (!file) throw new InputError('That level is not in the library.');
    return file;
  }

  /** Drawing every level keeps a core and the console busy, so that waits a moment for work that someone is waiting on. */
  giveWayTo(work: Promise<unknown>): void {
    this.lull = Promise.race([Promise.allSettled([work]), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
  }

  /** Reads the file again if it, or the real floor, has changed. */
  async inspect(id: string, fitting: Fitting, thread = this.threads.idle): ReturnType<Inspect> {
    // The first is the one that the console shows.
    if (thread === this.threads.idle && this.inspections.size > 0) await this.lull;
    const { path } = await this.find(id);
    const key = `${id} ${fitting.cellSizeM}`;
    const version = await stat(path).then(
      ({ ctimeMs, size }) => `${ctimeMs} ${size} ${JSON.stringify(fitting.obstacles)}`,
      () => 'missing',
    );
    let inspection = this.inspections.get(key);
    if (inspection?.version !== version) {
      inspection = { version, result: thread.run((jobs) => jobs.inspectLevel(path, fitting)) };
      this.inspections.set(key, inspection);
    }
    return inspection.result.catch((error: unknown) => {
      this.inspections.delete(key);
      return { problem: `${path}: ${messageOf(error)}` };
    });
  }

  async load(id: string, fitting: Fitting): Promise<PlayableLevel> {
    const { playable, problem } = await this.inspect(id, fitting, this.threads.urgent);
    if (!playable) throw new InputError(problem);
    return playable;
  }
}
