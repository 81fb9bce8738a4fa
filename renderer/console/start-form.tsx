import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { buildFloor } from '../../shared/level/floor-plan';
import type { LibraryEntry } from '../../shared/protocol/console';
import { PARTICIPANT_CODE, type Display } from '../../shared/run/plan';
import { counted } from '../../shared/wording';
import type { Send } from './host-state';

interface Props {
  readonly entry?: LibraryEntry;
  readonly usedCodes: readonly string[];
  readonly send: Send;
}

export function StartForm({ entry, usedCodes, send }: Props): JSX.Element {
  const [typedCode, setTypedCode] = useState('');
  const [display, setDisplay] = useState<Display>('desktop');
  const [isPilot, setIsPilot] = useState(false);
  const participant = typedCode.trim();
  const isBadCode = participant !== '' && !PARTICIPANT_CODE.test(participant);
  const earlierRuns = usedCodes.filter((code) => code.toLowerCase() === participant.toLowerCase()).length;
  const floor = entry?.playable && buildFloor(entry.playable.level.floor);
  const metres = (cells: number): number => +(cells * (floor?.cellSizeM ?? 0)).toFixed(2);

  const start = (event: Event): void => {
    event.preventDefault();
    if (!entry || !PARTICIPANT_CODE.test(participant)) return;
    send({ type: 'start', levelId: entry.id, participant, display, runKind: isPilot ? 'pilot' : 'real' });
  };
  const displayOption = (value: Display, label: string): JSX.Element => (
    <label class="option">
      <input type="radio" name="display" checked={display === value} onChange={() => setDisplay(value)} />
      {label}
    </label>
  );

  return (
    <form class="card" onSubmit={start}>
      <h2>New run</h2>
      <label class="field">
        Participant code
        <input
          required
          autocomplete="off"
          spellcheck={false}
          placeholder="P01, never a name"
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
      {display === 'headset' && floor && (
        <label class="check" key={entry.id}>
          <input type="checkbox" required />
          <span>
            {metres(floor.columns)} × {metres(floor.rows)} m in the middle of the play area is clear, with
            room to spare
          </span>
        </label>
      )}
      <label class="check">
        <input type="checkbox" checked={isPilot} onChange={() => setIsPilot(!isPilot)} />
        <span>
          Pilot run <span class="quiet">(exported only on request)</span>
        </span>
      </label>
      <button class="primary" disabled={!floor || isBadCode}>
        Start
      </button>
    </form>
  );
}
