import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Action, Notes, useFaults, type FieldProps } from './frame';
import { blankOf, isFields } from './shapes';

/** The first of these that an entry has tells it from the others while it is folded. */
const TELLING_FIELDS = ['name', 'id', 'title', 'kind', 'type', 'level', 'text', 'en'];
const MOST_PATH_STEPS_OPEN = 1;

function summaryOf(value: unknown): string {
  if (Array.isArray(value)) return String(value.length);
  if (!isFields(value)) return '';
  const words = TELLING_FIELDS.map((name) => value[name]).filter((each) => typeof each === 'string');
  return words.slice(0, 2).join(' · ');
}

interface GroupProps {
  readonly field: FieldProps;
  /** Whether an inner field shows the faults at this step. */
  readonly has: (step: string | number) => boolean;
  readonly children: ComponentChildren;
}

/** Fields that fold away under a heading. An optional group is added and removed as a whole. */
export function Group({ field, has, children }: GroupProps): JSX.Element {
  const { shape, path, label, value, isOptional, onChange, actions } = field;
  const root = useRef<HTMLDivElement>(null);
  // One that appears where the user is working has just been added.
  const [isOpen, setIsOpen] = useState(
    () => path.length <= MOST_PATH_STEPS_OPEN || document.activeElement?.matches('.form-add') === true,
  );
  const isThere = value !== undefined || !isOptional;
  const ownFaults = useFaults(path, (step) => isThere && has(step));
  const hasFault = useFaults(path).length > 0;
  useEffect(() => {
    if (hasFault) setIsOpen(true);
  }, [hasFault]);
  const toggle = (): void => {
    if (!isThere) onChange(blankOf(shape), path);
    setIsOpen(!isThere || !isOpen);
  };
  const remove = (): void => {
    root.current?.querySelector('button')?.focus();
    onChange(undefined, path);
  };
  return (
    <div ref={root} class="form-group" role="group" aria-label={label} data-faulty={hasFault || undefined}>
      <div class="form-heading">
        <button
          type="button"
          class="form-fold"
          aria-expanded={isThere ? isOpen : undefined}
          aria-label={isThere ? undefined : `Add ${label}`}
          onClick={toggle}
        >
          {label}
          <span>{isThere ? summaryOf(value) : 'add'}</span>
        </button>
        {actions}
        {isOptional && isThere && <Action label={`Remove ${label}`} sign="×" onClick={remove} />}
      </div>
      {(isOpen || !isThere) && <Notes shape={shape} faults={ownFaults} />}
      {isOpen && isThere && <div class="form-fields">{children}</div>}
    </div>
  );
}
