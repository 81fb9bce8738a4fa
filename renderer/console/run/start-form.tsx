import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../shared/input-error';
import { buildFloor } from '../../../shared/level/floor-plan';
import type { LibraryEntry } from '../../../shared/protocol/console';
import { slotOf } from '../../../shared/register/slot';
import {
  compareVersions,
  enrol,
  runsIn,
  runsOf,
  suggestCode,
  type Register,
} from '../../../shared/register/register';
import { PARTICIPANT_CODE } from '../../../shared/run/plan';
import type { StudyEntry } from '../../../shared/study/summary';
import { TUTORIAL_LEVEL } from '../../../shared/tutorial/tutorial';
import { Check } from '../check';
import { FitNote, judgeFit } from '../fit-note';
import type { ScreenProps } from '../screen';
import { Segments } from '../segments';
import { CodeField } from './code-field';
import { LevelOptions } from './level-options';
import type { Choices, Choose } from './start-choices';

const RUN_KINDS = { real: 'Real', pilot: 'Pilot' };
const DISPLAYS = { desktop: 'Mouse and keys', headset: 'Headset' };
const KIND_NOTES = {
  real: '',
  pilot: 'A pilot takes no real slot, and is exported only on request.',
  simulated: 'A simulated participant takes part, so that you can try every control. It takes no real slot.',
};
/** They hold for one person, so another code clears them. */
const UNCONFIRMED = { consent: false, screening: false, isFurtherVisit: false };

interface Props {
  readonly host: ScreenProps;
  readonly mode: 'planned' | 'free';
  readonly study?: StudyEntry;
  readonly entry?: LibraryEntry;
  readonly register?: Register;
  readonly isRegisterAwaited: boolean;
  readonly choices: Choices;
  readonly choose: Choose;
  readonly onSettings: () => void;
}

export function StartForm(props: Props): JSX.Element {
  const { host, mode, study, entry, register, choices, choose, onSettings } = props;
  const { state, send } = host;
  const [typedCode, setTypedCode] = useState<string>();
  const [ticks, setTicks] = useState(UNCONFIRMED);
  const [acceptedHash, setAcceptedHash] = useState<string>();
  const [acceptedCellM, setAcceptedCellM] = useState<number>();
  const [station, summary, level] = [state.station?.station, study?.summary, entry?.playable?.level];
  const entries = register?.entries ?? [];
  const isFree = mode === 'free';
  const runKind = isFree && choices.runKind === 'simulated' ? 'pilot' : choices.runKind;
  const isRehearsal = runKind === 'simulated';
  const series = { study: summary?.name, runKind };

  const suggestion = register && !isFree ? suggestCode(register, series) : '';
  const text = isRehearsal ? suggestion : (typedCode ?? suggestion);
  const code = text.trim();
  const isNobody = isFree && code === '';
  const isBadCode = code !== '' && !PARTICIPANT_CODE.test(code);
  const earlier = runsOf(entries, code);
  const { isFurtherVisit, ...confirmed } = ticks;
  const isTaken = earlier.length > 0 && !isFurtherVisit;
  const needsConsent = !isRehearsal && !isNobody;

  const usualDisplay = summary && runsIn(entries, { ...series, runKind: 'real' }).at(-1)?.display;
  const display = isRehearsal
    ? 'desktop'
    : (choices.display ?? usualDisplay ?? (study ? 'headset' : 'desktop'));
  const isChanged = summary && runKind === 'real' && compareVersions(entries, series, summary.hash).isNew;
  const isPlayable = station !== undefined && (isFree || (summary ?? level) !== undefined);
  const floors =
    summary?.floors ??
    [level?.floor, ...(choices.tutorialFirst ? [TUTORIAL_LEVEL.floor] : [])].map((floor) =>
      buildFloor(floor),
    );
  const fit = isPlayable && display === 'headset' ? judgeFit(floors, station) : undefined;
  const cellSize = !study && acceptedCellM === fit?.cellSizeM ? acceptedCellM : undefined;

  let slotNote = '';
  let refusal = '';
  try {
    const enrolment = enrol(entries, code, series, true);
    if (summary && register && station) {
      const { slot, group } = slotOf(summary.study, entries, { runKind, station: station.name }, enrolment);
      slotNote = `Slot ${slot}${group && `: ${group}`}.`;
    }
  } catch (error) {
    refusal = messageOf(error);
  }
  const lacks = [
    !isPlayable && 'Choose something that can be run.',
    !isNobody && !isRehearsal && (code === '' || isBadCode) && 'Enter a code.',
    isTaken && 'This code is in use: see above, or take a new one.',
    refusal,
    fit?.misfit && !cellSize && 'The floor does not fit.',
    isChanged && acceptedHash !== summary.hash && 'Confirm the change to the study.',
    needsConsent && !(confirmed.consent && confirmed.screening) && 'Confirm consent and screening.',
  ].find(Boolean);

  const start = (event: Event): void => {
    event.preventDefault();
    if (lacks || state.isStarting) return;
    const { tutorialFirst, settings, locked } = choices;
    send({
      type: 'start',
      runKind,
      display,
      ...(needsConsent && { participant: code, confirmed, isFurtherVisit }),
      ...(study
        ? { studyId: study.id, acceptedHash }
        : { mode, levelId: entry?.id, tutorialFirst, cellSize, settings, locked: locked[mode] }),
    });
  };
  const tick = (name: keyof typeof ticks) => (isOn: boolean) => setTicks({ ...ticks, [name]: isOn });
  const whom = isRehearsal
    ? 'the rehearsal'
    : `${isBadCode ? '' : (earlier.at(0)?.participant ?? code)}${runKind === 'pilot' ? ' as a pilot' : ''}`;

  return (
    <form class="card start" aria-label="New run" onSubmit={start}>
      <h2>New run</h2>
      <div class="scroll stack">
        <Segments
          label="Kind of run"
          options={isFree ? RUN_KINDS : { ...RUN_KINDS, simulated: 'Rehearsal' }}
          value={runKind}
          onChange={(chosen) => choose({ runKind: chosen })}
        />
        {KIND_NOTES[runKind] && <small class="changed">{KIND_NOTES[runKind]}</small>}
        {!isRehearsal && (
          <>
            <CodeField
              host={host}
              text={text}
              isOptional={isFree}
              isAwaited={props.isRegisterAwaited}
              earlier={earlier}
              isFurtherVisit={isFurtherVisit}
              onType={(typed) => {
                setTypedCode(typed);
                setTicks(UNCONFIRMED);
              }}
              onFurtherVisit={tick('isFurtherVisit')}
            />
            {slotNote && <small class="quiet">{slotNote}</small>}
            <Segments
              label="Display"
              options={DISPLAYS}
              value={display}
              onChange={(chosen) => choose({ display: chosen })}
            />
            {usualDisplay && usualDisplay !== display && (
              <small class="bad">This study's last real run had the other display.</small>
            )}
          </>
        )}
        {fit && station && (
          <FitNote
            fit={fit}
            station={station}
            isShrunk={cellSize !== undefined}
            onShrink={
              study ? undefined : (isShrunk) => setAcceptedCellM(isShrunk ? fit.cellSizeM : undefined)
            }
            send={send}
          />
        )}
        {!study && <LevelOptions mode={mode} choices={choices} choose={choose} onSettings={onSettings} />}
      </div>
      {isChanged && (
        <div class="status waiting notice" role="status">
          <b>This study has changed since its last run.</b>
          <Check
            isOn={acceptedHash === summary.hash}
            onChange={(isOn) => setAcceptedHash(isOn ? summary.hash : undefined)}
          >
            The researcher means it to be so
          </Check>
        </div>
      )}
      {needsConsent && !isTaken && (
        <div class="stack">
          <Check isOn={confirmed.consent} onChange={tick('consent')}>
            They have given informed consent
          </Check>
          <Check isOn={confirmed.screening} onChange={tick('screening')}>
            They have passed the screening
          </Check>
        </div>
      )}
      <small id="start-hint" class={refusal ? 'bad' : 'quiet'} hidden={!lacks}>
        {refusal || lacks}
      </small>
      <button class="primary" aria-describedby="start-hint" disabled={Boolean(lacks) || state.isStarting}>
        {state.isStarting ? 'Preparing…' : `Start ${isNobody ? 'free play' : whom}`}
      </button>
    </form>
  );
}
