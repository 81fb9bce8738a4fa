import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Watch } from '../../shared/protocol/console';
import type { Plan } from '../../shared/run/plan';
import type { Command } from '../../shared/run/records';
import { openParticipantWindow, type Send } from './host-state';

/** The operator's buttons while a run is under way. */
export function RunControls({ plan, watch, send }: { plan: Plan; watch: Watch; send: Send }): JSX.Element {
  const [isConfirmingStop, setIsConfirmingStop] = useState(false);
  const { isConnected, isHeld, isAligned, alarm, address } = watch;
  const order = (command: Command) => (): void => send({ type: 'command', command });
  const canResume = isHeld || alarm !== undefined;
  if (isAligned && !canResume)
    return (
      <button class="primary" onClick={order('stop')}>
        Finish
      </button>
    );
  return (
    <>
      {isConnected ? (
        <>
          {plan.mode === 'align' ? (
            <button class="primary" onClick={order('mark')}>
              Mark
            </button>
          ) : (
            <button title="Opens or closes the participant's menu" onClick={order('menu')}>
              Menu
            </button>
          )}
          <button class={canResume ? 'primary' : ''} onClick={order(canResume ? 'resume' : 'pause')}>
            {canResume ? 'Resume' : 'Pause'}
          </button>
        </>
      ) : (
        <>
          <button class="primary" onClick={() => openParticipantWindow(address, plan.display)}>
            Open the window
          </button>
          <button onClick={() => void navigator.clipboard.writeText(address)}>Copy its address</button>
        </>
      )}
      <button
        class={isConfirmingStop ? 'danger' : ''}
        onBlur={() => setIsConfirmingStop(false)}
        onClick={isConfirmingStop ? order('stop') : () => setIsConfirmingStop(true)}
      >
        {isConfirmingStop ? 'Really stop?' : 'Stop'}
      </button>
    </>
  );
}
