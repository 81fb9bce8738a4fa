import type { JSX } from 'preact';
import { CHECK_LEVEL } from '../../../shared/kinds/headset-check/kind';
import { buildFloor } from '../../../shared/level/floor-plan';
import { judgeFit } from '../fit-note';
import type { ScreenProps } from '../screen';
import { useTask } from '../use-task';
import { HeadsetWindow } from './headset-window';

const FLOOR = buildFloor(CHECK_LEVEL.floor);

export function CheckCard({
  state,
  send,
  call,
  hasReport,
}: ScreenProps & { hasReport: boolean }): JSX.Element {
  const [showing, show] = useTask<undefined>();
  const { plan, watch } = state;
  const station = state.station?.station;
  const cellSize = station && judgeFit([FLOOR], station).cellSizeM;
  const isRunning = watch?.isOver === false;
  const start = (): void =>
    send({ type: 'start', purpose: 'headset_check', display: 'headset', level: CHECK_LEVEL, cellSize });
  return (
    <section class="card" aria-label="Headset check">
      <h2>Headset check</h2>
      <p class="quiet">Two guided minutes in the headset, with a helper at the PC. It makes no study data.</p>
      <ol>
        <li>Do the walls stand on the edge of your floor?</li>
        <li>Do both eyes agree at a pillar?</li>
        <li>Does the frame rate hold with the window covered?</li>
      </ol>
      {cellSize !== undefined && <p class="changed">It uses cells of {cellSize} m, the largest that fit.</p>}
      {isRunning && plan?.purpose === 'headset_check' ? (
        <HeadsetWindow call={call} watch={watch} />
      ) : (
        <div class="row">
          <button class="primary grow" disabled={isRunning} onClick={start}>
            {isRunning ? 'A run is under way' : 'Start the check'}
          </button>
          {hasReport && (
            <button onClick={() => show(() => call('showCheckReports', {}))}>Show reports</button>
          )}
        </div>
      )}
      {showing.problem && <p class="bad">{showing.problem}</p>}
    </section>
  );
}
