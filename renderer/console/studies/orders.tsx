import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { kindOf } from '../../../shared/kinds/kinds';
import { LIMITS } from '../../../shared/limits';
import { upTo } from '../../../shared/study/orders';
import { placeOf, previewOf, type Preview } from '../../../shared/study/preview';
import type { Study } from '../../../shared/study/schema';
import type { StudySummary } from '../../../shared/study/summary';
import { listSettings } from '../../../shared/tables/settings';
import { Action } from '../form/frame';

const SLOTS_ON_A_PAGE = 24;

interface Slotted {
  readonly slot: number;
  readonly onSlot: (slot: number) => void;
}

/** The stretch of the list in which this slot lies. */
export function AssignmentList({
  summary,
  slot,
  onSlot,
}: Slotted & { summary: StudySummary }): JSX.Element | null {
  const { study, groups, conditions } = summary;
  const hasStations = Boolean(study.stations?.length);
  if (groups.length + conditions.length === 0 && !hasStations) return null;
  const first = slot - ((slot - 1) % SLOTS_ON_A_PAGE);
  const places = upTo(Math.min(SLOTS_ON_A_PAGE, LIMITS.slots + 1 - first)).map((index) =>
    placeOf(study, first + index),
  );
  return (
    <table class="study-table study-list">
      <caption>Assignment list</caption>
      <thead>
        <tr>
          <th>Slot</th>
          {hasStations && <th>Station</th>}
          {groups.length > 0 && <th>Group</th>}
          {conditions.length > 0 && <th>Order of conditions</th>}
        </tr>
      </thead>
      <tbody>
        {places.map((place) => (
          <tr key={place.slot} aria-current={place.slot === slot} onClick={() => onSlot(place.slot)}>
            <td>{place.slot}</td>
            {hasStations && <td>{place.station}</td>}
            {groups.length > 0 && <td>{place.group}</td>}
            {conditions.length > 0 && <td>{place.conditions.join(' → ')}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every trial of the participant in one slot. */
export function OrderPreview({ study, slot, onSlot }: Slotted & { study: Study }): JSX.Element {
  const { station, group, conditions, trials } = useMemo(() => previewOf(study, slot), [study, slot]);
  const starts = upTo(trials.length).filter(
    (at) => at === 0 || headingOf(trials[at]) !== headingOf(trials[at - 1]),
  );
  return (
    <>
      <div class="row study-stepper">
        <h2>A participant’s order</h2>
        <label>
          Slot{' '}
          <input
            type="number"
            min={1}
            max={LIMITS.slots}
            required
            value={slot}
            onInput={({ currentTarget }) =>
              currentTarget.value !== '' &&
              currentTarget.reportValidity() &&
              onSlot(currentTarget.valueAsNumber)
            }
          />
        </label>
        <Action label="Previous slot" sign="←" isOff={slot === 1} onClick={() => onSlot(slot - 1)} />
        <Action label="Next slot" sign="→" isOff={slot === LIMITS.slots} onClick={() => onSlot(slot + 1)} />
      </div>
      <p class="changed path" aria-live="polite">
        {[station && `On ${station}`, group && `Group ${group}`, conditions.join(' → ')]
          .filter(Boolean)
          .join(' · ') || 'One condition'}
      </p>
      <div class="scroll" tabIndex={0} role="group" aria-label="Trials in order">
        <table class="study-table study-trials">
          {starts.map((start, index) => (
            <tbody key={start}>
              <tr>
                <th colSpan={3} scope="rowgroup">
                  {headingOf(trials[start])}
                </th>
              </tr>
              {trials.slice(start, starts.at(index + 1)).map(({ kind, name, level, settings }, at) => (
                <tr key={at} title={listSettings(settings)}>
                  <td class="quiet">{start + at + 1}</td>
                  <td>
                    {kindOf(kind).title} <span class="quiet">{name === kind ? '' : name}</span>
                  </td>
                  <td>{level}</td>
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
    </>
  );
}

function headingOf({ block, condition }: Preview['trials'][number]): string {
  return condition ? `${block} · ${condition}` : block;
}
