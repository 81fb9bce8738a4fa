import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holonomy, scratchFolder } from '../support/cli';
import { eventually, runFolders, startHost } from '../support/host';

/** A process that has ended can stay listed until its new parent hears of it. */
const isRunning = (pid) => {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8') !== '';
  } catch {
    return false;
  }
};

(process.platform === 'linux' ? test : test.skip)(
  'the host starts a real browser, restarts it once it is killed, adopts it after a crash, and closes it',
  async () => {
    const [data, tools] = [scratchFolder(), scratchFolder()];
    const browser = join(tools, 'my browser');
    // The whole browser, with its windows drawn on no screen.
    const script = `#!/bin/sh\necho $$ >> "$0.pids"\nexec "${process.env.CHROME_PATH}" --ozone-platform=headless "$@"\n`;
    writeFileSync(browser, script, { mode: 0o755 });
    writeFileSync(join(data, 'headset.json'), JSON.stringify({ browser }));
    const pids = () => readFileSync(`${browser}.pids`, 'utf8').trim().split('\n').map(Number);
    const start = (port) =>
      startHost({ data, port, options: ['--open-headset'], env: { XDG_STATE_HOME: tools } });
    let host = await start(0);
    const reaches = (phase) => eventually(async () => (await host.call('headsetWindow', {})).phase === phase);
    const epochs = () =>
      readFileSync(join(runFolders(data)[0], 'events.jsonl'), 'utf8').split('"type":"clock"').length - 1;
    try {
      await host.startRun('first-flag');
      await eventually(() => epochs() === 1);
      await reaches('connected');

      process.kill(-pids()[0], 'SIGKILL');
      await reaches('absent');
      await host.call('restartHeadsetWindow', { evenIfWorn: false });
      await eventually(() => epochs() === 2);

      await host.stop('SIGKILL');
      host = await start(host.port);
      await reaches('connected');
      expect([pids().map(isRunning), epochs()]).toEqual([[false, true], 2]);

      // This host did not start that browser, and has to find it.
      await host.call('restartHeadsetWindow', { evenIfWorn: false });
      await eventually(() => epochs() === 3);
      expect(pids().map(isRunning)).toEqual([false, false, true]);

      const second = await holonomy('serve', '--data', tools, '--port', `${host.port}`, '--no-open');
      expect(second).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`Port ${host.port} is taken`),
      });

      expect(await host.stop('SIGHUP')).toBe(0);
      expect(pids().filter(isRunning)).toEqual([]);
    } finally {
      await host.stop('SIGKILL');
      for (const pid of pids().filter(isRunning)) process.kill(-pid, 'SIGKILL');
    }
  },
);
