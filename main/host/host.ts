import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../shared/input-error';
import type { ToConsole } from '../../shared/protocol/console';
import type { ToParticipant } from '../../shared/protocol/participant';
import { levelsFolder, openDataFolder } from '../data-folder';
import { Consoles } from './consoles';
import { JobThread } from './job-thread';
import { Library } from './library';
import { Peer } from './peer';
import { Runs } from './runs';
import { hashSecret, makeSecret, matchesHash } from './secrets';
import { listen } from './server';

export interface Host {
  readonly origin: string;
  /** With the secret that lets a console in. It is in the fragment, which no request carries. */
  readonly consoleAddress: string;
  /** Whether this is the address of the run in hand, and that run is for a headset. */
  isForHeadset(address: string): boolean;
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
  const thread = new JobThread(appPath('worker.js'));
  const library = new Library({ own: levelsFolder(data), shipped: appPath('../../levels') }, (path) =>
    thread.run((jobs) => jobs.inspectLevel(path)),
  );
  const runs = new Runs(data, station, server.origin);
  const consoles = new Consoles({ data, station, library, runs, thread });
  const secret = makeSecret();

  server.onSocket((socket, { pathname, searchParams }) => {
    const given = (name: string): string => searchParams.get(name) ?? '';
    const page = new Peer<ToConsole | ToParticipant>(socket);
    const admit = async (): Promise<void> => {
      if (pathname === '/participant') {
        const epoch = searchParams.has('epoch') ? Number(given('epoch')) : undefined;
        await runs.admit(page, { run: given('run'), token: given('token'), epoch });
      } else if (pathname === '/console' && matchesHash(given('secret'), hashSecret(secret))) {
        consoles.admit(page);
      } else {
        throw new InputError(
          'Open the console at the full address that Holonomy printed when it last started.',
        );
      }
    };
    admit().catch((error: unknown) =>
      error instanceof InputError ? page.refuse(error.message) : page.putOff(),
    );
  });

  return {
    origin: server.origin,
    consoleAddress: `${server.origin}/#secret=${secret}`,
    isForHeadset: (address) =>
      runs.current?.watch.address === address && runs.current.plan.display === 'headset',
    async close() {
      await server.close();
      await Promise.all([runs.close(), thread.close()]);
    },
  };
}
