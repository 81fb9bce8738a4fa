import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import { studiesFolder } from '../data-folder';
import { listLibrary, type LibraryFile } from '../document-folder';

export interface Folders {
  readonly data: string;
  readonly appFolder: string;
}

export function studyFoldersOf({ data, appFolder }: Folders): { own: string; shipped: string } {
  return { own: studiesFolder(data), shipped: join(appFolder, 'studies') };
}

export async function findStudyFile(folders: Folders, id: string): Promise<LibraryFile> {
  const file = (await listLibrary(studyFoldersOf(folders))).find((other) => other.id === id);
  if (!file) throw new InputError('That study is not in the library.');
  return file;
}
