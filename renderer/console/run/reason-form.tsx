import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_REMARK } from '../../../shared/run/remarks';
import { ActForm, type ActProps } from './act-form';

const OTHER = 'Something else';
/** Leaves room for the reason before it. */
const LONGEST_TEXT = LONGEST_REMARK - 200;

interface Props extends ActProps {
  /** Without them, the text is all that there is. */
  readonly reasons?: readonly string[];
  /** Chosen at first. */
  readonly likelyReason?: string;
  readonly onReason?: (reason: string) => void;
  /** Fill the text in. */
  readonly phrases?: readonly string[];
  readonly longest?: number;
  readonly onSubmit: (text: string) => Promise<unknown>;
}

/** Asks for words before an act. */
export function ReasonForm(props: Props): JSX.Element {
  const { reasons, likelyReason = '', onReason, phrases, longest = LONGEST_TEXT, onSubmit, children } = props;
  const [reason, setReason] = useState(likelyReason);
  const [typed, setTyped] = useState('');
  const text = [reason === OTHER ? '' : reason, typed.trim()].filter(Boolean).join(': ');
  const choose = (chosen: string): void => {
    setReason(chosen);
    onReason?.(chosen);
  };
  return (
    <ActForm {...props} isReady={text !== '' && (!reasons || reason !== '')} onSubmit={() => onSubmit(text)}>
      {reasons && (
        <select aria-label="Reason" value={reason} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="" disabled>
            Why?
          </option>
          {[...reasons, OTHER].map((words) => (
            <option key={words}>{words}</option>
          ))}
        </select>
      )}
      <input
        aria-label={reasons ? 'Details' : 'Text'}
        placeholder={`${reasons ? 'Details. ' : ''}No names or other personal data`}
        autocomplete="off"
        maxLength={longest}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {phrases?.map((phrase) => (
        <button key={phrase} type="button" class="link" onClick={() => setTyped(phrase)}>
          {phrase}
        </button>
      ))}
      {children}
    </ActForm>
  );
}
