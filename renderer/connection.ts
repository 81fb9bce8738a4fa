import type { Static, TSchema } from '@sinclair/typebox';
import { Check } from '@sinclair/typebox/value';
import { REFUSED } from '../shared/protocol/participant';

const RETRY_MS = 500;

interface ConnectionListener<Incoming> {
  /** The query that says who this page is. Asked for anew on each try. */
  query(): URLSearchParams;
  onOpen(): void;
  onMessage(message: Incoming): void;
  /** With a `refusal`, the host has said no and there will be no further try. */
  onClose(refusal?: string): void;
}

/** What follows `#` in this page's address. */
export function addressSecrets(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** A socket to the host that keeps coming back. */
export class Connection<Schema extends TSchema, Outgoing> {
  private socket: WebSocket;

  constructor(
    private readonly path: string,
    private readonly schema: Schema,
    private readonly listener: ConnectionListener<Static<Schema>>,
  ) {
    this.socket = this.connect();
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  send(message: Outgoing): void {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  private connect(): WebSocket {
    const { listener } = this;
    const socket = new WebSocket(`ws://${location.host}${this.path}?${listener.query().toString()}`);
    socket.onopen = () => listener.onOpen();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message: unknown = JSON.parse(data);
      // The pages' security policy forbids generated code, and so ajv.
      if (!Check(this.schema, message))
        throw new Error('The host sent a message that this page does not know.');
      listener.onMessage(message);
    };
    socket.onclose = ({ code, reason }) => {
      listener.onClose(code === REFUSED ? reason : undefined);
      if (code !== REFUSED) setTimeout(() => (this.socket = this.connect()), RETRY_MS);
    };
    return socket;
  }
}
