import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { levelMentions } from '../../shared/study/mentions';
import type { StudyVerdict } from '../../shared/study/summary';
import { documentsIn, type LibraryFile } from '../document-folder';
import { isNamed } from './study-levels';

/** What a verdict may rest on. A file's stamp changes whenever it is written. */
interface Grounds {
  readonly station: unknown;
  readonly files: readonly { name: string; stamp: unknown[] }[];
}

export async function groundsOf(station: unknown, folders: readonly string[]): Promise<Grounds> {
  const files = folders.map(async (folder) => {
    const stamped = (await documentsIn(folder)).map(async (name) => {
      const stats = await stat(join(folder, name)).catch(() => undefined);
      return { name, stamp: [folder, name, stats?.ctimeMs, stats?.size] };
    });
    return Promise.all(stamped);
  });
  return { station, files: (await Promise.all(files)).flat() };
}

/** A study may take seconds to check, so it is checked again only if it, a level that it names or the station has changed. */
export class KnownVerdicts {
  private readonly known = new Map<string, { grounds: Grounds; verdict: Promise<StudyVerdict> }>();

  async of(file: LibraryFile, grounds: Grounds, check: () => Promise<StudyVerdict>): Promise<StudyVerdict> {
    const earlier = this.known.get(file.id);
    if (earlier) {
      const verdict = await earlier.verdict;
      // A fault's cause may pass, as when another program held the file.
      const names = verdict.summary && [
        file.fileName,
        ...levelMentions(verdict.summary.study).map(({ name }) => name),
      ];
      if (names && bearingOn(names, earlier.grounds) === bearingOn(names, grounds)) return verdict;
    }
    const verdict = check();
    this.known.set(file.id, { grounds, verdict });
    return verdict;
  }
}

function bearingOn(names: readonly string[], { station, files }: Grounds): string {
  return JSON.stringify([station, files.filter((file) => names.some((name) => isNamed(file, name)))]);
}
