import type { Static, TSchema } from '@sinclair/typebox';
import type { WebSocket } from 'ws';
import { checkShape } from '../../shared/document/shape';
import { REFUSED } from '../../shared/protocol/participant';

/** A socket's close frame holds no more. */
const LONGEST_REASON_BYTES = 123;
const TRY_AGAIN_LATER = 1013;

/** A page at the other end of a socket. */
export class Peer<Outgoing> {
  constructor(private readonly socket: WebSocket) {
    // A socket's error is followed by its close, which is all that matters here.
    socket.on('error', () => undefined);
    // The page may speak before the host has read enough to know who it is.
    socket.pause();
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Hands on each message that fits the schema. One that does not ends the connection. */
  listen<Schema extends TSchema>(
    schema: Schema,
    onMessage: (message: Static<Schema>) => void,
    onClose: () => void,
  ): void {
    this.socket.on('message', (bytes: Buffer) => {
      if (!this.isOpen) return;
      let message: unknown;
      try {
        message = JSON.parse(bytes.toString());
        checkShape(schema, message);
      } catch {
        this.refuse('The host did not understand a message from this window.');
        return;
      }
      onMessage(message);
    });
    this.socket.on('close', onClose);
    this.socket.resume();
  }

  send(message: Outgoing): void {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  /** Unlike a refusal, this leaves the page running, with its records in hand. */
  putOff(): void {
    this.socket.resume();
    this.socket.close(TRY_AGAIN_LATER);
  }

  refuse(reason: string): void {
    this.socket.resume();
    this.socket.close(
      REFUSED,
      Buffer.from(reason)
        .subarray(0, LONGEST_REASON_BYTES)
        .toString()
        .replace(/\uFFFD$/, ''),
    );
  }
}
