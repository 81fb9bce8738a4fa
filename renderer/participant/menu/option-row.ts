import type { Say, TextKey } from '../../../shared/texts/texts';
import { choiceRow, type Widget } from './widgets';

/** A value with its words. A number stands for itself. */
type Labelled<Value> = readonly [TextKey | number, Value];

export const OFF_OR_ON = [
  ['menuOff', false],
  ['menuOn', true],
] as const;

/** Returns the means to lay out rows of buttons that each set one field of the draft. */
export function optionRows<Draft>(say: Say, draft: Draft) {
  return <Field extends keyof Draft>(
    index: number,
    title: TextKey,
    field: Field,
    values: readonly Labelled<Draft[Field]>[],
  ): Widget[] =>
    choiceRow(
      index,
      say(title),
      values.map(([text, value]) => ({
        text: typeof text === 'number' ? String(text) : say(text),
        isChosen: draft[field] === value,
        press: () => (draft[field] = value),
      })),
    );
}
