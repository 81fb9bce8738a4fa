import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Account, AttemptLine } from '../../../shared/register/account';
import type { Remark } from '../../../shared/run/remarks';
import { US_PER_S } from '../../../shared/tracking/sample';
import { clockFace, counted } from '../../../shared/wording';
import { describeCode } from '../describe';
import type { ScreenProps } from '../screen';
import { useTask } from '../use-task';
import { ReasonForm } from './reason-form';
import { TRIAL_REASONS } from './reasons';

function describeRemark(remark: Remark): string {
  switch (remark.type) {
    case 'note':
      return `${remark.trial ? `Trial ${remark.trial}` : 'Note'}: ${remark.text}`;
    case 'invalid':
      return `Trial ${remark.trial}, attempt ${remark.attempt}, marked invalid: ${remark.text}`;
    case 'valid':
      return `Trial ${remark.trial}, attempt ${remark.attempt}: mark taken back`;
    case 'corrected':
      return `Code corrected to ${remark.participant}${remark.visit > 1 ? `, visit ${remark.visit}` : ''}`;
    case 'included':
      return 'Included again';
    default:
      return `${describeCode(remark.type)}: ${remark.text}`;
  }
}

/** A run's attempts and what the operator has said of them, newest first, as the disk has them. */
export function RunRecord({ host, account }: { host: ScreenProps; account: Account }): JSX.Element {
  const { state, call } = host;
  const { run, attempts, remarks } = account;
  const [marking, setMarking] = useState<Pick<AttemptLine, 'trial' | 'attempt'>>();
  const [{ problem }, start] = useTask();
  const phase =
    state.plan?.run === run && state.watch?.isConnected && !state.watch.isOver
      ? state.watch.phase
      : undefined;
  const row = (line: AttemptLine): JSX.Element => {
    const { trial, attempt, title, outcome, steps, optimalSteps, elapsedUs, invalid } = line;
    const isUnderWay = phase !== undefined && outcome === 'interrupted' && line === attempts.at(-1);
    const measures = [
      clockFace(elapsedUs / US_PER_S),
      steps !== undefined && counted(steps, 'step'),
      optimalSteps !== undefined && `shortest ${optimalSteps}`,
    ];
    return (
      <tr key={`${trial}.${attempt}`}>
        <td>{trial}</td>
        <td class="path">
          {title}
          <small class="quiet">
            {attempt > 1 && `Attempt ${attempt} · `}
            {isUnderWay ? 'Under way' : [describeCode(outcome), ...measures].filter(Boolean).join(' · ')}
            {invalid !== undefined && <b class="bad"> · invalid</b>}
          </small>
        </td>
        <td>
          <button
            class="link"
            aria-label={`${invalid === undefined ? 'Mark invalid' : 'Take back'}: trial ${trial}, attempt ${attempt}`}
            onClick={() =>
              invalid === undefined
                ? setMarking({ trial, attempt })
                : start(() => call('remark', { run, remark: { type: 'valid', trial, attempt } }))
            }
          >
            {invalid === undefined ? 'Mark invalid…' : 'Take back'}
          </button>
        </td>
      </tr>
    );
  };
  return (
    <>
      {marking && (
        <ReasonForm
          key={JSON.stringify(marking)}
          title={`Mark trial ${marking.trial}, attempt ${marking.attempt}, invalid`}
          action="Mark it invalid"
          reasons={TRIAL_REASONS}
          onClose={() => setMarking(undefined)}
          onSubmit={(text) => call('remark', { run, remark: { type: 'invalid', ...marking, text } })}
        />
      )}
      {problem && <p class="alarm path">{problem}</p>}
      {remarks.length > 0 && (
        <ol class="remarks" aria-label="Remarks, newest first">
          {remarks.toReversed().map((remark, index) => (
            <li key={index}>
              <time>{new Date(remark.utc).toLocaleTimeString([], { timeStyle: 'short' })}</time>{' '}
              {describeRemark(remark)}
            </li>
          ))}
        </ol>
      )}
      {attempts.length === 0 && <p class="quiet">No trial has begun.</p>}
      <table class="attempts" aria-label="Attempts, newest first">
        <tbody>{attempts.toReversed().map(row)}</tbody>
      </table>
    </>
  );
}
