import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  readonly closeLabel: string;
  /** Only as large as what it holds. */
  readonly isSmall?: boolean;
  /** Then only its button closes it, so that a stray Escape loses nothing. */
  readonly holdsDraft?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog(props: Props): JSX.Element {
  const { title, closeLabel, isSmall, holdsDraft, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={isSmall ? 'card small' : 'card'}
      aria-label={title}
      closedby={holdsDraft ? 'none' : 'closerequest'}
      onClose={onClose}
    >
      <div class="row">
        <h2>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {closeLabel}
        </button>
      </div>
      {children}
    </dialog>
  );
}
