import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../shared/wording';
import { Check } from './check';
import { describeCode } from './describe';
import type { HostState, Send } from './host-state';

export function DataPanel({ state, send }: { state: HostState; send: Send }): JSX.Element {
  const [includePilot, setIncludePilot] = useState(false);
  const [motion, setMotion] = useState(false);
  const { history, exported, isExporting, plan, watch } = state;
  const past = history?.recent.filter(({ run }) => run !== plan?.run || watch?.isOver) ?? [];
  const download = useMemo(
    () => exported && URL.createObjectURL(new Blob([exported.trialsCsv], { type: 'text/csv' })),
    [exported],
  );

  return (
    <section class="card data">
      <div class="row">
        <h2>Data</h2>
        <Check isOn={includePilot} onChange={setIncludePilot}>
          Pilots
        </Check>
        <Check isOn={motion} onChange={setMotion}>
          Motion
        </Check>
        <button disabled={isExporting} onClick={() => send({ type: 'export', includePilot, motion })}>
          {isExporting ? 'Exporting…' : 'Export CSV'}
        </button>
      </div>
      <div class="scroll">
        {exported && (
          <div class="status good" role="status">
            Wrote {counted(exported.summary.trials, 'trial')} to{' '}
            <span class="path">{exported.summary.folder}</span>.{' '}
            {exported.summary.runsLeftOut > 0 &&
              `Left out ${counted(exported.summary.runsLeftOut, 'pilot run')}. `}
            <a href={download} download="trials.csv">
              Download trials.csv
            </a>
          </div>
        )}
        {exported?.summary.warnings.map((warning) => (
          <p key={warning} class="alarm path">
            {warning}
          </p>
        ))}
        {past.length === 0 ? (
          <p class="quiet">
            No runs have finished yet. They are kept in <span class="path">{state.station?.dataFolder}</span>
          </p>
        ) : (
          <table>
            <thead>
              <tr>
                <th>Code</th>
                <th>Level</th>
                <th>Outcome</th>
                <th>Steps</th>
              </tr>
            </thead>
            <tbody>
              {past.map(({ run, createdUtc, participant, runKind, level, outcome, tally }) => (
                <tr key={run} title={new Date(createdUtc).toLocaleString()}>
                  <td>
                    {participant} {runKind !== 'real' && <small class="quiet">{runKind}</small>}
                  </td>
                  <td>{level}</td>
                  <td>{describeCode(outcome)}</td>
                  <td>{tally?.steps}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </section>
  );
}
