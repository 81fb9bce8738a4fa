import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NO_CODE, type RunEntry } from '../../../shared/register/register';
import { describeCode, describeStanding, describeTime } from '../describe';
import { CodeForm } from '../run/code-form';
import { NoteForm } from '../run/order-forms';
import { ReasonForm } from '../run/reason-form';
import { EXCLUSION_REASONS } from '../run/reasons';
import { ResumeButton } from '../run/resume-offer';
import { RunRecord } from '../run/run-record';
import type { ScreenProps } from '../screen';
import { useAccount } from '../use-register';
import { useTask } from '../use-task';

export function PastRun({ host, entry }: { host: ScreenProps; entry: RunEntry }): JSX.Element {
  const { state, call } = host;
  const { run, participant, title, createdUtc, runKind, study, exclusion } = entry;
  const account = useAccount(host, run);
  const [opened, setOpened] = useState<'note' | 'code' | 'exclusion'>();
  const [{ problem }, start] = useTask();
  const close = (): void => setOpened(undefined);
  const isUnderWay = state.plan?.run === run && state.watch?.isOver === false;
  const facts = [
    title,
    describeTime(createdUtc),
    describeCode(runKind),
    study && `slot ${study.slot}`,
    study?.group,
  ];
  return (
    <div class="scroll stack past-run">
      <p>
        {facts.filter(Boolean).join(' · ')}
        <small class="quiet">Folder {run}</small>
      </p>
      {account && (
        <p
          class={`status ${account.standing === 'finished' && exclusion === undefined ? 'good' : 'waiting'}`}
        >
          {isUnderWay ? 'Under way' : describeStanding(account)}.
          {exclusion !== undefined && ' Excluded, so another takes their slot.'}
        </p>
      )}
      <div class="row">
        <button onClick={() => setOpened('note')}>Note…</button>
        {participant !== NO_CODE && <button onClick={() => setOpened('code')}>Correct the code…</button>}
        {study && exclusion === undefined && <button onClick={() => setOpened('exclusion')}>Exclude…</button>}
        {exclusion !== undefined && (
          <button onClick={() => start(() => call('remark', { run, remark: { type: 'included' } }))}>
            Include again
          </button>
        )}
        {account && !isUnderWay && <ResumeButton host={host} entry={entry} account={account} />}
      </div>
      {problem && <p class="alarm path">{problem}</p>}
      {opened === 'note' && <NoteForm host={host} run={run} onClose={close} />}
      {opened === 'code' && <CodeForm host={host} run={run} participant={participant} onClose={close} />}
      {opened === 'exclusion' && (
        <ReasonForm
          title={`Exclude ${participant} from this study`}
          action="Exclude"
          reasons={EXCLUSION_REASONS}
          onClose={close}
          onSubmit={(text) => call('remark', { run, remark: { type: 'excluded', text } })}
        >
          <small class="quiet">Their data is kept. Their slot goes to another.</small>
        </ReasonForm>
      )}
      {account && <RunRecord host={host} account={account} />}
    </div>
  );
}
