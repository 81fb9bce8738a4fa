import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../shared/input-error';
import type { Repeat } from '../../shared/protocol/console';
import type { Correction } from '../../shared/register/correction';
import { isData } from '../../shared/register/register';
import { RULES_VERSION, RUN_ID } from '../../shared/run/plan';
import { runsFolder } from '../data-folder';
import { explainFileError } from '../file-error';
import { Journal } from '../journal/journal';
import { TOKEN_FILE } from '../journal/layout';
import { newPlan, type RunRequest } from '../journal/new-plan';
import { appendRemark } from '../journal/remarks';
import { readAmended } from '../register/amended';
import { erasedTestOf } from '../register/erased-file';
import { writeWhole } from '../whole-file';
import { LiveRun, type Page } from './live-run';
import { Rehearsal } from './rehearsal';
import { Requests, type Providers } from './requests';
import { hashSecret, makeSecret, matchesHash } from './secrets';

/** What a participant's page says of itself. It has an `epoch` if it has been here before. */
interface Claim {
  readonly run: string;
  readonly token: string;
  readonly epoch?: number;
}

const NOT_A_RUN = 'This address is not that of a run. Start one from the console.';
const UNDER_WAY = 'A run is under way. Stop it before starting another.';
const ROOM_FIELDS = ['alignment', 'obstacles', 'edgeIsWall', 'measuredArea'] as const;

/** The journal cannot be reached just now, which says nothing against the page that asks for it. */
class OutOfReach extends InputError {}

/** The runs that this host has open. */
export class Runs {
  /** The one that the operator watches. */
  current?: LiveRun;
  /** Told whenever the current run, or anything about it, has changed. */
  readonly listeners = new Set<() => void>();
  /** Goes up whenever a run is added, remarked on or erased. */
  revision = 0;
  private readonly open = new Map<string, { tokenHashes: string[]; live: Promise<LiveRun> }>();
  private rehearsal?: Rehearsal;
  private isStarting = false;

  constructor(
    private readonly data: string,
    private readonly providers: Providers,
    private readonly origin: string,
  ) {}

  /** The plan is on disk before any page can begin. No other run starts while `prepare` works. */
  start(prepare: () => Promise<RunRequest>): Promise<LiveRun> {
    return this.takeInHand(async () => {
      const plan = newPlan(await prepare());
      const token = makeSecret();
      await Journal.create(this.folderOf(plan.run), plan, hashSecret(token)).catch((error: unknown) => {
        throw new InputError(`The run cannot be saved in ${this.data}: ${explainFileError(error)}.`);
      });
      return this.find(plan.run, token);
    });
  }

  /** Takes up a run that was interrupted or stopped, at its first trial that is not done, or at one to `repeat`. */
  resume(run: string, repeat?: Repeat): Promise<LiveRun> {
    return this.takeInHand(async () => {
      const folder = this.folderOf(run);
      await this.checkResumable(folder);
      const live = await (this.open.get(run)?.live ?? this.addToken(run));
      if (repeat) {
        const { number, useSpare, reason } = repeat;
        if (!live.watch.isOver || number > live.plan.trials.length || !live.progress.agenda.isDone(number))
          throw new InputError(`Trial ${number} cannot be repeated from here. Resume the run first.`);
        await appendRemark(folder, {
          type: 'note',
          trial: number,
          text: `Repeated after the run's end. ${reason}`,
        });
        await live.reopenAt(number, useSpare);
      }
      if (live.watch.isAllDone) throw new InputError('This run has no trial left.');
      if (live.watch.isOver) {
        await appendRemark(folder, { type: 'note', text: 'Resumed after it was stopped.' });
        live.reopen();
      }
      return live;
    });
  }

  /** Has a simulated participant take the place of the run's page. */
  rehearse({ watch }: LiveRun): void {
    this.rehearsal = new Rehearsal(watch.address);
    watch.pace = this.rehearsal.pace;
  }

  paceRehearsal(pace: number): void {
    const { current, rehearsal } = this;
    if (!rehearsal || current?.plan.runKind !== 'simulated') throw new InputError('This is no rehearsal.');
    current.watch.pace = rehearsal.pace = pace;
    this.onChange();
  }

  /** Lets go of this participant's runs, so that nothing writes to their folders or shows their code again. */
  async forget(code: string): Promise<void> {
    const isTheirs = ({ plan }: LiveRun): boolean => plan.participant.toLowerCase() === code.toLowerCase();
    if (this.isStarting) throw new InputError('A run is starting. Try again in a moment.');
    if (this.current && isTheirs(this.current)) {
      if (this.isBusy) throw new InputError(`${code} has a run under way. Stop it first.`);
      this.current = undefined;
    }
    for (const [run, entry] of this.open) {
      const live = await entry.live.catch(() => undefined);
      if (!live || !isTheirs(live)) continue;
      this.open.delete(run);
      await live.close('This run has been erased.');
    }
  }

  /** Shows a run that is open under the code that it has been given since. */
  async rename({ run, participant, visit }: Correction): Promise<void> {
    const live = await this.open.get(run)?.live.catch(() => undefined);
    if (live) live.plan = { ...live.plan, participant, visit };
  }

  revise(): void {
    this.revision++;
    this.onChange();
  }

  async admit(page: Page, { run, token, epoch }: Claim): Promise<void> {
    let live: LiveRun;
    try {
      live = await this.find(run, token);
    } catch (error) {
      // A refusal would end a page that may hold the only copy of its records.
      if (!(error instanceof OutOfReach) || epoch === undefined) throw error;
      page.putOff();
      return;
    }
    if (!this.current || (!this.isBusy && !live.watch.isOver)) this.current = live;
    this.onChange();
    // Nobody would be watching it, or able to pause it.
    if (epoch === undefined && live !== this.current && !live.watch.isOver)
      throw new InputError('Another run is under way.');
    await live.admit(page, epoch);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.open.values()].map(async ({ live }) => (await live).close()));
  }

  private onChange(): void {
    for (const listener of this.listeners) listener();
  }

  private get isBusy(): boolean {
    return this.current?.watch.isOver === false;
  }

  private folderOf(run: string): string {
    return join(runsFolder(this.data), run);
  }

  private async takeInHand(obtain: () => Promise<LiveRun>): Promise<LiveRun> {
    const { current } = this;
    const givesWay = current?.plan.purpose === 'test_play';
    if (givesWay) current.command('stop');
    if (this.isStarting || (this.isBusy && !givesWay)) throw new InputError(UNDER_WAY);
    this.isStarting = true;
    try {
      const live = await obtain();
      // A page that outlived the last host may have come back meanwhile, with someone in its headset.
      if (this.isBusy && this.current !== current && this.current !== live) throw new InputError(UNDER_WAY);
      this.current = live;
      this.revise();
      return live;
    } finally {
      this.isStarting = false;
    }
  }

  private async checkResumable(folder: string): Promise<void> {
    const { plan, exclusion } = await readAmended(folder);
    if (!isData(plan)) throw new InputError('Such a run is started anew.');
    const isErased = await erasedTestOf(this.data);
    if (isErased(plan.run)) throw new InputError('This run has been erased.');
    if (plan.rulesVersion !== RULES_VERSION)
      throw new InputError('Another version of Holonomy began this run. Start a further visit instead.');
    if (exclusion !== undefined)
      throw new InputError(`${plan.participant} is excluded from this study. Include them again first.`);
    // The plan's levels, and the walls that guard the participant, were laid out for the room as it was.
    const now = await this.providers.stationFile.read();
    const hasMoved = ROOM_FIELDS.some((field) => !isDeepStrictEqual(now[field], plan.station[field]));
    if (plan.display === 'headset' && hasMoved)
      throw new InputError(
        "The station's alignment, obstacles or walls have changed since this run began, so it is not safe to resume. Start a further visit instead.",
      );
  }

  /** Only hashes are kept, so a new window needs a new token. The old ones stay good for a page with a backlog. */
  private async addToken(run: string): Promise<LiveRun> {
    const token = makeSecret();
    const hashes = [...(await this.readTokenHashes(run).catch(() => [])), hashSecret(token)];
    await writeWhole(join(this.folderOf(run), TOKEN_FILE), hashes.join('\n'));
    this.open.get(run)?.tokenHashes.push(hashSecret(token));
    return this.find(run, token);
  }

  private async readTokenHashes(run: string): Promise<string[]> {
    return (await readFile(join(this.folderOf(run), TOKEN_FILE), 'utf8')).split(/\s+/);
  }

  /** The run that this token opens, read back from disk if the host has restarted since it began. */
  private async find(run: string, token: string): Promise<LiveRun> {
    if (!RUN_ID.test(run)) throw new InputError(NOT_A_RUN);
    const tokenHashes =
      this.open.get(run)?.tokenHashes ??
      (await this.readTokenHashes(run).catch(() => {
        throw new OutOfReach(NOT_A_RUN);
      }));
    if (!tokenHashes.some((hash) => matchesHash(token, hash))) throw new InputError(NOT_A_RUN);
    const entry = this.open.get(run) ?? { tokenHashes, live: this.load(run, token) };
    this.open.set(run, entry);
    return entry.live.catch((error: unknown) => {
      this.open.delete(run);
      throw new OutOfReach(`The run's journal cannot be opened: ${explainFileError(error)}`);
    });
  }

  private async load(run: string, token: string): Promise<LiveRun> {
    const { plan } = await readAmended(this.folderOf(run));
    const { journal, past } = await Journal.open(this.folderOf(run), plan);
    const address = `${this.origin}/participant.html#${new URLSearchParams({ run, token }).toString()}`;
    return new LiveRun(plan, address, journal, past, new Requests(plan, this.providers), () =>
      this.onChange(),
    );
  }
}
