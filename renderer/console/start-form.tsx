import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { buildFloor } from '../../shared/level/floor-plan';
import type { LibraryEntry } from '../../shared/protocol/console';
import { PARTICIPANT_CODE, type Display } from '../../shared/run/plan';
import { SETTING_NAMES, type SettingName, type Settings } from '../../shared/settings/settings';
import type { Station } from '../../shared/station/station';
import { TUTORIAL_LEVEL } from '../../shared/tutorial/tutorial';
import { counted } from '../../shared/wording';
import { Check } from './check';
import { FitNote, judgeFit } from './fit-note';
import type { Send } from './host-state';
import { SettingsDialog } from './settings-dialog';

/** Stands for the participant in free play without a code. */
const NOBODY = 'free-play';

/** What stays as it is from one run to the next. */
export interface Choices {
  readonly display: Display;
  readonly tutorialFirst: boolean;
  readonly settings: Partial<Settings>;
  readonly locked: Record<'planned' | 'free', SettingName[]>;
}

export const FIRST_CHOICES: Choices = {
  display: 'desktop',
  tutorialFirst: false,
  settings: {},
  locked: { planned: SETTING_NAMES, free: [] },
};

interface Props {
  readonly mode: 'planned' | 'free';
  readonly entry?: LibraryEntry;
  readonly station?: Station;
  readonly usedCodes: readonly string[];
  readonly choices: Choices;
  readonly onChoose: (changes: Partial<Choices>) => void;
  readonly send: Send;
}

export function StartForm({ mode, entry, station, usedCodes, choices, onChoose, send }: Props): JSX.Element {
  const [typedCode, setTypedCode] = useState('');
  const [isPilot, setIsPilot] = useState(false);
  const [acceptedCellM, setAcceptedCellM] = useState<number>();
  const [isSetting, setIsSetting] = useState(false);
  const { display, tutorialFirst, settings } = choices;
  const locked = choices.locked[mode];
  const code = typedCode.trim();
  const isBadCode = code !== '' && !PARTICIPANT_CODE.test(code);
  const isNobody = mode === 'free' && code === '';
  const earlierRuns = usedCodes.filter((used) => used.toLowerCase() === code.toLowerCase()).length;
  const level = entry?.playable?.level;
  const isPlayable = station !== undefined && (mode === 'free' || level !== undefined);
  const floors = [level?.floor, ...(tutorialFirst ? [TUTORIAL_LEVEL.floor] : [])].map((floor) =>
    buildFloor(floor),
  );
  const fit = isPlayable && display === 'headset' ? judgeFit(floors, station) : undefined;
  const cellSize = acceptedCellM === fit?.cellSizeM ? acceptedCellM : undefined;
  const changed = Object.keys(settings).length;

  const start = (event: Event): void => {
    event.preventDefault();
    if (!isNobody && !PARTICIPANT_CODE.test(code)) return;
    const participant = isNobody ? NOBODY : code;
    const runKind = isPilot || isNobody ? 'pilot' : 'real';
    send({
      type: 'start',
      mode,
      levelId: entry?.id,
      participant,
      runKind,
      display,
      tutorialFirst,
      cellSize,
      settings,
      locked,
    });
  };
  const displayOption = (value: Display, label: string): JSX.Element => (
    <label class="option">
      <input
        type="radio"
        name="display"
        checked={display === value}
        onChange={() => onChoose({ display: value })}
      />
      {label}
    </label>
  );

  return (
    <>
      <form class="card" onSubmit={start}>
        <h2>New run</h2>
        <label class="field">
          Participant code
          <input
            required={mode !== 'free'}
            autocomplete="off"
            spellcheck={false}
            placeholder={mode === 'free' ? 'Without one, it is a pilot run' : 'P01, never a name'}
            aria-describedby="code-hint"
            aria-invalid={isBadCode}
            value={typedCode}
            onInput={(event) => setTypedCode(event.currentTarget.value)}
          />
        </label>
        <small id="code-hint" class="bad" hidden={!isBadCode && earlierRuns === 0}>
          {isBadCode
            ? 'Use up to 40 letters, digits and . _ -, and begin with a letter or a digit.'
            : `This code already has ${counted(earlierRuns, 'run')}. Go on only if it is the same person.`}
        </small>
        <div class="segments" role="radiogroup" aria-label="Display">
          {displayOption('desktop', 'Mouse and keys')}
          {displayOption('headset', 'Headset')}
        </div>
        {fit && station && (
          <FitNote
            fit={fit}
            station={station}
            isShrunk={cellSize !== undefined}
            onShrink={(isShrunk) => setAcceptedCellM(isShrunk ? fit.cellSizeM : undefined)}
            send={send}
          />
        )}
        <div class="row spread">
          <Check isOn={tutorialFirst} onChange={(isOn) => onChoose({ tutorialFirst: isOn })}>
            Tutorial first
          </Check>
          <Check isOn={isPilot} onChange={setIsPilot}>
            Pilot <small class="quiet">(exported only on request)</small>
          </Check>
        </div>
        <div class="row">
          <button type="button" onClick={() => setIsSetting(true)}>
            Settings…
          </button>
          <small class={changed > 0 ? 'changed' : 'quiet'}>
            {changed > 0 ? `${changed} changed` : "The level's own"},{' '}
            {locked.length === SETTING_NAMES.length ? 'all' : locked.length || 'none'} locked
          </small>
        </div>
        <button class="primary" disabled={!isPlayable || isBadCode || (fit?.misfit && !cellSize)}>
          {mode === 'free' ? 'Start free play' : 'Start'}
        </button>
      </form>
      {isSetting && (
        <SettingsDialog
          levelSettings={level?.settings}
          settings={settings}
          locked={locked}
          onChange={(next) =>
            onChoose({
              settings: next.settings ?? settings,
              locked: { ...choices.locked, [mode]: next.locked ?? locked },
            })
          }
          onClose={() => setIsSetting(false)}
        />
      )}
    </>
  );
}
