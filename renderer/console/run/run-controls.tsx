import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAST_PACE } from '../../../shared/protocol/calls/run-calls';
import { isData } from '../../../shared/register/register';
import type { Command } from '../../../shared/run/records';
import { Check } from '../check';
import { openParticipantWindow } from '../host-state';
import { HeadsetWindow } from '../setup/headset-window';
import { useTask } from '../use-task';
import { MessageForm, NoteForm, RepeatForm, SkipForm, StopForm, type OrderProps } from './order-forms';
import { trialInHand } from './run-status';

const FORMS = {
  Skip: SkipForm,
  Repeat: RepeatForm,
  Message: MessageForm,
  Note: (props: OrderProps) => <NoteForm {...props} run={props.plan.run} />,
  Stop: StopForm,
};
type FormName = keyof typeof FORMS;

/** The operator's buttons while a run is under way. None changes its meaning under the pointer. */
export function RunControls(props: Omit<OrderProps, 'onClose'>): JSX.Element {
  const { host, plan, watch } = props;
  const { state, send, call } = host;
  const [opened, setOpened] = useState<FormName>();
  const [, start] = useTask();
  const { isConnected, isHeld, isAligned, isAllDone, alarm, held, address, pace } = watch;
  const isWaiting = isHeld || (alarm ?? held) !== undefined;
  const isStopAdvised = held !== undefined || alarm === 'participant';
  const number = trialInHand(state);
  const order = (name: string, command: Command, isPossible = true, isPrimary = false): JSX.Element => (
    <button
      key={name}
      class={isPrimary && isPossible ? 'primary' : ''}
      disabled={!isPossible}
      onClick={() => send({ type: 'command', command, ...(command === 'proceed' && { number }) })}
    >
      {name}
    </button>
  );
  const opener = (name: FormName, isPossible = true): JSX.Element => (
    <button
      key={name}
      class={name === 'Stop' && isStopAdvised ? 'primary' : ''}
      aria-expanded={opened === name}
      disabled={!isPossible}
      onClick={() => setOpened(name)}
    >
      {name}…
    </button>
  );
  const Form = opened && FORMS[opened];
  return (
    <section class="card controls" aria-label="Controls">
      {plan.display === 'desktop' && !isConnected && pace === undefined && !isAllDone && (
        <div class="row">
          <button class="primary" onClick={() => openParticipantWindow(address)}>
            Open the window
          </button>
          <button onClick={() => void navigator.clipboard.writeText(address)}>Copy its address</button>
        </div>
      )}
      <div class="control-grid">
        {order('Pause', 'pause', isConnected && !isWaiting)}
        {order('Resume', 'resume', isConnected && isWaiting, !isStopAdvised)}
        {plan.mode === 'align'
          ? order('Mark', 'mark', isConnected && !isAligned, true)
          : order('Menu', 'menu', isConnected && !isWaiting)}
        {isData(plan) && [
          opener('Message', isConnected),
          opener('Skip', isConnected && number !== undefined),
          opener('Repeat', isConnected && plan.mode === 'planned'),
          opener('Note'),
        ]}
        {isAligned || isAllDone
          ? order('Finish', 'stop', true, true)
          : isData(plan)
            ? opener('Stop')
            : order('Stop', 'stop')}
      </div>
      {number !== undefined &&
        state.trial?.planned.kind === 'break' &&
        order('End the break', 'proceed', isConnected && !isWaiting, true)}
      {pace !== undefined && (
        <Check
          isOn={pace > 1}
          onChange={(isFast) => start(() => call('paceRehearsal', { pace: isFast ? FAST_PACE : 1 }))}
        >
          Rehearse {FAST_PACE} times as fast
        </Check>
      )}
      {Form && <Form key={opened} {...props} onClose={() => setOpened(undefined)} />}
      {plan.display === 'headset' && !Form && !isAllDone && <HeadsetWindow call={call} watch={watch} />}
    </section>
  );
}
