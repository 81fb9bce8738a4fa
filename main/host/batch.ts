import type { FromParticipant } from '../../shared/protocol/participant';
import type { Plan } from '../../shared/run/plan';
import { isReadableFrame } from '../journal/reader';

type Batch = Extract<FromParticipant, { type: 'records' }>;

/** What no schema can say. The host reports a whole batch saved, so each record must be one that it will keep. */
export function isSoundBatch({ events, motion }: Batch, plan: Plan, epoch: number): boolean {
  const isOwn =
    events.every(
      (event) => event.epoch === epoch && !('trial' in event && event.trial > plan.trials.length),
    ) && motion.every((row) => row[0] === epoch && isReadableFrame(row));
  const streams = [events.map(({ seq }) => seq), motion.map(([, seq]) => seq)];
  // Number 0 is the host's own.
  const isInOrder = streams.every((seqs) => seqs.every((seq, index) => seq > (seqs[index - 1] ?? 0)));
  const merged = streams.flat().sort((one, other) => one - other);
  return isOwn && isInOrder && merged.every((seq, index) => seq === merged[0] + index);
}
