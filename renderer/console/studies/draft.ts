import type { OpenedStudy } from '../../../shared/protocol/calls/study-calls';
import { studySchema, type Study } from '../../../shared/study/schema';
import { freshSeed } from '../form/fresh-seed';

export interface Draft extends OpenedStudy {
  /** Whether it differs from its file, or has none. */
  readonly isUnsaved?: boolean;
}

const KEY = 'study-draft';
const COPY = ' (copy)';

/** What was not yet saved when the console was last closed or reloaded. */
export function keptDraft(): Draft | undefined {
  const kept = localStorage.getItem(KEY);
  return kept === null ? undefined : (JSON.parse(kept) as Draft);
}

export function keepDraft(draft: Draft | undefined): void {
  localStorage.removeItem(KEY);
  try {
    if (draft?.isUnsaved) localStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // A study near the limit of its size does not fit. The window still asks before it closes.
  }
}

/** The least that is worth running. */
export function newDraft(): Draft {
  const pages = ['Walk at an easy pace, and never through a wall.\nYou may stop at any time.'];
  const introduction = [{ kind: 'instructions' as const, options: { pages } }, { kind: 'tutorial' as const }];
  const blocks = [
    { name: 'introduction', trials: introduction },
    { name: 'test', perCondition: true, trials: [{ level: 'first-flag.json' }] },
  ];
  return { study: { format: 1, name: 'New study', seed: freshSeed(), blocks }, isUnsaved: true };
}

/** With a name and a seed of its own, since it is another study. */
export function copyOf(original: Study): Draft {
  const longest = (studySchema.properties.name.maxLength ?? Infinity) - COPY.length;
  const study = { ...original, name: original.name.slice(0, longest) + COPY, seed: freshSeed() };
  delete study.$schema;
  return { study, isUnsaved: true };
}
