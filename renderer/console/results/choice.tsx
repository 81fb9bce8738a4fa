import type { JSX } from 'preact';

interface Props<Value extends string> {
  readonly label: string;
  /** Each value with its words. */
  readonly options: readonly (readonly [Value, string])[];
  readonly value?: Value;
  readonly onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, options, value, onChange }: Props<Value>): JSX.Element {
  return (
    <label class="results-choice">
      <span class="quiet">{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
      >
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
