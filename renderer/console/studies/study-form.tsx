import type { JSX } from 'preact';
import { valueAt, type FieldPath } from '../../../shared/document/fault';
import type { LibraryEntry } from '../../../shared/protocol/console';
import { studySchema, type Study } from '../../../shared/study/schema';
import type { Fault } from '../form/frame';
import { SchemaForm } from '../form/schema-form';
import { inWords, isFields } from '../form/shapes';
import { Segments } from '../segments';
import { studyFields } from './fields';

const PARTS = {
  Study: ['name', 'description', 'cellSize', 'longestHeadsetMinutes', 'seed', 'stations'],
  Conditions: ['factors', 'conditionOrder', 'perBlock'],
  Blocks: ['blocks', 'blockOrder'],
  'Shared trials': ['trials'],
  Levels: ['levels'],
  Settings: ['settings', 'unlocked', 'texts', 'translations'],
} satisfies Record<string, (keyof Study)[]>;

export type Part = keyof typeof PARTS;
const PART_NAMES = Object.keys(PARTS) as Part[];

export function partWith([field]: FieldPath): Part {
  return PART_NAMES.find((part) => PARTS[part].some((name) => name === field)) ?? 'Study';
}

/** `Blocks › test › Trials › 2 › Level`: an entry goes by its name, or else its number. */
export function describePlace(study: Study, path: FieldPath): string {
  const steps = path.map((step, depth) => {
    if (typeof step === 'string') return inWords(step);
    const value = valueAt(study, path.slice(0, depth + 1));
    return isFields(value) && typeof value.name === 'string' && value.name.trim() ? value.name : step + 1;
  });
  return steps.join(' › ') || 'Study';
}

/** At the fault's own field, or else at the heading that it is folded under. */
export function focusFault(): void {
  const field =
    document.querySelector('.study-editor .form-fault')?.closest('.form-field, .form-group') ??
    [...document.querySelectorAll('.study-editor [data-faulty]')].at(-1);
  field?.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
}

interface Props {
  readonly study: Study;
  readonly library: readonly LibraryEntry[];
  readonly fault?: Fault;
  readonly part: Part;
  readonly onPart: (part: Part) => void;
  readonly onChange: (study: Study, changed: FieldPath) => void;
}

export function StudyForm({ study, library, fault, part, onPart, onChange }: Props): JSX.Element {
  const faulty = fault && partWith(fault.path);
  const tabs = Object.fromEntries(PART_NAMES.map((name) => [name, name === faulty ? `${name} ⚠` : name]));
  return (
    <section class="card" aria-label="Form">
      <Segments<Part> label="Part of the study" options={tabs} value={part} onChange={onPart} />
      {PART_NAMES.map((name) => (
        <div key={name} class="scroll" hidden={name !== part}>
          <SchemaForm
            schema={studySchema}
            value={study}
            only={PARTS[name]}
            faults={fault && name === faulty ? [fault] : []}
            custom={studyFields(study, library)}
            onChange={onChange}
          />
        </div>
      ))}
    </section>
  );
}
