import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const CLI = resolve('dist/main/cli.js');
export const OUTPUT = resolve('test/output');

/** A new, empty folder. Its name has a space in it, as many users' do. */
export function scratchFolder() {
  mkdirSync(join(OUTPUT, 'scratch'), { recursive: true });
  return mkdtempSync(join(OUTPUT, 'scratch', 'my files '));
}

/** Runs the built command. */
export function holonomy(...args): Promise<{ status: number; stdout: string; stderr: string }> {
  return new Promise((done) => {
    execFile(process.execPath, [CLI, ...args], (error, stdout, stderr) =>
      done({ status: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}
