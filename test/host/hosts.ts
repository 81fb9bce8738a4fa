import { startHost } from '../support/host';

/** A flat world, so that walks can be checked on paper. The flag is one cell north and one east. */
export const CORNER = { name: 'Corner', world: 'euclidean', rooms: { Nr: 'flag' } };

/** A `startHost` whose hosts are all ended by the given hook, whether or not their tests pass. */
export function hostsEndedBy(hook) {
  const hosts = [];
  hook(() => Promise.all(hosts.splice(0).map((host) => host.stop('SIGKILL'))));
  return async (options = {}) => {
    hosts.push(await startHost(options));
    return hosts.at(-1);
  };
}
