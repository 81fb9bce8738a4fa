import type { JSX } from 'preact';
import type { LibraryEntry } from '../../../shared/protocol/console';
import type { StudyEntry } from '../../../shared/study/summary';
import { counted } from '../../../shared/wording';
import { describeOptimum } from '../describe';
import type { TaskState } from '../use-task';

export const FREE_PLAY = 'free';
/** A study and a level may share an id. */
export const studyKey = ({ id }: StudyEntry): string => `study:${id}`;
export const isStudyKey = (key: string): boolean => key.startsWith('study:');

interface Props {
  readonly studies: TaskState<StudyEntry[]>;
  readonly library: readonly LibraryEntry[];
  readonly selected: string;
  readonly onSelect: (key: string) => void;
}

export function ChoiceList({ studies, library, selected, onSelect }: Props): JSX.Element {
  const option = (key: string, name: string, note: string, problem?: string): JSX.Element => (
    <label key={key} class="option">
      <input type="radio" name="what-to-run" checked={key === selected} onChange={() => onSelect(key)} />
      <span>{name}</span>
      {problem ? <small class="bad">cannot be used</small> : <small>{note}</small>}
    </label>
  );
  const levels = (areShipped: boolean): JSX.Element[] =>
    library
      .filter(({ isShipped }) => isShipped === areShipped)
      .map((entry) => ({ ...entry, name: entry.playable?.level.name ?? entry.fileName }))
      .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
      .map(({ id, name, playable, problem }) =>
        option(id, name, playable ? describeOptimum(playable.optimum) : 'checking…', problem),
      );
  return (
    <section class="card choices" aria-labelledby="choices-heading">
      <h2 id="choices-heading">What to run</h2>
      <div class="scroll" role="radiogroup" aria-labelledby="choices-heading">
        <h3>Studies</h3>
        {!studies.value && <p class="quiet choices-note">{studies.problem ?? 'Checking…'}</p>}
        {studies.value?.map((entry) => {
          const { summary, fileName, problem } = entry;
          const note = counted(summary?.trialCount ?? 0, 'trial');
          return option(studyKey(entry), summary?.name ?? fileName, note, problem);
        })}
        <h3>No study</h3>
        {option(FREE_PLAY, 'Free play', 'main menu')}
        {library.some(({ isShipped }) => !isShipped) && <h3>Your levels</h3>}
        {levels(false)}
        <h3>Shipped levels</h3>
        {levels(true)}
      </div>
    </section>
  );
}
