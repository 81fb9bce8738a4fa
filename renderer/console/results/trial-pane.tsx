import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { OnProgress } from '../../../shared/protocol/call';
import type { AttemptKey } from '../../../shared/protocol/calls/result-calls';
import { drawFloorPath, drawWorldPath } from '../../../shared/results/path-figures';
import { FRAMES_PER_PAGE, gatherFrames, type Recording } from '../../../shared/results/recording';
import { headPathOf, type PathPoint } from '../../../shared/results/walked';
import type { CallHost } from '../caller';
import { useAnswer } from '../use-task';
import { FigureCard } from './figure-card';
import { Player } from './player';
import { Warnings } from './warnings';

/** The arrow keys run down the list faster than its trials can be read. */
const PATIENCE_MS = 120;

interface Loaded extends Recording {
  readonly path: readonly PathPoint[];
}

async function load(
  call: CallHost,
  { run, trial, attempt }: AttemptKey,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Loaded> {
  await new Promise((done) => setTimeout(done, PATIENCE_MS));
  signal.throwIfAborted();
  const { excerpt, ticket } = await call('openExcerpt', { run, trial, attempt });
  const frames = await gatherFrames(excerpt.frames, (page) => {
    signal.throwIfAborted();
    onProgress((page * FRAMES_PER_PAGE) / excerpt.frames);
    return call('readFrames', { ticket, page });
  });
  return { excerpt, frames, path: headPathOf({ excerpt, frames }) };
}

function Paths({ loaded }: { loaded: Loaded }): JSX.Element {
  const { excerpt, path } = loaded;
  const source = `${excerpt.plan.participant} trial ${excerpt.trial} attempt ${excerpt.attempt}`;
  // A level from other rules may not be one that this version can build.
  const world = useAnswer(() => Promise.resolve(excerpt).then(drawWorldPath), [loaded]);
  const floor = useAnswer(() => Promise.resolve().then(() => drawFloorPath(loaded, path)), [loaded]);
  const problem = world.problem ?? floor.problem;
  return (
    <div class="scroll">
      {problem && <p class="alarm">A path cannot be drawn: {problem}</p>}
      <div class="results-paths">
        {world.value && <FigureCard title="Path on the map" source={source} svg={world.value} />}
        {floor.value && <FigureCard title="Path on the floor" source={source} svg={floor.value} />}
      </div>
    </div>
  );
}

interface Props {
  readonly chosen: AttemptKey;
  readonly call: CallHost;
  readonly view: 'paths' | 'replay';
  readonly isShown: boolean;
}

/** One attempt. Give it a new key for another. */
export function TrialPane({ chosen, call, view, isShown }: Props): JSX.Element {
  const leaving = useRef(new AbortController()).current;
  useEffect(() => () => leaving.abort(), []);
  const {
    value: loaded,
    problem,
    progress,
  } = useAnswer((onProgress) => load(call, chosen, leaving.signal, onProgress), []);
  let body = <progress aria-label="Reading the trial" value={progress} />;
  if (problem)
    body = (
      <p class="alarm" role="alert">
        {problem}
      </p>
    );
  else if (loaded && view === 'paths') body = <Paths loaded={loaded} />;
  else if (loaded?.frames.count === 0)
    body = <p class="card">The journal holds no frame of this attempt, so there is nothing to replay.</p>;
  else if (loaded) body = <Player recording={loaded} path={loaded.path} isShown={isShown} />;
  return (
    <section class="results-main" aria-label={view === 'paths' ? 'Paths' : 'Replay'}>
      <Warnings
        heading="This run's journal is damaged. What can still be read is shown."
        details={loaded?.excerpt.damage ?? []}
      />
      {body}
    </section>
  );
}
