import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Floor } from '../../../shared/floor/floor';
import { messageOf } from '../../../shared/input-error';
import { buildFloor } from '../../../shared/level/floor-plan';
import { MARGIN_M, realBoundary } from '../../../shared/station/fit';
import { fitFloor } from '../../../shared/station/obstacles';
import { stationSchema, type Station } from '../../../shared/station/station';
import { Check } from '../check';
import { describeAlignment, describeFloor } from '../describe';
import { Dialog } from '../dialog';
import { judgeFit } from '../fit-note';
import { FloorView } from '../floor-view';
import type { Send } from '../host-state';
import { MetresInput, ObstacleTable } from './obstacle-table';
import { makeDraft, parseDraft, type StationDraft } from './station-draft';

interface Props {
  readonly station: Station;
  readonly problem?: string;
  readonly send: Send;
  readonly onClose: () => void;
}

/** What the station makes of the usual floor. */
function preview(station: Station): { floor: Floor; verdict: string; isFine: boolean } {
  const usual = buildFloor();
  const { isKnown, misfit } = judgeFit([usual], station);
  const fit = isKnown
    ? `${misfit ? 'does not fit' : 'fits'} the play area, which is dashed`
    : 'is shown. The play area is not known yet';
  try {
    const floor = buildFloor(fitFloor(undefined, { obstacles: station.obstacles }));
    return { floor, verdict: `A floor of ${describeFloor(usual)} ${fit}.`, isFine: !misfit };
  } catch (error) {
    return {
      floor: usual,
      verdict: `On a floor of ${describeFloor(usual)}, ${messageOf(error)}.`,
      isFine: false,
    };
  }
}

export function StationPanel({ station, problem, send, onClose }: Props): JSX.Element {
  const [draft, setDraft] = useState(() => makeDraft(station));
  const edit = (changes: Partial<StationDraft>): void => setDraft({ ...draft, ...changes });
  const form = parseDraft(draft);
  const isSaved = JSON.stringify(form) === JSON.stringify(parseDraft(makeDraft(station)));
  const drafted = { ...station, ...form };
  const { floor, verdict, isFine } = preview(drafted);
  const { name, measuredArea } = stationSchema.properties;

  const save = (event: Event): void => {
    event.preventDefault();
    send({ type: 'save_station', form });
  };
  const align = (): void => send({ type: 'start', mode: 'align', display: 'headset' });
  const areaInput = (field: 'widthM' | 'depthM', label: string): JSX.Element => (
    <MetresInput
      label={label}
      schema={measuredArea.properties[field]}
      value={draft.area[field]}
      isRequired={form.measuredArea !== undefined}
      onInput={(value) => edit({ area: { ...draft.area, [field]: value } })}
    />
  );

  return (
    <Dialog
      title="Station"
      closeLabel={isSaved ? 'Close' : 'Close without saving'}
      holdsDraft={!isSaved}
      onClose={onClose}
    >
      {problem && <p class="alarm path">{problem}</p>}
      <div class="station">
        <form class="side" onSubmit={save}>
          <label class="row">
            <b>Name</b>
            <input
              class="grow"
              required
              pattern=".*\S.*"
              maxLength={name.maxLength}
              value={draft.name}
              onInput={(event) => edit({ name: event.currentTarget.value })}
            />
          </label>
          <div class="row">
            <b>Measured area</b> {areaInput('widthM', 'Measured width')} m east–west,{' '}
            {areaInput('depthM', 'Measured depth')} m north–south
          </div>
          <small class="quiet">
            The clear space, centred on the floor. It is used only if the headset reports no play area.
          </small>
          <Check isOn={draft.edgeIsWall} onChange={(edgeIsWall) => edit({ edgeIsWall })}>
            The floor's edge is the real wall{' '}
            <span class="quiet">(otherwise {MARGIN_M} m is kept clear all round)</span>
          </Check>
          {draft.edgeIsWall && !station.edgeIsWall && (
            <label class="check status waiting">
              <input type="checkbox" required />
              <span>
                I confirm it. With no margin, someone who reaches past a hedge or a wall can hit the real one.
              </span>
            </label>
          )}
          <ObstacleTable obstacles={draft.obstacles} onChange={(obstacles) => edit({ obstacles })} />
          <button class="primary" disabled={isSaved}>
            {isSaved ? 'Saved' : 'Save'}
          </button>
        </form>
        <div class="side">
          <FloorView
            floor={floor}
            obstacles={form.obstacles}
            boundary={realBoundary(drafted, station.lastBounds)}
            showsAll
          />
          <p class={isFine ? 'quiet' : 'bad'}>{verdict}</p>
          <p>{describeAlignment(station.alignment)} Obstacles move with it.</p>
          <div class="row">
            <button disabled={!isSaved} onClick={align}>
              Align to tape
            </button>
            <button
              disabled={!station.alignment}
              onClick={() => send({ type: 'forget', field: 'alignment' })}
            >
              Centre in the play area
            </button>
            {station.lastBounds && (
              <button class="link" onClick={() => send({ type: 'forget', field: 'lastBounds' })}>
                Forget the play area
              </button>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
