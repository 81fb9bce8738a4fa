import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { rewriteJson } from '../shared/editor/comments';
import { fileNameFor, type SaveResult } from '../shared/editor/saving';
import { InputError } from '../shared/input-error';
import { LIMITS } from '../shared/limits';
import { codeOf, explainFileError } from './file-error';
import { readText } from './text-file';
import { takingTurns } from './turns';
import { writeWhole } from './whole-file';

/** Saves take turns, so that two consoles cannot both find a name free. */
const inTurn = takingTurns();

/** The JSON files in a folder, in order. A folder that is not there has none. */
export async function documentsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw new InputError(`${folder}: ${explainFileError(error)}`);
  });
  return names.filter((name) => /^[^.].*\.jsonc?$/i.test(name)).sort();
}

export interface LibraryFile {
  /** A console names a file by this, and so never by a path. */
  readonly id: string;
  readonly fileName: string;
  readonly isShipped: boolean;
  readonly path: string;
}

/** The user's own levels or studies, then the shipped ones. */
export async function listLibrary(folders: { own: string; shipped: string }): Promise<LibraryFile[]> {
  const files: LibraryFile[] = [];
  for (const [owner, folder] of Object.entries(folders)) {
    for (const fileName of await documentsIn(folder))
      files.push({
        id: `${owner}/${fileName}`,
        fileName,
        isShipped: owner === 'shipped',
        path: join(folder, fileName),
      });
  }
  return files;
}

/** The text, and the version to name when saving over it. */
export async function openDocument(path: string): Promise<{ text: string; version: string }> {
  // In this order, a change between the two reads makes the next save ask.
  const version = (await versionOf(path)) ?? '';
  return { text: await readText(path), version };
}

/**
 * Writes the value as JSON, whole or not at all. `name` is that of a file in the folder, or any text from which
 * to make one. A file that is there is replaced only if `replaces` is its version. Saved under its own name,
 * it keeps its comments.
 */
export function saveDocument(
  folder: string,
  name: string,
  value: unknown,
  replaces?: string,
): Promise<SaveResult> {
  return inTurn(async () => {
    const fileName = await chooseFile(folder, name);
    const path = join(folder, fileName);
    const old = replaces !== undefined && fileName === name ? await readText(path).catch(() => '') : '';
    const text = rewriteJson(old, value);
    if (Buffer.byteLength(text) > LIMITS.fileBytes)
      throw new InputError(`The file would be larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
    let inTheWay: string | undefined;
    await writeWhole(path, text, async () => {
      const version = await versionOf(path);
      if (version !== replaces) inTheWay = version;
      return inTheWay === undefined;
    });
    const version = inTheWay ?? createHash('sha256').update(text).digest('hex');
    return { isSaved: inTheWay === undefined, fileName, version };
  });
}

/** Names that differ only in letter case are one file on Windows, so they are everywhere. */
async function chooseFile(folder: string, name: string): Promise<string> {
  const present = await documentsIn(folder);
  if (present.includes(name)) return name;
  const fresh = fileNameFor(name);
  if (present.includes(fresh)) return fresh;
  return present.find((other) => other.normalize().toLowerCase() === fresh) ?? fresh;
}

async function versionOf(path: string): Promise<string | undefined> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path, { end: LIMITS.fileBytes })) hash.update(chunk as Buffer);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new InputError(`${path}: ${explainFileError(error)}`);
  }
  return hash.digest('hex');
}
