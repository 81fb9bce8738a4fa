import type { Watch } from '../../shared/protocol/console';
import type { Plan } from '../../shared/run/plan';
import { describeCode, PAUSE_REASONS } from './describe';

type Status = [tone: 'good' | 'waiting' | 'alarm', text: string];

const ALIGNING =
  "Have someone in the headset stand on the tape at the floor's centre, then on the tape straight north of it. Confirm each with a trigger, or with Mark.";

/** The one thing that the operator most needs to know now. */
export function statusOf(plan: Plan, watch: Watch): Status {
  const { diskTrouble, stationTrouble, isOver, isConnected, isHeld, notice, alarm } = watch;
  if (diskTrouble)
    return [
      'alarm',
      `The data is not reaching the disk: ${diskTrouble}. The run is paused, and nothing is lost while the participant's window stays open.`,
    ];
  if (plan.mode === 'align') {
    if (watch.isAligned)
      return [
        'good',
        `The floor is aligned to the tape, and saved with the station.${isOver ? '' : ' Check the lines in the headset, then finish.'}`,
      ];
    if (stationTrouble) return ['alarm', `The station cannot be saved: ${stationTrouble}`];
    if (isOver) return ['waiting', 'Stopped. The alignment is as it was.'];
  }
  if (isOver) return ['good', `${describeEnd(plan, watch)}. The run is saved.`];
  if (!isConnected) return ['alarm', "The participant's window is not connected."];
  if (notice) return ['waiting', notice];
  if (alarm) return ['waiting', 'Paused until you resume or stop the run.'];
  if (isHeld) return ['waiting', 'You have paused the run.'];
  if (plan.mode === 'align') return ['waiting', ALIGNING];
  return trialStatus(watch);
}

function describeEnd({ mode, trials }: Plan, { phase }: Watch): string {
  if (mode === 'free') return 'Free play has ended';
  return phase?.type === 'trial_ended' && phase.trial === trials.length
    ? describeCode(phase.outcome)
    : 'Stopped';
}

function trialStatus({ isChoosing, phase }: Watch): Status {
  const toStart = 'Waiting for the participant to stand on the start cell, facing north.';
  const before = phase?.type === 'trial_ended' ? `${describeCode(phase.outcome)}. ` : '';
  if (isChoosing) return ['good', `${before}The participant chooses the next level from the main menu.`];
  if (!phase || before) return ['waiting', before + toStart];
  if (phase.type === 'wall_crossed')
    return ['alarm', `The participant has gone through a ${phase.through}, and is being led back.`];
  if (phase.type !== 'paused') return ['good', 'Walking.'];
  const isRoutine = phase.reason === 'menu' || phase.reason === 'operator';
  return [
    isRoutine ? 'waiting' : 'alarm',
    `Paused, because ${PAUSE_REASONS[phase.reason]}. It resumes on the same cell.`,
  ];
}
