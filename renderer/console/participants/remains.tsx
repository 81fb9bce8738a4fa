import type { JSX } from 'preact';
import { counted } from '../../../shared/wording';
import type { CallHost } from '../caller';
import { useTask } from '../use-task';

/** For erased runs that are in the data folder all the same. */
export function Remains({ call, count }: { call: CallHost; count: number }): JSX.Element {
  const [{ isBusy, problem }, start] = useTask();
  return (
    <div class="status waiting notice path" role="status">
      <p>
        The data folder holds {counted(count, 'erased run')}, perhaps from a backup. Erased runs are in no
        list and no export.
      </p>
      {problem && <p class="bad">{problem}</p>}
      <button class="danger" disabled={isBusy} onClick={() => start(() => call('eraseRemains', {}))}>
        Erase again
      </button>
    </div>
  );
}
