import type { JSX } from 'preact';
import type { Verdict } from '../../../shared/editor/verdict';
import { describeTask, describeWalk } from '../../../shared/figure/captions';
import type { Labyrinth } from '../../../shared/level/labyrinth';
import type { Fault } from '../form/frame';
import { inWords } from '../form/shapes';
import type { TaskState } from '../use-task';

interface Props {
  readonly check: TaskState<Verdict | undefined>;
  readonly sketch: Labyrinth;
  readonly onReveal: (fault: Fault) => void;
}

function describeFault({ path: [field], message }: Fault): string {
  return typeof field === 'string' ? `${inWords(field)}: ${message}` : message;
}

/** The shortest walk, or why there is none. */
export function VerdictNote({ check: { value, problem, isBusy }, sketch, onReveal }: Props): JSX.Element {
  const { fault, walk, atStation } = value ?? {};
  const [claim, moves] = walk ? describeWalk(walk.moves, walk.proven) : ['It has no shortest walk.'];
  const trouble = problem ?? (fault && describeFault(fault));
  const tone = trouble || atStation ? 'waiting' : value ? 'good' : '';
  return (
    <div class={`status editor-verdict ${tone}`} role="status" aria-busy={isBusy}>
      {trouble ? (
        <>
          <b>
            Not playable yet{' '}
            {fault && fault.path.length > 0 && (
              <button class="link" onClick={() => onReveal(fault)}>
                Show where
              </button>
            )}
          </b>
          <p>{trouble}</p>
        </>
      ) : (
        value && (
          <>
            <b>{claim}</b>
            <p>{describeTask(sketch)}</p>
            {moves && <small class="quiet">{moves}</small>}
            {atStation && <p>Here, {atStation}.</p>}
          </>
        )
      )}
      <span class="editor-searching" aria-hidden="true">
        Searching…
      </span>
    </div>
  );
}
