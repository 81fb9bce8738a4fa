import type { JSX } from 'preact';
import { buildFloor } from '../../shared/level/floor-plan';
import type { LibraryEntry } from '../../shared/protocol/console';
import { describeFloor, describeOptimum } from './describe';

/** In the list, in place of a level's id. */
export const FREE_PLAY = 'free';

interface ListProps {
  readonly library: readonly LibraryEntry[];
  readonly folder?: string;
  readonly selected: string;
  readonly onSelect: (id: string) => void;
}

export function LevelList({ library, folder, selected, onSelect }: ListProps): JSX.Element {
  const option = ({ id, fileName, playable, problem }: LibraryEntry): JSX.Element => (
    <label key={id} class="option">
      <input type="radio" name="level" checked={id === selected} onChange={() => onSelect(id)} />
      <span>{playable?.level.name ?? fileName}</span>
      {problem ? (
        <small class="bad">cannot be used</small>
      ) : (
        <small>{playable ? describeOptimum(playable.optimum) : 'checking…'}</small>
      )}
    </label>
  );
  return (
    <section class="card levels" aria-labelledby="levels-heading">
      <h2 id="levels-heading">Level</h2>
      <div class="scroll" role="radiogroup" aria-labelledby="levels-heading">
        <label class="option">
          <input
            type="radio"
            name="level"
            checked={selected === FREE_PLAY}
            onChange={() => onSelect(FREE_PLAY)}
          />
          <span>Free play</span>
          <small>main menu</small>
        </label>
        {library.some(({ isShipped }) => !isShipped) && <h3>Yours</h3>}
        {library.filter(({ isShipped }) => !isShipped).map(option)}
        <h3>Shipped</h3>
        {library.filter(({ isShipped }) => isShipped).map(option)}
      </div>
      <small class="quiet">
        Put your own in <span class="path">{folder}</span>
      </small>
    </section>
  );
}

export function FreePlayDetail(): JSX.Element {
  return (
    <section class="card detail">
      <h2>Free play</h2>
      <p>
        The run opens on the main menu. The player chooses saved levels, new ones or the tutorial, one after
        another, until they quit or you stop the run.
      </p>
      <p class="quiet">Only levels that fit this station are offered. Each is recorded as a trial.</p>
    </section>
  );
}

export function LevelDetail({ entry }: { entry?: LibraryEntry }): JSX.Element {
  if (!entry?.playable) {
    return (
      <section class="card detail">
        <h2>{entry?.fileName ?? 'Choose a level'}</h2>
        {entry?.problem && (
          <>
            <p class="alarm path">{entry.problem}</p>
            <p class="quiet">
              Mend the file or the station, and come back to this window: both are read again.
            </p>
          </>
        )}
      </section>
    );
  }
  const { level, optimum, figure } = entry.playable;
  return (
    <section class="card detail">
      <h2>{level.name}</h2>
      {level.description && <p>{level.description}</p>}
      <p class="quiet">
        Floor: {describeFloor(buildFloor(level.floor))}.
        {optimum && ` Shortest walk: ${describeOptimum(optimum)}.`}
      </p>
      <img src={`data:image/svg+xml,${encodeURIComponent(figure)}`} alt="The level's map" />
    </section>
  );
}
