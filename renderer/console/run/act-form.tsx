import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useTask } from '../use-task';

export interface ActProps {
  readonly title: string;
  readonly action: string;
  readonly isGrave?: boolean;
  /** Why it cannot be done just now. */
  readonly obstacle?: string;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

interface Props extends ActProps {
  readonly isReady: boolean;
  readonly onSubmit: () => Promise<unknown>;
}

/** Asks for what an act needs, and closes once it is done. It is no dialog, since that would put the alarm out of reach. */
export function ActForm(props: Props): JSX.Element {
  const { title, action, isGrave, obstacle, onSubmit, onClose, children } = props;
  const [{ isBusy, problem }, start] = useTask();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    form.current?.querySelector<HTMLElement>('select, input')?.focus();
    return () => opener?.focus();
  }, []);
  const isReady = props.isReady && !obstacle && !isBusy;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isReady) start(() => onSubmit().then(onClose));
  };
  return (
    <form ref={form} class="reason" aria-label={title} onSubmit={submit}>
      <b>{title}</b>
      {children}
      {(obstacle ?? problem) && <small class="bad">{obstacle ?? problem}</small>}
      <div class="row">
        <button class={isGrave ? 'danger' : 'primary'} disabled={!isReady}>
          {action}
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
