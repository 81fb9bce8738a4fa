import { Type } from '@sinclair/typebox';
import { IsObject } from '@sinclair/typebox/value';
import type { JsonDocument } from '../document/document';
import { FieldFault, type FieldPath } from '../document/fault';
import { UnknownField } from '../document/spelling';
import { quote } from '../input-error';
import { kindOf, type KindName } from '../kinds/kinds';
import { entryAt, sameName } from './entries';
import { STUDY_DEFAULTS, STUDY_KINDS, studySchema, type Entry, type Study } from './schema';

export const NOT_A_STUDY = 'this is a level, not a study';

/** What the file is meant to be. Levels and studies may lie side by side. */
export function sortOf(document: JsonDocument): 'study' | 'level' | undefined {
  const written = document.spelled([], Type.Unknown());
  const has = (field: string): boolean =>
    IsObject(written) && Object.keys(written).some((name) => sameName(name, field));
  return has('blocks') ? 'study' : has('rooms') ? 'level' : undefined;
}

/** The study, with every trial's options spelled as its kind spells them. Throws a `FieldFault`. */
export function parseStudy(document: JsonDocument): Study {
  if (sortOf(document) === 'level') throw new FieldFault([], NOT_A_STUDY);
  const study = readShape(document);
  // Names that look alike are one study, with one assignment list.
  study.name = study.name.trim().replace(/\s+/g, ' ');
  const spell = (trial: Entry, kind: KindName, path: FieldPath): void => {
    if (trial.options)
      trial.options = document.spelled([...path, 'options'], kindOf(kind).options) as Entry['options'];
  };
  study.trials?.forEach((trial, index) => spell(trial, trial.kind ?? STUDY_DEFAULTS.kind, ['trials', index]));
  study.blocks.forEach(({ trials }, block) =>
    trials.forEach((trial, index) => {
      if (typeof trial !== 'string' && trial.options)
        spell(trial, entryAt(study, block, index).kind, ['blocks', block, 'trials', index]);
    }),
  );
  return study;
}

function readShape(document: JsonDocument): Study {
  try {
    return document.read(studySchema);
  } catch (error) {
    if (!(error instanceof UnknownField) || error.path.at(-2) !== 'trials') throw error;
    const options = STUDY_KINDS.flatMap((kind) => Object.keys(kindOf(kind).options.properties));
    if (!options.some((name) => sameName(name, error.field))) throw error;
    throw new FieldFault(error.path, `${quote(error.field)} belongs in "options"`, error.offset);
  }
}
