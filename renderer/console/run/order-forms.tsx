import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Watch } from '../../../shared/protocol/console';
import { titleOf, type Account } from '../../../shared/register/account';
import { visitsLike } from '../../../shared/register/register';
import { Agenda } from '../../../shared/run/agenda';
import type { Plan } from '../../../shared/run/plan';
import { COMMAND_DETAIL_FIELDS } from '../../../shared/run/records';
import { Check } from '../check';
import type { ScreenProps } from '../screen';
import { useRegister } from '../use-register';
import { ReasonForm } from './reason-form';
import { FALSE_START, HOLD_REASONS, RUN_REASONS, TRIAL_REASONS } from './reasons';
import { trialInHand } from './run-status';

const PHRASES = {
  en: ['Please stand still. I am coming.', 'Please wait a moment.'],
  nl: ['Blijf even stilstaan. Ik kom eraan.', 'Een ogenblik geduld.'],
};
const GONE = "The participant's window is not connected.";

export interface OrderProps {
  readonly host: ScreenProps;
  readonly plan: Plan;
  readonly watch: Watch;
  readonly account?: Account;
  readonly onClose: () => void;
}

export function SkipForm({ host: { state, send, call }, plan, watch, onClose }: OrderProps): JSX.Element {
  const inHand = trialInHand(state);
  // The trial that the operator meant, though the run may move on while they type.
  const [number] = useState(inHand);
  const hasEnded = number === undefined || number !== inHand;
  return (
    <ReasonForm
      title={`Skip trial ${number ?? ''}`}
      action="Skip it"
      reasons={TRIAL_REASONS}
      obstacle={hasEnded ? 'That trial has ended meanwhile.' : watch.isConnected ? undefined : GONE}
      onClose={onClose}
      onSubmit={(text) => {
        send({ type: 'command', command: 'skip', number });
        return call('remark', {
          run: plan.run,
          remark: { type: 'note', trial: number, text: `Skipped. ${text}` },
        });
      }}
    />
  );
}

export function RepeatForm({ host, plan, watch, account, onClose }: OrderProps): JSX.Element {
  const { state, send, call } = host;
  const agenda = new Agenda(plan, account?.outset);
  const inHand = trialInHand(state);
  const [number, setNumber] = useState(account?.attempts.at(-1)?.trial ?? inHand ?? 1);
  const [wantsSpare, setWantsSpare] = useState(true);
  const hasSpare = agenda.hasSpare(number);
  const repeat = (reason: string): Promise<undefined> => {
    const useSpare = hasSpare && wantsSpare;
    if (watch.isOver) {
      send({ type: 'resume_run', run: plan.run, repeat: { number, useSpare, reason } });
      return Promise.resolve(undefined);
    }
    send({ type: 'command', command: 'repeat', number, useSpare });
    return call('remark', {
      run: plan.run,
      remark: { type: 'note', trial: number, text: `Repeated. ${reason}` },
    });
  };
  return (
    <ReasonForm
      title="Repeat a trial"
      action={`Repeat trial ${number}`}
      reasons={TRIAL_REASONS}
      obstacle={watch.isConnected || watch.isOver ? undefined : GONE}
      onClose={onClose}
      onSubmit={repeat}
    >
      <select aria-label="Trial" value={number} onChange={(event) => setNumber(+event.currentTarget.value)}>
        {plan.trials.map(
          (planned, index) =>
            (agenda.isDone(index + 1) || [inHand, number].includes(index + 1)) && (
              <option key={index} value={index + 1}>
                {index + 1}. {titleOf(planned)}
              </option>
            ),
        )}
      </select>
      {hasSpare && (
        <Check isOn={wantsSpare} onChange={setWantsSpare}>
          Use a matched spare level
        </Check>
      )}
      <small class="quiet">
        Every attempt is kept, and only the last counts as valid.
        {watch.isOver && ' The run is taken up again, in a new window.'}
        {inHand !== undefined &&
          inHand !== number &&
          ` Trial ${inHand} is broken off, and begins again after it.`}
      </small>
    </ReasonForm>
  );
}

export function MessageForm({ host: { send }, plan, watch, onClose }: OrderProps): JSX.Element {
  return (
    <ReasonForm
      title="A message to the participant"
      action="Send"
      phrases={PHRASES[plan.settings.language ?? 'en']}
      longest={COMMAND_DETAIL_FIELDS.text.maxLength}
      obstacle={watch.isConnected ? undefined : GONE}
      onClose={onClose}
      onSubmit={(text) => {
        send({ type: 'command', command: 'message', text });
        return Promise.resolve();
      }}
    />
  );
}

export function NoteForm(props: { host: ScreenProps; run: string; onClose: () => void }): JSX.Element {
  const { host, run, onClose } = props;
  const { plan, watch, trial: latest } = host.state;
  const [trial] = useState(plan?.run === run && !watch?.isOver ? latest?.number : undefined);
  return (
    <ReasonForm
      title={trial ? `A note on trial ${trial}` : 'A note on this run'}
      action="Save the note"
      onClose={onClose}
      onSubmit={(text) => host.call('remark', { run, remark: { type: 'note', text, trial } })}
    />
  );
}

export function StopForm({ host, plan, watch, onClose }: OrderProps): JSX.Element {
  const [reason, setReason] = useState('');
  const [isTicked, setIsTicked] = useState<boolean>();
  const entries = useRegister(host).value?.entries;
  const isOnlyVisit = entries ? visitsLike(entries, plan).length === 1 : plan.visit === 1;
  // A false start that kept its slot would leave a condition one short, but other visits must not go with it.
  const excludes = plan.study !== undefined && (isTicked ?? (isOnlyVisit && reason === FALSE_START));
  return (
    <ReasonForm
      title="Stop the run"
      action="Stop the run"
      reasons={plan.mode === 'free' ? ['Free play is over', ...RUN_REASONS] : RUN_REASONS}
      likelyReason={watch.held && HOLD_REASONS[watch.held]}
      onReason={setReason}
      isGrave
      onClose={onClose}
      onSubmit={(text) => host.call('stopRun', { run: plan.run, reason: text, excludes })}
    >
      {plan.study && (
        <Check isOn={excludes} onChange={setIsTicked}>
          Exclude them{isOnlyVisit ? '' : ' in all their visits to this study'}, so that another takes their
          slot
        </Check>
      )}
      <small class="quiet">All that has been recorded is kept.</small>
    </ReasonForm>
  );
}
