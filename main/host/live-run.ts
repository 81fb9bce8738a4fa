import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../../shared/input-error';
import type { Watch } from '../../shared/protocol/console';
import {
  fromParticipantSchema,
  type FromParticipant,
  type ToParticipant,
} from '../../shared/protocol/participant';
import type { Plan } from '../../shared/run/plan';
import type { Command, CommandDetails, JournalEvent, RunEvent } from '../../shared/run/records';
import { isAddition } from '../../shared/tables/planned';
import type { Journal } from '../journal/journal';
import { isSoundBatch } from './batch';
import type { Peer } from './peer';
import { Progress } from './progress';
import type { Request, Requests } from './requests';

export type Page = Peer<ToParticipant>;

/** A page that comes back can be here a moment before its old socket is seen to close. */
const HANDOVER_MS = 2000;
/** These wait for a page that may come later. The others mean the present moment. */
const LASTING = new Set<Command>(['pause', 'alarm', 'stop']);
/** Sent again later, one could lift an alarm that the operator has not seen, and the other mark the wrong spot. */
const SENT_ONCE = new Set<Command>(['resume', 'mark']);
const CALLS_FOR_HELP = new Set<JournalEvent['type']>(['alarm', 'held', 'room_moved']);
/** The console shows what is on disk, but a call for help waits no longer than this for it. */
const CALL_WAITS_MS = 300;

/** The host's side of a run. The page owns the run; this saves its records and passes on commands. */
export class LiveRun {
  readonly progress: Progress;
  readonly watch: Watch;
  private page?: Page;
  private pageClosed?: Promise<void>;
  private readonly pages = new Set<Page>();
  /** Pages up to this epoch were stopped, and stay so though the run has been taken up again. */
  private retiredEpoch = 0;
  private isStopped = false;
  private isEndSaved: boolean;
  /** Sent again to a page that comes back, until the journal shows that they were obeyed. */
  private readonly unobeyed = new Map<string, CommandDetails & { command: Command }>();

  constructor(
    /** Only its code and visit ever change. */
    public plan: Plan,
    address: string,
    private readonly journal: Journal,
    past: readonly JournalEvent[],
    private readonly requests: Requests,
    private readonly onChange: () => void,
  ) {
    this.progress = new Progress(plan, past);
    this.watch = Object.assign(this.progress.watch, { address });
    this.isEndSaved = this.watch.isOver;
    journal.onTrouble = (cause) => {
      if (cause === this.watch.diskTrouble) return;
      if (cause) this.command('pause');
      this.watch.diskTrouble = cause;
      onChange();
    };
  }

  /** A page with no `epoch` has just been opened, and gets a new one. */
  async admit(page: Page, claimedEpoch: number | undefined): Promise<void> {
    const { progress } = this;
    if (claimedEpoch === progress.newestEpoch && this.page?.isOpen)
      await Promise.race([this.pageClosed, sleep(HANDOVER_MS, undefined, { ref: false })]);
    const epoch = claimedEpoch ?? this.openEpoch();
    if (!Number.isInteger(epoch) || epoch < 1 || epoch > progress.newestEpoch)
      throw new InputError('This window does not belong to the run.');
    let onClosed = (): void => undefined;
    if (epoch === progress.newestEpoch && epoch > this.retiredEpoch) {
      // Not refused: if it is the true page after all, it holds records.
      if (this.page?.isOpen) {
        page.putOff();
        return;
      }
      this.page = page;
      this.pageClosed = new Promise((resolve) => (onClosed = resolve));
    }
    this.pages.add(page);
    if (claimedEpoch === undefined) {
      await this.journal.append([{ epoch, seq: 0, timeUs: 0, type: 'epoch_opened' }], []);
      page.send({ type: 'welcome', plan: this.plan, epoch, ...progress.agenda.outset });
    }
    page.listen(
      fromParticipantSchema,
      (message) => this.receive(page, epoch, message),
      () => {
        onClosed();
        this.pages.delete(page);
        // Closing the window is how a test play is left.
        if (this.plan.purpose === 'test_play' && page === this.page) this.command('stop');
        this.noteConnection();
      },
    );
    // An older page may deliver what it recorded, but must not go on.
    if (page !== this.page) page.send({ type: 'command', id: 'superseded', command: 'stop' });
    else for (const [id, order] of this.unobeyed) page.send({ type: 'command', id, ...order });
    this.noteConnection();
  }

  command(command: Command, details: CommandDetails = {}): void {
    if (this.watch.isOver) return;
    if (command === 'resume' && this.watch.diskTrouble)
      throw new InputError('The data is not reaching the disk yet.');
    if (!LASTING.has(command) && !this.page?.isOpen)
      throw new InputError("The participant's window is not connected.");
    const id = randomUUID();
    if (!SENT_ONCE.has(command)) this.unobeyed.set(id, { command, ...details });
    this.page?.send({ type: 'command', id, command, ...details });
    this.isStopped ||= command === 'stop';
    this.noteConnection();
  }

  /** Resolves once the disk has taken all that has come so far, however long it refuses. */
  async whenSaved(): Promise<void> {
    await this.journal.append([], []);
  }

  /** Lets a new page go on with a run that was stopped. */
  reopen(): void {
    this.retiredEpoch = this.progress.newestEpoch;
    this.page = undefined;
    this.isStopped = this.isEndSaved = false;
    this.unobeyed.clear();
    Object.assign(this.watch, { isOver: false, isConnected: false, isLost: false, notice: '' });
  }

  /** Lets a new page do a trial again, in a run that has ended. */
  async reopenAt(number: number, useSpare: boolean): Promise<void> {
    const { agenda } = this.progress;
    const spare = agenda.spareOf(number) + (useSpare && agenda.hasSpare(number) ? 1 : 0);
    this.reopen();
    for (const event of await this.saveInOwnEpoch({ type: 'trial_reopened', number, spare }))
      this.note(event);
  }

  /** With a `reason`, its pages are sent away for good. */
  close(reason?: string): Promise<void> {
    if (reason) for (const page of this.pages) page.refuse(reason);
    return this.journal.close();
  }

  private openEpoch(): number {
    const { watch, progress, unobeyed } = this;
    if (watch.isOver || watch.isAllDone) throw new InputError('This run is over.');
    if (this.page?.isOpen) throw new InputError('This run is already open in another window.');
    for (const [id, { command }] of unobeyed) if (!LASTING.has(command)) unobeyed.delete(id);
    // Opening the window again must not lift an alarm, a hold or a pause.
    if (watch.alarm || watch.held || watch.isHeld)
      unobeyed.set(randomUUID(), { command: watch.alarm ? 'alarm' : 'pause' });
    return ++progress.newestEpoch;
  }

  private receive(page: Page, epoch: number, message: FromParticipant): void {
    if (message.type === 'records') this.save(page, epoch, message);
    else if (page !== this.page) return;
    else if (message.type !== 'notice') void this.serve(page, message);
    else {
      this.watch.notice = message.text;
      this.onChange();
    }
  }

  private save(page: Page, epoch: number, batch: Extract<FromParticipant, { type: 'records' }>): void {
    const { progress } = this;
    const { events, motion } = batch;
    if (!isSoundBatch(batch, this.plan, progress.additions, epoch)) {
      page.refuse('This window sent records that do not fit its run.');
      return;
    }
    progress.additions.push(...events.filter(isAddition));
    const calls = events.filter(({ type }) => CALLS_FOR_HELP.has(type));
    const overdue =
      calls.length > 0 ? setTimeout(() => this.passOn(calls), CALL_WAITS_MS).unref() : undefined;
    const seq = Math.max(events.at(-1)?.seq ?? 0, motion.at(-1)?.[1] ?? 0);
    this.journal.append(events, motion).then(
      (fresh) => {
        clearTimeout(overdue);
        page.send({ type: 'saved', seq });
        for (const event of fresh) this.note(event);
        if (page === this.page) progress.noteFrames(motion, seq);
        this.noteConnection();
      },
      // The host is closing. The page has heard of no save, so it keeps the records for the next.
      () => undefined,
    );
  }

  private passOn(calls: readonly JournalEvent[]): void {
    for (const call of calls) this.progress.followHolds(call);
    this.onChange();
  }

  private async serve(page: Page, request: Request): Promise<void> {
    try {
      const answer = await this.requests.serve(request);
      if (answer) {
        page.send(answer);
        this.watch.denial = answer.type === 'denied' ? answer.cause : undefined;
      } else this.watch.stationTrouble = '';
      this.watch.isAligned ||= request.type === 'aligned' && this.plan.mode === 'align';
    } catch (error) {
      this.watch.stationTrouble = messageOf(error);
    }
    this.onChange();
  }

  private note(event: JournalEvent): void {
    if (event.epoch < this.progress.newestEpoch) return;
    if (event.type === 'run_ended' && event.epoch <= this.retiredEpoch) return;
    this.progress.note(event);
    if (event.type === 'command') this.unobeyed.delete(event.id);
    if (event.type === 'run_ended') this.isEndSaved = true;
  }

  private noteConnection(): void {
    const { watch } = this;
    watch.isConnected = this.page?.isOpen ?? false;
    if (this.isStopped && !watch.isConnected && !watch.isOver) {
      watch.isOver = true;
      // It fails only if the host is closing.
      this.saveEnd().catch(() => undefined);
    }
    watch.isLost = this.page !== undefined && !watch.isConnected && !watch.isOver;
    this.onChange();
  }

  /** With no page to obey a stop, the host ends the run in an epoch of its own, so that no restart revives it. */
  private async saveEnd(): Promise<void> {
    // The page's own last words may still be on their way to the disk.
    await this.whenSaved();
    if (this.isEndSaved || !this.isStopped || this.page?.isOpen) return;
    await this.saveInOwnEpoch({ type: 'run_ended' });
    this.watch.milestones++;
    this.onChange();
  }

  private saveInOwnEpoch(event: RunEvent): Promise<JournalEvent[]> {
    const stamp = { epoch: ++this.progress.newestEpoch, timeUs: 0 };
    return this.journal.append(
      [
        { ...stamp, seq: 0, type: 'epoch_opened' },
        { ...stamp, seq: 1, ...event },
      ],
      [],
    );
  }
}
