import { InputError } from '../input-error';
import { byAge, enrol, NO_CODE, runsOf, type RunEntry } from './register';

export interface Correction {
  readonly run: string;
  readonly participant: string;
  readonly visit: number;
}

/** What changes if this run gets another code. The visits under both codes are numbered afresh, by date. */
export function correctionsFor(
  entries: readonly RunEntry[],
  wrong: RunEntry,
  code: string,
  isSamePerson: boolean,
): Correction[] {
  if ([wrong.participant, code.toLowerCase()].includes(NO_CODE))
    throw new InputError(`${NO_CODE} stands for everyone who played without a code.`);
  if (code === wrong.participant) throw new InputError(`This run has the code ${code} already.`);
  const others = entries.filter(({ run }) => run !== wrong.run);
  const joined = runsOf(others, code);
  const left = runsOf(others, wrong.participant).filter((entry) => !joined.includes(entry));
  if (joined.length > 0 && !isSamePerson)
    throw new InputError(`The code ${joined[0].participant} is in use. Confirm that it is the same person.`);
  const { participant, earlier } = enrol(others, code, { ...wrong, study: wrong.study?.name }, true);
  // An exclusion holds for all of a person's visits to a study, or for none.
  if (earlier && wrong.exclusion !== undefined)
    throw new InputError(`${wrong.participant} is excluded from this study. Include them again first.`);
  const renumbered = (visits: RunEntry[], name: string): Correction[] =>
    visits
      .sort(byAge)
      .flatMap(({ run, participant: was, visit = 1 }, index) =>
        was === name && visit === index + 1 ? [] : { run, participant: name, visit: index + 1 },
      );
  return [...renumbered([...joined, wrong], participant), ...renumbered(left, wrong.participant)];
}
