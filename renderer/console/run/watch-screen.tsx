import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Watch } from '../../../shared/protocol/console';
import { isData, NO_CODE } from '../../../shared/register/register';
import type { Plan } from '../../../shared/run/plan';
import type { ScreenProps } from '../screen';
import { useAccount } from '../use-register';
import { CodeForm } from './code-form';
import { NoteForm, RepeatForm } from './order-forms';
import { RunControls } from './run-controls';
import { RunRecord } from './run-record';
import { WatchPanel } from './watch-panel';
import './watch.css';

interface Props {
  readonly host: ScreenProps;
  readonly plan: Plan;
  readonly watch: Watch;
  readonly onDone: () => void;
}

export function WatchScreen({ host, plan, watch, onDone }: Props): JSX.Element {
  const account = useAccount(host, plan.run);
  const [opened, setOpened] = useState<'note' | 'repeat' | 'code'>();
  const close = (): void => setOpened(undefined);
  return (
    <div class="watch-screen">
      <WatchPanel state={host.state} plan={plan} watch={watch} />
      <div class="side">
        {watch.isOver ? (
          <section class="card controls" aria-label="Controls">
            <div class="row">
              <button class="primary grow" onClick={onDone}>
                {isData(plan) ? 'Next run' : 'Done'}
              </button>
              {isData(plan) && plan.mode === 'planned' && watch.isAllDone && (
                <button disabled={!account} onClick={() => setOpened('repeat')}>
                  Repeat…
                </button>
              )}
              {isData(plan) && <button onClick={() => setOpened('note')}>Note…</button>}
            </div>
            {opened === 'note' && <NoteForm host={host} run={plan.run} onClose={close} />}
            {opened === 'repeat' && (
              <RepeatForm host={host} plan={plan} watch={watch} account={account} onClose={close} />
            )}
          </section>
        ) : (
          <>
            <button class="danger safe-view" onClick={() => host.send({ type: 'command', command: 'alarm' })}>
              Alarm: show the safe view <small>or press Esc</small>
            </button>
            <RunControls host={host} plan={plan} watch={watch} account={account} />
          </>
        )}
        {isData(plan) && (
          <section class="card record" aria-label="Trials so far">
            <div class="scroll stack">
              <div class="row spread">
                <b class="path">{plan.study?.name ?? 'No study'}</b>
                {plan.participant !== NO_CODE && (
                  <button class="link" onClick={() => setOpened('code')}>
                    Correct the code…
                  </button>
                )}
              </div>
              {opened === 'code' && (
                <CodeForm host={host} run={plan.run} participant={plan.participant} onClose={close} />
              )}
              {account && <RunRecord host={host} account={account} />}
            </div>
          </section>
        )}
      </div>
    </div>
  );
}
