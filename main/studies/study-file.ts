import { dirname } from 'node:path';
import { JsonDocument } from '../../shared/document/document';
import { within } from '../../shared/document/fault';
import type { Level } from '../../shared/level/schema';
import { checkStudy, type Use } from '../../shared/study/check';
import { asEntry } from '../../shared/study/entries';
import { parseStudy } from '../../shared/study/parse';
import type { Study } from '../../shared/study/schema';
import { Translations } from '../../shared/study/translation';
import { shortHashOf } from '../levels/short-hash';
import { readText } from '../text-file';
import { checkTexts } from '../texts-file';
import { gatherLevels } from './study-levels';

/** A study that makes sense, with its levels. Whether they can be won depends on the station: see `FittedStudy`. */
export interface LoadedStudy {
  readonly study: Study;
  readonly uses: readonly Use[];
  /** By the name that the study uses, at its cell size. */
  readonly levels: ReadonlyMap<string, Level>;
  readonly translations: Translations;
  readonly hash: string;
  readonly document: JsonDocument;
}

/** Level files are sought beside the study, and then in `levelFolders`. Throws an `InputError`. */
export async function readStudy(path: string, levelFolders: readonly string[]): Promise<LoadedStudy> {
  return loadStudy(await readText(path), path, [dirname(path), ...levelFolders]);
}

export async function loadStudy(
  text: string,
  fileName: string,
  levelFolders: readonly string[],
): Promise<LoadedStudy> {
  const document = new JsonDocument(text, fileName);
  try {
    const study = parseStudy(document);
    const uses = checkStudy(study);
    within(['texts'], () => checkTexts(study.texts ?? {}));
    const translations = new Translations(study);
    for (const { entry } of uses) translations.inDutch(entry);
    const levels = await gatherLevels(study, levelFolders);
    return { study, uses, levels, translations, hash: hashOf(study, levels), document };
  } catch (error) {
    throw document.place(error);
  }
}

/** Layout, comments, the order of fields and notes for the operator leave it as it is. */
function hashOf(study: Study, levels: ReadonlyMap<string, Level>): string {
  const unseen = { $schema: undefined, format: undefined, description: undefined };
  return shortHashOf({
    ...study,
    ...unseen,
    stations: undefined,
    blocks: study.blocks.map((block) => ({ ...block, trials: block.trials.map(asEntry) })),
    levels: Object.fromEntries([...levels].map(([name, level]) => [name, { ...level, ...unseen }])),
  });
}
