import type { Account } from '../../shared/register/account';
import type { Register } from '../../shared/register/register';
import type { ScreenProps } from './screen';
import { useAnswer, type TaskState } from './use-task';

type Host = Pick<ScreenProps, 'state' | 'call'>;

/** Read again whenever it may have changed. A new `station` message means that the operator has been away. */
export function useRegister({ state, call }: Host): TaskState<Register> {
  return useAnswer(() => call('readRegister', {}), [state.revision, state.station]);
}

/** Never that of another run, not even while the right one is awaited. */
export function useAccount({ state, call }: Host, run: string): Account | undefined {
  const milestones = state.plan?.run === run && state.watch?.milestones;
  const { value } = useAnswer(
    () => call('readAccount', { run }),
    [run, milestones, state.revision, state.connection],
  );
  return value?.run === run ? value : undefined;
}
