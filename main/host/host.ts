import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { InputError, messageOf } from '../../shared/input-error';
import type { ToConsole } from '../../shared/protocol/console';
import type { ToParticipant } from '../../shared/protocol/participant';
import { levelsFolder, openDataFolder } from '../data-folder';
import { Consoles } from './consoles';
import type { JOBS } from './jobs';
import { Library } from './library';
import { Peer } from './peer';
import { Runs } from './runs';
import { hashSecret, makeSecret, matchesHash } from './secrets';
import { listen } from './server';

export interface Host {
  readonly origin: string;
  /** With the secret that lets a console in. It is in the fragment, which no request carries. */
  readonly consoleAddress: string;
  close(): Promise<void>;
}

/** From the built host, in `dist/main`. */
function appPath(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

export async function startHost(options: { data: string; port: number }): Promise<Host> {
  const data = resolve(options.data);
  const station = await openDataFolder(data);
  const server = await listen(appPath('../renderer'), options.port);
  const worker = new Worker(appPath('worker.js'));
  const jobs: typeof JOBS = wrap<typeof JOBS>(nodeEndpoint(worker));
  const library = new Library({ own: levelsFolder(data), shipped: appPath('../../levels') }, (path) =>
    jobs.inspectLevel(path),
  );
  const runs = new Runs(data, station, server.origin);
  const consoles = new Consoles({ data, station, library, runs, jobs });
  const secret = makeSecret();

  server.onSocket((socket, { pathname, searchParams }) => {
    const given = (name: string): string => searchParams.get(name) ?? '';
    const page = new Peer<ToConsole | ToParticipant>(socket);
    const admit = async (): Promise<void> => {
      if (pathname === '/participant') {
        const run = await runs.find(given('run'), given('token'));
        await run.admit(page, searchParams.has('epoch') ? Number(given('epoch')) : undefined);
      } else if (pathname === '/console' && matchesHash(given('secret'), hashSecret(secret))) {
        consoles.admit(page);
      } else {
        throw new InputError(
          'Open the console at the full address that Holonomy printed when it last started.',
        );
      }
    };
    admit().catch((error: unknown) => page.refuse(messageOf(error)));
  });

  return {
    origin: server.origin,
    consoleAddress: `${server.origin}/#secret=${secret}`,
    async close() {
      await server.close();
      await Promise.all([runs.close(), worker.terminate()]);
    },
  };
}
