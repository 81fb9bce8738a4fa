import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { RunEntry } from '../../../shared/register/register';
import { PARTICIPANT_CODE } from '../../../shared/run/plan';
import { counted } from '../../../shared/wording';
import { Check } from '../check';
import type { ScreenProps } from '../screen';
import { ResumeOffer } from './resume-offer';

interface Props {
  readonly host: ScreenProps;
  readonly text: string;
  readonly isOptional: boolean;
  /** A suggestion is on its way, and would land in the midst of what is typed. */
  readonly isAwaited?: boolean;
  /** The runs that have this code. */
  readonly earlier: readonly RunEntry[];
  readonly isFurtherVisit: boolean;
  readonly onType: (text: string) => void;
  readonly onFurtherVisit: (isFurtherVisit: boolean) => void;
}

export function CodeInput(
  props: Pick<Props, 'text' | 'onType' | 'isAwaited'> & { label: string; placeholder?: string },
): JSX.Element {
  const { label, placeholder = 'P01, never a name', text, onType, isAwaited } = props;
  const hint = useId();
  const isBad = text.trim() !== '' && !PARTICIPANT_CODE.test(text.trim());
  return (
    <>
      <label class="field">
        {label}
        <input
          autocomplete="off"
          spellcheck={false}
          placeholder={placeholder}
          aria-describedby={hint}
          aria-invalid={isBad}
          readOnly={isAwaited}
          value={text}
          onInput={(event) => onType(event.currentTarget.value)}
        />
      </label>
      {isBad && (
        <small id={hint} class="bad">
          Use up to 40 letters, digits and . _ -, and begin with a letter or a digit.
        </small>
      )}
    </>
  );
}

export function CodeField(props: Props): JSX.Element {
  const { host, text, isOptional, isAwaited, earlier, isFurtherVisit, onType, onFurtherVisit } = props;
  const latest = earlier.at(-1);
  return (
    <>
      <CodeInput
        label="Participant code"
        placeholder={isOptional ? 'Without one, it is a pilot run' : undefined}
        text={text}
        isAwaited={isAwaited}
        onType={onType}
      />
      {latest && (
        <div class="status waiting notice" role="status">
          <b>
            {latest.participant} already has {counted(earlier.length, 'run')}.
          </b>
          <ResumeOffer host={host} entry={latest} />
          <Check isOn={isFurtherVisit} onChange={onFurtherVisit}>
            The same person, on a further visit
          </Check>
        </div>
      )}
    </>
  );
}
