import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SHELL_READY } from '../../main/shell/ready';
import { scratchFolder } from '../support/cli';
import { connect, eventually } from '../support/host';

/** Once Electron has been downloaded, this file gives its program's place within its folder. */
const PATH_FILE = 'node_modules/electron/path.txt';
const PROGRAM = existsSync(PATH_FILE) ? readFileSync(PATH_FILE, 'utf8') : 'electron';

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill()));

/** Starts as `npm start` does, with this shell script, or nothing, in Electron's place. */
function start(script) {
  const folder = scratchFolder();
  const program = join(folder, PROGRAM);
  mkdirSync(dirname(program), { recursive: true });
  if (script) writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const options = ['--data', join(folder, 'data'), '--port', '0', '--no-open'];
  const child = spawn(process.execPath, ['dist/main/start.js', ...options], {
    env: { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder, ELECTRON_RUN_AS_NODE: '1' },
  });
  children.push(child);
  const started = { child, program, options, output: '', closed: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (started.output += chunk));
  return started;
}

// The stand-ins are shell scripts.
(process.platform === 'win32' ? describe.skip : describe)('npm start', () => {
  test.each([
    ['is missing', undefined, 'its program could not be run'],
    ['fails loudly', 'printf "Missing X server\\r\\nand much else\\n" >&2; exit 1', 'Missing X server'],
    ['crashes silently', 'kill -KILL $$', 'it closed at once'],
  ])('where Electron %s, says so in one line and serves the product', async (_, script, cause) => {
    const started = start(script);
    const address = new URL(await eventually(() => /(http\S+)\n/.exec(started.output)[1]));
    const operator = connect(address.origin, `/console?${address.hash.slice(1)}`);
    expect((await operator.next('library')).entries.map(({ id }) => id)).toContain('shipped/two-keys.json');
    expect(await (await fetch(`http://127.0.0.1:${address.port}/`)).text()).toBe(
      readFileSync('renderer/console/index.html', 'utf8'),
    );
    started.child.kill();
    expect(await started.closed).toEqual([0, null]);
    expect(started.output).toBe(
      `Electron cannot start here (${cause}), so Holonomy is served to your browser instead.\n` +
        `Holonomy's console is at ${address.href}\n`,
    );
  });

  test('where Electron comes up, hands it the options and ends as it does', async () => {
    const started = start(
      `printf '%s\\n' "$ELECTRON_RUN_AS_NODE" "$@" > "$0.given"; echo "${SHELL_READY}"; exit 3`,
    );
    expect([await started.closed, started.output]).toEqual([[3, null], '']);
    const [runAsNode, app, ...options] = readFileSync(`${started.program}.given`, 'utf8')
      .split('\n')
      .slice(0, -1);
    expect([runAsNode, resolve(app), options]).toEqual(['', resolve('.'), started.options]);
  });

  test('when told to stop, stops Electron too and serves nothing', async () => {
    const started = start('echo $$ > "$0.pid"; exec sleep 100');
    const pid = await eventually(() =>
      Number(/(\d+)\n/.exec(readFileSync(`${started.program}.pid`, 'utf8'))[1]),
    );
    started.child.kill();
    await started.closed;
    expect(started.output).toBe('');
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  });
});
