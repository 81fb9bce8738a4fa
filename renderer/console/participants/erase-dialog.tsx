import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Erasure } from '../../../shared/protocol/calls/run-calls';
import { counted } from '../../../shared/wording';
import type { CallHost } from '../caller';
import { Check } from '../check';
import { describeCode, describeTime } from '../describe';
import { Dialog } from '../dialog';
import { useAnswer, useTask } from '../use-task';

interface Props {
  readonly call: CallHost;
  readonly participant: string;
  readonly onClose: () => void;
}

export function EraseDialog({ call, participant, onClose }: Props): JSX.Element {
  const preview = useAnswer(() => call('previewErasure', { participant }), [participant]);
  const [{ value: left, problem, isBusy }, start] = useTask<Erasure>();
  const [typed, setTyped] = useState('');
  const [takesExports, setTakesExports] = useState(true);
  const { runs = [], exports = [], unreadable = [] } = left ?? preview.value ?? {};
  const isReady = runs.length > 0 && !isBusy && typed.trim().toLowerCase() === participant.toLowerCase();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isReady)
      start(() => call('erase', { participant, typed, exports: takesExports ? [...exports] : [] }));
  };
  return (
    <Dialog title={`Erase ${participant}`} closeLabel={left ? 'Close' : 'Cancel'} isSmall onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {left ? (
          <p class="status good" role="status">
            Their runs are erased.
          </p>
        ) : (
          <>
            <p>This deletes {preview.value ? counted(runs.length, 'run') : 'their runs'} for good:</p>
            <ul class="doomed-runs scroll" aria-label="Runs to erase">
              {runs.map(({ run, title, createdUtc, runKind }) => (
                <li key={run}>
                  <b>{title}</b> · {describeTime(createdUtc)} · {describeCode(runKind)}
                </li>
              ))}
            </ul>
            <p>
              Their slot goes to another, and nothing that names them remains. To keep the data, exclude them
              instead.
            </p>
          </>
        )}
        {exports.length > 0 && (
          <div class="status waiting notice path">
            <p>
              These in the data folder's <code>exports</code> may {left && 'still '}hold their data:{' '}
              {exports.join(', ')}.
            </p>
            {!left && (
              <Check isOn={takesExports} onChange={setTakesExports}>
                Delete them too, with whatever else was saved in them
              </Check>
            )}
          </div>
        )}
        {unreadable.length > 0 && (
          <p class="status waiting path">
            Nobody can tell whose these damaged runs are, so look at them yourself: {unreadable.join(', ')}.
          </p>
        )}
        <p class="quiet">
          Backups, and exports to other folders, keep their copies: remove those yourself. A copy that is
          merged with this station's data is left out of the export.
        </p>
        {(problem ?? preview.problem) && <p class="alarm path">{problem ?? preview.problem}</p>}
        {!left && (
          <>
            <label class="field">
              Type the code to confirm
              <input
                autofocus
                autocomplete="off"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </label>
            <button class="danger" disabled={!isReady}>
              Erase for good
            </button>
          </>
        )}
      </form>
    </Dialog>
  );
}
