import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../shared/input-error';

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The system's own words for what went wrong, without the name of the call that failed. */
export function explainFileError(error: unknown): string {
  if (codeOf(error) === 'EISDIR') return 'this is a folder, not a file';
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}
