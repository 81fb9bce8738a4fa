import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useId } from 'preact/hooks';
import type { FieldPath } from '../../../shared/document/fault';
import { isWithin, type Shape } from './shapes';

export interface Fault {
  readonly path: FieldPath;
  readonly message: string;
}

export interface FieldProps {
  readonly shape: Shape;
  readonly path: FieldPath;
  readonly label: string;
  readonly value: unknown;
  readonly isOptional?: boolean;
  /** `path` is the innermost field that changed. `undefined` leaves the field out. */
  readonly onChange: (value: unknown, path: FieldPath) => void;
  /** Buttons that the list or group round the field puts beside its label. */
  readonly actions?: ComponentChildren;
}

export interface FormOptions {
  /** Each is shown at its field, or else at the nearest field round it that is drawn. */
  readonly faults?: readonly Fault[];
  /** Draws a field in a way of its own. `null` hides it, and `undefined` leaves it to the form. */
  readonly custom?: (field: FieldProps) => JSX.Element | null | undefined;
}

export const FormContext = createContext<FormOptions>({});

/** The faults at this field and inside it, but for those that `isPassedOn` to an inner field. */
export function useFaults(path: FieldPath, isPassedOn?: (step: string | number) => boolean): Fault[] {
  return (useContext(FormContext).faults ?? []).filter(
    (fault) =>
      isWithin(path, fault.path) &&
      !(fault.path.length > path.length && isPassedOn?.(fault.path[path.length])),
  );
}

export function Notes({ id, shape, faults }: { id?: string; shape: Shape; faults: Fault[] }): JSX.Element {
  return (
    <div id={id} class="form-notes">
      {faults.map(({ message }) => (
        <p key={message} class="form-fault" role="alert">
          {message}
        </p>
      ))}
      {shape.description && (
        <small>
          {shape.description.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}
        </small>
      )}
    </div>
  );
}

/** What ties a control to its label and its notes. */
interface Wiring {
  readonly id: string;
  readonly 'aria-describedby': string;
  readonly 'aria-invalid': boolean;
}

/** One control, with its label, its description and its faults. */
export function Frame(props: { field: FieldProps; children: (wiring: Wiring) => JSX.Element }): JSX.Element {
  const { shape, path, label, actions } = props.field;
  const id = useId();
  const faults = useFaults(path);
  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      <div class="form-control">
        {props.children({ id, 'aria-describedby': `${id}-notes`, 'aria-invalid': faults.length > 0 })}
        {actions}
      </div>
      <Notes id={`${id}-notes`} shape={shape} faults={faults} />
    </div>
  );
}

interface ActionProps {
  readonly label: string;
  readonly sign: string;
  readonly isOff?: boolean;
  readonly onClick: () => void;
}

/** A small button that shows only a sign. It keeps the focus when it is turned off. */
export function Action({ label, sign, isOff, onClick }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class="form-action"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      {sign}
    </button>
  );
}
