import { Type } from '@sinclair/typebox';
import type { SaveResult } from '../../editor/saving';
import { record } from '../../schema';
import type { Study } from '../../study/schema';
import type { StudyEntry, StudyVerdict } from '../../study/summary';
import { answering } from '../call';

const text = Type.String({ maxLength: 1000 });
/** It may be half typed, so the handler checks it, and not the call. */
const study = Type.Unsafe<Study>({ type: 'object' });

export const MOST_SIMULATED = 200;

export interface OpenedStudy {
  readonly study: Study;
  /** The file among the user's own that it was opened from, or last saved to. */
  readonly file?: Omit<SaveResult, 'isSaved'>;
}

export const STUDY_CALLS = {
  /** Each study, checked against this station. */
  listStudies: answering<StudyEntry[]>()(record({})),
  openStudy: answering<OpenedStudy>()(record({ id: text })),
  /** Answers with nothing if the same sitting of the editor has asked again meanwhile. */
  checkStudy: answering<StudyVerdict | undefined>()(record({ sitting: text, study })),
  saveStudy: answering<SaveResult>()(record({ name: text, study, replaces: Type.Optional(text) })),
  /** Adds simulated runs to the data folder. */
  simulateStudy: answering()(
    record({ id: text, participants: Type.Integer({ minimum: 1, maximum: MOST_SIMULATED }) }),
  ),
  deleteStudy: answering()(record({ id: text })),
  showStudiesFolder: answering()(record({})),
};
