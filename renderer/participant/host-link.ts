import type { KindName } from '../../shared/kinds/kinds';
import {
  toParticipantSchema,
  type FromParticipant,
  type LevelOffer,
  type LevelWish,
  type ToParticipant,
} from '../../shared/protocol/participant';
import type { PlannedTrial } from '../../shared/run/plan';
import type { JournalEvent } from '../../shared/run/records';
import { Run } from '../../shared/run/run';
import { addressSecrets, Connection } from '../connection';
import type { LevelSource } from './level-source';
import { Outbox, SEND_EVERY_MS } from './outbox';

const HOST_IS_DOWN = 'The host is not answering.';

interface HostListener {
  /** Once, when the host has given this page its plan. From then on the run needs no host. */
  onRun(run: Run): void;
  onRefused(reason: string): void;
}

/** The page's side of the socket: the plan and commands in, records out. */
export class HostLink implements LevelSource {
  /** Told of each event as it is recorded. */
  onEvent: (event: JournalEvent) => void = () => undefined;
  private readonly connection: Connection<typeof toParticipantSchema, FromParticipant>;
  private readonly outbox: Outbox;
  private run?: Run;
  /** The latest of each kind of news, to be told again on a new socket. */
  private readonly news = new Map<string, FromParticipant>();
  private readonly questions = new Map<number, (answer: ToParticipant) => void>();
  private asked = 0;

  constructor(private readonly listener: HostListener) {
    const query = addressSecrets();
    this.connection = new Connection('/participant', toParticipantSchema, {
      query: () => query,
      onOpen: () => {
        this.outbox.sendAllAgain();
        for (const message of this.news.values()) this.connection.send(message);
      },
      onMessage: (message) => {
        if (message.type === 'welcome') query.set('epoch', String(message.epoch));
        this.receive(message);
      },
      onClose: (refusal) => {
        for (const ask of this.questions.keys()) this.receive({ type: 'denied', ask, cause: HOST_IS_DOWN });
        if (refusal === undefined) return;
        // Nothing more can be saved, so nobody should go on walking.
        this.run?.obey('refused', 'stop');
        listener.onRefused(refusal);
      },
    });
    this.outbox = new Outbox(this.connection);
    // Frames do the sending while they run, since a window's timers may not. This covers the other case.
    setInterval(() => this.send(), SEND_EVERY_MS);
    addEventListener('pagehide', () => this.outbox.sendIfDue(Infinity));
    addEventListener('beforeunload', (event) => {
      if (!this.outbox.isEmpty && !this.connection.isOpen) event.preventDefault();
    });
  }

  send(): void {
    this.outbox.sendIfDue(performance.now());
  }

  tellOperator(notice: string): void {
    this.tellHost({ type: 'notice', text: notice.slice(0, 500) });
  }

  tellHost(message: Exclude<FromParticipant, { type: 'records' } | { ask: number }>): void {
    this.news.set(message.type, message);
    this.connection.send(message);
  }

  async list(kind?: KindName): Promise<LevelOffer[]> {
    return (await this.ask('levels', { type: 'list_levels', ask: ++this.asked, kind })).offers;
  }

  async fetch(wish: LevelWish): Promise<PlannedTrial> {
    return (await this.ask('level', { type: 'fetch_level', ask: ++this.asked, wish })).planned;
  }

  private async ask<Type extends 'levels' | 'level'>(
    expected: Type,
    question: Extract<FromParticipant, { ask: number }>,
  ): Promise<Extract<ToParticipant, { type: Type }>> {
    if (!this.connection.isOpen) throw new Error(HOST_IS_DOWN);
    this.connection.send(question);
    const answer = await new Promise<ToParticipant>((resolve) => this.questions.set(question.ask, resolve));
    if (answer.type !== expected)
      throw new Error(answer.type === 'denied' ? answer.cause : 'The host gave a wrong answer.');
    return answer as Extract<ToParticipant, { type: Type }>;
  }

  private receive(message: ToParticipant): void {
    if (message.type === 'welcome') {
      this.run = new Run(message.plan, message, performance.timeOrigin, {
        motion: (row) => this.outbox.motion(row),
        event: (event) => {
          this.outbox.event(event);
          this.onEvent(event);
        },
      });
      this.listener.onRun(this.run);
    } else if (message.type === 'saved') {
      this.outbox.saved(message.seq);
    } else if (message.type === 'command') {
      this.run?.obey(message.id, message.command, message);
      this.send();
    } else {
      this.questions.get(message.ask)?.(message);
      this.questions.delete(message.ask);
    }
  }
}
