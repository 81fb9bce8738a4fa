import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../shared/input-error';
import { LIMITS } from '../shared/limits';
import { explainFileError } from './file-error';

/** A file that a person may have saved from any editor. */
export async function readText(path: string): Promise<string> {
  // One byte past the limit is enough to know, however large the file.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).catch((error: unknown) => {
    throw new InputError(`${path}: ${explainFileError(error)}`);
  });
  if (bytes.length > LIMITS.fileBytes) {
    throw new InputError(`${path}: the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`);
  }
  const text = legacyHookDecode(bytes, 'utf-8');
  const garbled = text.search(/[\uFFFD\0]/);
  if (garbled >= 0) {
    const line = text.slice(0, garbled).split('\n').length;
    throw new InputError(`${path}:${line}: this is not UTF-8 text; save the file as UTF-8`);
  }
  return text;
}
