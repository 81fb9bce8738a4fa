import { randomUUID } from 'node:crypto';
import { InputError } from '../../shared/input-error';
import type { Watch } from '../../shared/protocol/console';
import {
  fromParticipantSchema,
  type FromParticipant,
  type ToParticipant,
} from '../../shared/protocol/participant';
import type { Plan } from '../../shared/run/plan';
import type { Command, JournalEvent } from '../../shared/run/records';
import type { Journal } from '../journal/journal';
import { isSoundBatch } from './batch';
import type { Peer } from './peer';

const WATCHED_EVENTS = 40;
const PHASES = new Set(['trial_started', 'paused', 'wall_crossed', 'resumed', 'trial_ended']);

export type Page = Peer<ToParticipant>;

/** The host's side of a run. The page owns the run; this saves its records and passes on commands. */
export class LiveRun {
  readonly watch: Watch;
  private page?: Page;
  private newestEpoch = 0;
  private nextTrial = 1;
  private isStopped = false;
  private isEndSaved = false;
  /** Sent again to a page that comes back, until the journal shows that they were obeyed. */
  private readonly unobeyed = new Map<string, Command>();

  constructor(
    readonly plan: Plan,
    address: string,
    private readonly journal: Journal,
    past: readonly JournalEvent[],
    private readonly onChange: () => void,
  ) {
    this.watch = {
      address,
      isConnected: false,
      isOver: false,
      isHeld: false,
      notice: '',
      diskTrouble: '',
      savedRecords: 0,
      events: [],
    };
    for (const event of past) this.note(event);
    journal.onTrouble = (cause) => {
      if (cause === this.watch.diskTrouble) return;
      if (cause) this.command('pause');
      this.watch.diskTrouble = cause;
      onChange();
    };
  }

  /** A page with no `epoch` has just been opened, and gets a new one. */
  async admit(page: Page, claimedEpoch: number | undefined): Promise<void> {
    let epoch = claimedEpoch;
    if (epoch === undefined) {
      if (this.watch.isOver || this.nextTrial > this.plan.trials.length)
        throw new InputError('This run is over.');
      if (this.page?.isOpen) throw new InputError('This run is already open in another window.');
      epoch = ++this.newestEpoch;
    } else if (!Number.isInteger(epoch) || epoch < 1 || epoch > this.newestEpoch) {
      throw new InputError('This window does not belong to the run.');
    }
    if (epoch === this.newestEpoch) this.page = page;
    if (claimedEpoch === undefined) {
      await this.journal.append([{ epoch, seq: 0, timeUs: 0, type: 'epoch_opened' }], []);
      page.send({ type: 'welcome', plan: this.plan, epoch, trial: this.nextTrial });
    }
    page.listen(
      fromParticipantSchema,
      (message) => this.receive(page, epoch, message),
      () => this.noteConnection(),
    );
    // An older page may deliver what it recorded, but must not go on.
    if (page !== this.page) page.send({ type: 'command', id: 'superseded', command: 'stop' });
    else for (const [id, command] of this.unobeyed) page.send({ type: 'command', id, command });
    this.noteConnection();
  }

  command(command: Command): void {
    if (this.watch.isOver) return;
    if (command === 'resume' && this.watch.diskTrouble)
      throw new InputError('The data is not reaching the disk yet.');
    const id = randomUUID();
    this.unobeyed.set(id, command);
    this.page?.send({ type: 'command', id, command });
    this.isStopped ||= command === 'stop';
    this.noteConnection();
  }

  close(): Promise<void> {
    return this.journal.close();
  }

  private receive(page: Page, epoch: number, message: FromParticipant): void {
    if (message.type === 'notice') {
      if (page === this.page) this.watch.notice = message.text;
      this.onChange();
      return;
    }
    const { events, motion } = message;
    if (!isSoundBatch(message, this.plan, epoch)) {
      page.refuse('This window sent records that do not fit its run.');
      return;
    }
    const seq = Math.max(events.at(-1)?.seq ?? 0, motion.at(-1)?.[1] ?? 0);
    this.journal.append(events, motion).then(
      (fresh) => {
        page.send({ type: 'saved', seq });
        for (const event of fresh) this.note(event);
        if (page === this.page)
          Object.assign(this.watch, { savedRecords: seq, head: motion.at(-1) ?? this.watch.head });
        this.onChange();
      },
      // The host is closing. The page has heard of no save, so it keeps the records for the next.
      () => undefined,
    );
  }

  private note(event: JournalEvent): void {
    const { watch } = this;
    this.newestEpoch = Math.max(this.newestEpoch, event.epoch);
    if (event.epoch < this.newestEpoch) return;
    if (event.type === 'command') {
      this.unobeyed.delete(event.id);
      watch.isHeld = event.command === 'pause';
    }
    if (PHASES.has(event.type)) watch.phase = event;
    if (event.type === 'trial_ended') this.nextTrial = event.trial + 1;
    if (event.type === 'run_ended') watch.isOver = this.isEndSaved = true;
    if (event.type === 'clock') Object.assign(watch, { tally: undefined, phase: undefined, isHeld: false });
    if ('tally' in event) watch.tally = event.tally;
    if (event.type !== 'heartbeat') watch.events = [...watch.events.slice(1 - WATCHED_EVENTS), event];
  }

  private noteConnection(): void {
    this.watch.isConnected = this.page?.isOpen ?? false;
    if (this.isStopped && !this.watch.isConnected && !this.watch.isOver) {
      this.watch.isOver = true;
      // It fails only if the host is closing.
      this.saveEnd().catch(() => undefined);
    }
    this.onChange();
  }

  /** With no page to obey a stop, the host ends the run in an epoch of its own, so that no restart revives it. */
  private async saveEnd(): Promise<void> {
    // The page's own last words may still be on their way to the disk.
    await this.journal.append([], []);
    if (this.isEndSaved || this.page?.isOpen) return;
    const stamp = { epoch: ++this.newestEpoch, timeUs: 0 };
    await this.journal.append(
      [
        { ...stamp, seq: 0, type: 'epoch_opened' },
        { ...stamp, seq: 1, type: 'run_ended' },
      ],
      [],
    );
  }
}
