import type { JSX } from 'preact';
import { buildFloor } from '../../../shared/level/floor-plan';
import type { PlayableLevel } from '../../../shared/protocol/console';
import { describeFloor, describeOptimum } from '../describe';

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

/** For a study or a level that is not there yet, or cannot be used. */
export function UnusableDetail({ fileName, problem }: { fileName?: string; problem?: string }): JSX.Element {
  return (
    <section class="card detail">
      <h2>{fileName ?? 'Choose a study or a level'}</h2>
      {problem && (
        <>
          <p class="alarm path">{problem}</p>
          <p class="quiet">
            Mend the file or the station, and come back to this window: both are read again.
          </p>
        </>
      )}
    </section>
  );
}

export function LevelDetail({ level, optimum, figure }: PlayableLevel): JSX.Element {
  return (
    <section class="card detail">
      <h2>{level.name}</h2>
      {level.description && <p>{level.description}</p>}
      <p class="quiet">
        Floor: {describeFloor(buildFloor(level.floor))}.
        {optimum && ` Shortest walk: ${describeOptimum(optimum)}.`}
      </p>
      <img
        class="level-figure"
        src={`data:image/svg+xml,${encodeURIComponent(figure)}`}
        alt="The level's map"
      />
    </section>
  );
}
