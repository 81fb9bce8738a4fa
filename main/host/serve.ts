import open from 'open';
import { startHost } from './host';

export interface ServeOptions {
  readonly data: string;
  readonly port: number;
  readonly open: boolean;
  readonly openHeadset?: boolean;
}

/** Runs the host until it is told to stop, with the console in a browser. */
export async function serve(options: ServeOptions): Promise<void> {
  const host = await startHost({ ...options, opensHeadset: options.open || options.openHeadset === true });
  // The last comes when its terminal is closed, which must not leave someone walking unwatched.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => void host.close());
  console.log(`Holonomy's console is at ${host.consoleAddress}`);
  // Where there is no browser to open, the address above is enough.
  if (options.open)
    await open(host.consoleAddress).then(
      (child) => child.on('error', () => undefined),
      () => undefined,
    );
}
