import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { InputError } from '../../shared/input-error';
import { codeOf, explainFileError } from '../file-error';

/** One spelling, since a browser remembers permissions by origin. It is a secure context, as WebXR needs. */
const HOST_NAME = 'localhost';
const LOOPBACK = '127.0.0.1';
const LARGEST_MESSAGE_BYTES = 8 * 1024 * 1024;

/** Another port may do. */
export class PortError extends InputError {}

interface Server {
  readonly origin: string;
  onSocket(handle: (socket: WebSocket, url: URL) => void): void;
  close(): Promise<void>;
}

/** Serves the pages and their sockets to this machine alone. Port 0 takes any free one. */
export async function listen(pagesFolder: string, port: number): Promise<Server> {
  const http = createServer();
  await once(http.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new PortError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is taken. Close the program that has it, which may be another Holonomy, or choose another port with --port.`
        : `Port ${port} cannot be used: ${explainFileError(error)}.`,
    );
  });
  const { port: boundPort } = http.address() as AddressInfo;
  const { origin } = new URL(`http://${HOST_NAME}:${boundPort}`);
  const hosts = [HOST_NAME, LOOPBACK].map((name) => new URL(`http://${name}:${boundPort}`).host);

  // Any web page can send to loopback. Host unmasks one that has rebound its name, and Origin one that has not.
  const isOurs = ({ headers }: IncomingMessage, needsOrigin: boolean): boolean =>
    hosts.includes(headers.host ?? '') &&
    (headers.origin === undefined ? !needsOrigin : headers.origin === `http://${headers.host ?? ''}`);

  // With `dev`, files are looked up on each request, so a rebuild while the host runs cannot upset it.
  const servePage = sirv(pagesFolder, { etag: true, dev: true });
  http.on('request', (request, response) => {
    if (!isOurs(request, false)) {
      response.writeHead(403).end('Holonomy answers only its own pages, on this machine.');
      return;
    }
    response.setHeader(
      'Content-Security-Policy',
      "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    );
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // Isolation gives the page a clock that ticks in 5 µs rather than 100.
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    // No page needs ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    servePage(request, response);
  });

  const sockets = new WebSocketServer({
    server: http,
    maxPayload: LARGEST_MESSAGE_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      isOurs(req, true) && URL.canParse(req.url ?? '', origin),
  });
  // A connection that could not be accepted is tried again by its page.
  sockets.on('error', () => undefined);

  return {
    origin,
    onSocket(handle) {
      sockets.on('connection', (socket, request) => handle(socket, new URL(request.url ?? '', origin)));
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      http.closeAllConnections();
      await once(http.close(), 'close');
    },
  };
}
