import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { walkedLevelOf } from '../../../shared/kinds/kinds';
import { buildFloor } from '../../../shared/level/floor-plan';
import type { Watch } from '../../../shared/protocol/console';
import { isData } from '../../../shared/register/register';
import type { Plan } from '../../../shared/run/plan';
import { parseMotionRow } from '../../../shared/run/records';
import { CABLE_WARNING_TURNS } from '../../../shared/safety/cable';
import { realBoundary } from '../../../shared/station/fit';
import type { Station } from '../../../shared/station/station';
import { US_PER_S } from '../../../shared/tracking/sample';
import { distanceBetween } from '../../../shared/tracking/segment';
import { clockFace } from '../../../shared/wording';
import { describeEvent } from '../describe';
import { FloorView } from '../floor-view';
import type { HostState } from '../host-state';
import { Figures } from './figures';
import { describePlace, describeWho, statusOf, warnOfSilence } from './run-status';
import { WorldMap } from './world-map';

/** A play area that is reported again may differ by this much, and still be the same. */
const SAME_CORNER_M = 0.05;

/** Counts on by itself, since it is the lack of news that matters. */
function useSecondsSince(timeMs?: number): number | undefined {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return timeMs && Math.max(0, Date.now() - timeMs) / 1000;
}

export function WatchPanel({
  state,
  plan,
  watch,
}: {
  state: HostState;
  plan: Plan;
  watch: Watch;
}): JSX.Element {
  const { trial, trail } = state;
  const { events, isOver, cableTurns } = watch;
  // As it is now. The plan has it as it was at the start.
  const station = state.station?.station;
  const planned = watch.isChoosing ? undefined : trial?.planned;
  const level = planned?.level;
  const walked = walkedLevelOf(planned);
  const floor = useMemo(() => buildFloor(walked?.floor ?? { cellSize: plan.cellSizeM }), [walked, plan]);
  const head = watch.head && parseMotionRow(watch.head).sample;
  const silentS = useSecondsSince(watch.savedAtMs);
  const [tone, text] = warnOfSilence(statusOf(plan, watch, planned), watch, silentS);
  const [isAligning, isHeadset] = [plan.mode === 'align', plan.display === 'headset'];
  const bounds = station?.lastBounds;
  // Until the new alignment is made, the page reports the head on the play area's own axes.
  const { alignment, obstacles }: Partial<Station> = isAligning
    ? { ...(watch.isAligned && station) }
    : plan.station;
  const [earlierBounds = []] = useState(bounds);
  const isRoomChanged = earlierBounds.some((earlier) =>
    bounds?.every((corner) => distanceBetween(corner, earlier) > SAME_CORNER_M),
  );
  const turns = Math.abs(cableTurns);
  const [wound, unwound] = cableTurns > 0 ? ['right', 'left'] : ['left', 'right'];
  const log = events.flatMap((event, index) => {
    const line = describeEvent(event, events[index - 1], events[index + 1]);
    return line ? [{ event, line }] : [];
  });

  return (
    <section class="card watch">
      <h2>
        {describeWho(plan)} <span class="quiet">{describePlace(plan, trial)}</span>
        {plan.runKind !== 'real' && isData(plan) && (
          <span class="run-kind">{plan.runKind === 'pilot' ? 'Pilot' : 'Rehearsal'}</span>
        )}
      </h2>
      <p class={`status ${tone}`} role="status">
        {text}
      </p>
      {isHeadset && !isOver && turns >= CABLE_WARNING_TURNS && (
        <p class="status waiting" role="status">
          The cable is wound {turns} turns to the {wound}. Turning {unwound} unwinds it.
        </p>
      )}
      {isRoomChanged && !isAligning && (alignment ?? obstacles) && (
        <p class="status waiting" role="status">
          The play area differs from last time. Check that the floor still lines up with its tape and the real
          obstacles.
        </p>
      )}
      {!isAligning && <Figures plan={plan} planned={planned} watch={watch} head={head} silentS={silentS} />}
      <div class="live">
        <FloorView
          floor={floor}
          obstacles={obstacles}
          boundary={isHeadset ? realBoundary({ ...plan.station, alignment }, bounds) : undefined}
          head={head}
          trail={trail?.floor}
        />
        {level && <WorldMap level={level} moves={trail?.moves ?? ''} head={walked && head} />}
        <ol class="scroll" aria-label="Events, newest first, on their trial's clock" tabIndex={0}>
          {log.reverse().map(({ event, line }) => (
            <li key={`${event.epoch}.${event.seq}`} class={`event-${event.type}`}>
              {event.type !== 'trial_started' && (
                <time>{'tally' in event && clockFace(event.tally.elapsedUs / US_PER_S)}</time>
              )}
              <span>{line}</span>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
