import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_SIMULATED } from '../../../shared/protocol/calls/study-calls';
import { counted } from '../../../shared/wording';
import type { CallHost } from '../caller';
import { onSubmit, Problem, Progress } from '../data/parts';
import { Dialog } from '../dialog';
import { useTask } from '../use-task';

const FEWEST_OFFERED = 12;

interface Props {
  readonly call: CallHost;
  readonly id: string;
  readonly balancedAfter: number;
}

export function SimulateButton({ call, id, balancedAfter }: Props): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const offered = Math.min(MOST_SIMULATED, balancedAfter * Math.ceil(FEWEST_OFFERED / balancedAfter));
  const [typed, setTyped] = useState(String(offered));
  const [{ value: made, problem, isBusy, progress }, start] = useTask<number>();
  const simulate = (): void =>
    start(async (onProgress) => {
      const participants = Number(typed);
      await call('simulateStudy', { id, participants }, onProgress);
      return participants;
    });
  return (
    <>
      <button onClick={() => setIsAsking(true)}>Simulate…</button>
      {isAsking && (
        <Dialog title="Simulate participants" closeLabel="Close" isSmall onClose={() => setIsAsking(false)}>
          <form class="side" onSubmit={onSubmit(simulate)}>
            <p>
              They go through the whole study, so that you can try your analysis before you recruit anyone.
              They never look at the map, and take no real participant’s slot.
            </p>
            <label class="field">
              How many
              <input
                type="number"
                required
                min={1}
                max={MOST_SIMULATED}
                value={typed}
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            </label>
            {isBusy && <Progress doing="Simulating…" share={progress} />}
            {!isBusy && made && (
              <p class="status good" role="status">
                Saved {counted(made, 'simulated run')}. To export them, tick “Pilot and simulated runs” under
                Data.
              </p>
            )}
            <Problem text={problem} />
            <div>
              <button class="primary" disabled={isBusy}>
                Simulate
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
