import type { JSX } from 'preact';
import type { Preflight } from '../../../shared/protocol/calls/desktop-calls';
import { STATUS_WORDS, type Finding } from '../../../shared/setup/findings';
import { describeTime } from '../describe';
import type { TaskState } from '../use-task';

/** A sign as well as a colour. */
const LOOKS: Record<Finding['status'], { sign: string; word: string; summary: string }> = {
  pass: { sign: '✓', word: 'fine', summary: 'status good' },
  warn: { sign: '!', word: 'changed', summary: 'status waiting' },
  fail: { sign: '✕', word: 'bad', summary: 'alarm' },
  unchecked: { sign: '–', word: 'quiet', summary: 'status waiting' },
};

interface Props {
  readonly preflight: TaskState<Preflight>;
  readonly onLookAgain: () => void;
}

export function FindingsCard({ preflight, onLookAgain }: Props): JSX.Element {
  const { value, isBusy } = preflight;
  const problem = preflight.problem ?? value?.problem;
  const isMeasured = ({ status, measuredUtc }: Finding): boolean =>
    status === 'unchecked' || measuredUtc !== undefined;
  return (
    <section class="card" aria-label="Findings" aria-busy={isBusy}>
      <div class="row">
        <h2>Pre-flight</h2>
        <button onClick={onLookAgain}>Look again</button>
      </div>
      {problem && (
        <p class="alarm" role="alert">
          {problem}
        </p>
      )}
      {!value && isBusy && <p class="quiet">Looking…</p>}
      {value && (
        <>
          <p class={LOOKS[value.status].summary}>{value.summary}</p>
          <div class="scroll" tabIndex={0}>
            <Findings heading="This computer, now" checks={value.checks.filter((one) => !isMeasured(one))} />
            <Findings
              heading={`In the headset${value.report ? `, on ${describeTime(value.report.createdUtc)}` : ''}`}
              checks={value.checks.filter(isMeasured)}
            />
          </div>
        </>
      )}
    </section>
  );
}

function Findings({ heading, checks }: { heading: string; checks: Finding[] }): JSX.Element {
  return (
    <>
      <h3>{heading}</h3>
      <table aria-label={heading}>
        <tbody>
          {checks.map(({ id, title, status, detail, remedy }) => (
            <tr key={id}>
              <th scope="row">{title}</th>
              <td class={`preflight-status ${LOOKS[status].word}`}>
                <span aria-hidden="true">{LOOKS[status].sign} </span>
                {STATUS_WORDS[status]}
              </td>
              <td class={status === 'unchecked' ? 'quiet' : undefined}>
                {detail}
                {remedy && status !== 'unchecked' && <span class="preflight-remedy">{remedy}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
