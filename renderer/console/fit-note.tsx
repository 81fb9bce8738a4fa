import type { JSX } from 'preact';
import {
  describeSpaceNeeded,
  fits,
  largestCellM,
  realBoundary,
  type Footprint,
} from '../../shared/station/fit';
import type { Station } from '../../shared/station/station';
import { Check } from './check';
import type { Send } from './host-state';

interface Fit {
  readonly isKnown: boolean;
  readonly misfit?: Footprint;
  /** The largest cell that mends the misfit. */
  readonly cellSizeM?: number;
}

/** By what the station remembers. The participant's page judges again, by what the headset then reports. */
export function judgeFit(floors: readonly Footprint[], station: Station): Fit {
  const boundary = realBoundary(station, station.lastBounds);
  if (!boundary) return { isKnown: false };
  const misfit = floors.find((floor) => !fits(floor, station, boundary));
  return { isKnown: true, misfit, cellSizeM: misfit && largestCellM(floors, station, boundary) };
}

interface Props {
  readonly fit: Fit;
  readonly station: Station;
  readonly isShrunk: boolean;
  /** None where a study fixes the cell size. */
  readonly onShrink?: (isShrunk: boolean) => void;
  readonly send: Send;
}

export function FitNote({
  fit: { isKnown, misfit, cellSizeM },
  station,
  isShrunk,
  onShrink,
  send,
}: Props): JSX.Element {
  const area = station.lastBounds ? 'the play area last reported' : 'the measured area';
  if (!isKnown)
    return <small class="quiet">The play area is not known yet. The fit is checked on entering VR.</small>;
  if (!misfit) return <small class="fine">The floor fits {area}.</small>;
  return (
    <div class="status waiting notice" role="status">
      <p>
        The floor needs {describeSpaceNeeded(misfit, station)}, and does not fit {area}.
        {onShrink ? !cellSizeM && ' No smaller cell fits either.' : ' The study fixes its cell size.'}
      </p>
      {cellSizeM && onShrink && (
        <Check isOn={isShrunk} onChange={onShrink}>
          Use cells of {cellSizeM} m, the largest that fit
        </Check>
      )}
      {station.lastBounds && (
        <button type="button" class="link" onClick={() => send({ type: 'forget', field: 'lastBounds' })}>
          The room has been set up again
        </button>
      )}
    </div>
  );
}
