import { walkedLevelOf } from '../../../shared/kinds/kinds';
import type { Watch } from '../../../shared/protocol/console';
import { titleOf } from '../../../shared/register/account';
import type { Plan, PlannedTrial } from '../../../shared/run/plan';
import { describeCode, PAUSE_REASONS } from '../describe';
import type { HostState } from '../host-state';

type Status = [tone: 'good' | 'waiting' | 'alarm', text: string];

const ALIGNING =
  "Have someone in the headset stand on the tape at the floor's centre, then on the tape straight north of it. Confirm each with a trigger, or with Mark.";

/** A page sends ten times a second. */
const LONGEST_SILENCE_S = 4;
const RUNNING = new Set(['trial_started', 'resumed', 'wall_crossed']);

const PURPOSES = { test_play: 'Test play', headset_check: 'Headset check' };

export function describeWho({ mode, purpose, participant }: Plan): string {
  return purpose ? PURPOSES[purpose] : mode === 'align' ? 'Align to tape' : participant;
}

export function describePlace({ mode, trials, purpose, visit = 1 }: Plan, trial: HostState['trial']): string {
  const total = mode === 'free' ? '' : ` of ${trials.length}`;
  const parts = [
    visit > 1 && `visit ${visit}`,
    mode === 'free' && 'free play',
    trial && (mode === 'free' || trials.length > 1) && `trial ${trial.number}${total}`,
    trial && purpose !== 'headset_check' && titleOf(trial.planned),
    trial?.planned.condition,
  ];
  return parts.flatMap((part) => (part ? `· ${part}` : [])).join(' ');
}

/** The number of the trial that is under way or about to begin, if there is one. */
export function trialInHand({ trial, watch }: HostState): number | undefined {
  return watch?.isTrialDone ? undefined : trial?.number;
}

/** The one thing that the operator most needs to know now. */
export function statusOf(plan: Plan, watch: Watch, planned?: PlannedTrial): Status {
  const { diskTrouble, stationTrouble, isOver, isConnected, isHeld, notice, alarm, held } = watch;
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
  if (!isConnected && watch.isAllDone) return ['waiting', 'Every trial is done. Press Finish.'];
  if (!isConnected) return [watch.isLost ? 'alarm' : 'waiting', "The participant's window is not connected."];
  if (notice && plan.display === 'headset' && isFormOnScreen(watch, planned) && !isHeld && !held)
    return ['good', `The participant is at the PC's screen. When they are done there: ${notice}`];
  if (notice) return ['waiting', notice];
  if (alarm ?? held) return ['waiting', 'Paused until you resume or stop the run.'];
  if (isHeld) return ['waiting', 'You have paused the run.'];
  if (plan.mode === 'align') return ['waiting', ALIGNING];
  return trialStatus(watch, planned);
}

/** A frozen page keeps its socket, so only the lack of records gives it away. */
export function warnOfSilence(
  status: Status,
  { isOver, isConnected, phase, diskTrouble }: Watch,
  silentS = 0,
): Status {
  const isExpected = !isOver && isConnected && !diskTrouble && RUNNING.has(phase?.type ?? '');
  return isExpected && silentS > LONGEST_SILENCE_S
    ? [
        'alarm',
        `Nothing has reached the disk for a while. The picture may have frozen. Until then: ${status[1]}`,
      ]
    : status;
}

/** Such a trial does not wait for VR to be entered. */
function isFormOnScreen({ phase }: Watch, planned?: PlannedTrial): boolean {
  const { where } = (planned?.options ?? {}) as { where?: string };
  return where === 'screen' && phase?.type === 'trial_started';
}

function describeEnd({ mode, trials }: Plan, { phase, isAllDone }: Watch): string {
  if (mode === 'free') return 'Free play has ended';
  if (!isAllDone) return 'Stopped';
  return trials.length === 1 && phase?.type === 'trial_ended'
    ? describeCode(phase.outcome)
    : 'Every trial is done';
}

function trialStatus(watch: Watch, planned?: PlannedTrial): Status {
  const { isChoosing, isAllDone, isTrialDone, phase, denial } = watch;
  const isWalked = walkedLevelOf(planned) !== undefined;
  const toStart = `Waiting for the participant to ${isWalked ? 'stand on the start cell, facing north' : 'be ready'}.`;
  const before = phase?.type === 'trial_ended' ? `${describeCode(phase.outcome)}. ` : '';
  if (isChoosing && denial) return ['waiting', `The participant's choice was refused: ${denial}`];
  if (isChoosing) return ['good', `${before}The participant chooses the next level from the main menu.`];
  if (isAllDone) return ['good', `${before}Every trial is done. Press Finish when the participant is out.`];
  if (isTrialDone) return ['good', before];
  if (!phase || before) return ['waiting', before + toStart];
  if (phase.type === 'wall_crossed')
    return ['alarm', `The participant has gone through a ${phase.through}, and is being led back.`];
  if (phase.type !== 'paused')
    return ['good', isWalked && planned?.kind !== 'pointing' ? 'Walking.' : 'Under way.'];
  const isRoutine = phase.reason === 'menu' || phase.reason === 'operator';
  return [
    isRoutine ? 'waiting' : 'alarm',
    `Paused, because ${PAUSE_REASONS[phase.reason]}. ${isWalked ? 'It resumes on the same cell.' : ''}`,
  ];
}
