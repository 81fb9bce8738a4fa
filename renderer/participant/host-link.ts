import {
  toParticipantSchema,
  type FromParticipant,
  type ToParticipant,
} from '../../shared/protocol/participant';
import type { Plan } from '../../shared/run/plan';
import { Run } from '../../shared/run/run';
import { addressSecrets, Connection } from '../connection';
import { Outbox, SEND_EVERY_MS } from './outbox';

export interface HostListener {
  /** Once, when the host has given this page its plan. From then on the run needs no host. */
  onRun(run: Run, plan: Plan): void;
  onRefused(reason: string): void;
}

/** The page's side of the socket: the plan and commands in, records out. */
export class HostLink {
  private readonly connection: Connection<typeof toParticipantSchema, FromParticipant>;
  private readonly outbox: Outbox;
  private run?: Run;
  private notice = '';

  constructor(private readonly listener: HostListener) {
    const query = addressSecrets();
    this.connection = new Connection('/participant', toParticipantSchema, {
      query: () => query,
      onOpen: () => {
        this.outbox.sendAllAgain();
        this.tellOperator(this.notice);
      },
      onMessage: (message) => {
        if (message.type === 'welcome') query.set('epoch', String(message.epoch));
        this.receive(message);
      },
      onClose: (refusal) => {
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
    this.notice = notice;
    this.connection.send({ type: 'notice', text: notice.slice(0, 500) });
  }

  private receive(message: ToParticipant): void {
    if (message.type === 'welcome') {
      this.run = new Run(message.plan, message, performance.timeOrigin, this.outbox);
      this.listener.onRun(this.run, message.plan);
    } else if (message.type === 'saved') {
      this.outbox.saved(message.seq);
    } else {
      this.run?.obey(message.id, message.command);
      this.send();
    }
  }
}
