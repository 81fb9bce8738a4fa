import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const ON_PATH = ['google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium', 'chromium-browser'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
const ON_MAC = ['Google Chrome', 'Microsoft Edge', 'Chromium'];

function search() {
  const under = (folders, files) =>
    folders.filter(Boolean).flatMap((folder) => files.map((file) => join(folder, file)));
  const { env } = process;
  return [
    ...under((env.PATH ?? '').split(delimiter), ON_PATH),
    ...under([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], ON_WINDOWS),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function install() {
  const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });
  console.log('\nThe tests need Chrome, Edge or Chromium, and found none. Installing Chromium.');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', 'chromium');
  } else {
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium');
  }
  return search();
}

/** Jest's global set-up: leaves a browser's path in `CHROME_PATH`, unless one is there already. */
export default function findBrowser() {
  const path = process.env.CHROME_PATH ?? search() ?? install();
  if (!path) throw new Error('No browser could be installed. Set CHROME_PATH to Chrome, Edge or Chromium.');
  process.env.CHROME_PATH = path;
}
