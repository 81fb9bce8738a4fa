import type { JSX } from 'preact';
import type { Watch } from '../../../shared/protocol/console';
import type { Plan, PlannedTrial } from '../../../shared/run/plan';
import { CABLE_WARNING_TURNS } from '../../../shared/safety/cable';
import { US_PER_S, type Sample } from '../../../shared/tracking/sample';
import { clockFace, counted } from '../../../shared/wording';
import { describeOptimum } from '../describe';

/** Half of the fastest display's rate is below this, and the slowest display's own is above it. */
const LEAST_FRAMES_PER_S = 65;
const TRACKING = { tracked: 'Good', lost: 'Lost', hidden: 'Unseen' };

interface Props {
  readonly plan: Plan;
  readonly planned?: PlannedTrial;
  readonly watch: Watch;
  readonly head?: Sample;
  /** Since the disk last took a record. */
  readonly silentS?: number;
}

type Figure = [name: string, value: string | number, note?: string, isBad?: boolean];

export function Figures({ plan, planned, watch, head, silentS }: Props): JSX.Element {
  const { tally, cableTurns, isConnected, isOver, framesPerS, phase } = watch;
  const { level, optimum } = planned ?? {};
  const isHeadset = plan.display === 'headset';
  const quality = isConnected && !isOver ? head?.quality : undefined;
  const rate = quality === 'tracked' ? framesPerS : undefined;
  const turns = Math.abs(cableTurns);
  const wornS = watch.wornUs / US_PER_S;
  const limit = (seconds?: number): string => (seconds ? `of ${clockFace(seconds)}` : '');
  const ofTrial: Figure[] = [
    ['Clock', clockFace((tally?.elapsedUs ?? 0) / US_PER_S), limit(level?.timeLimit)],
    ['Steps', level ? (tally?.steps ?? 0) : '–', optimum && `shortest: ${describeOptimum(optimum)}`],
    ['Objects taken', level ? (tally?.objectsTaken ?? 0) : '–'],
    level
      ? [
          'Walked',
          `${((tally?.walkedMm ?? 0) / 1000).toFixed(1)} m`,
          counted(tally?.roomsVisited ?? 0, 'room'),
        ]
      : ['Walked', '–'],
  ];
  if (isHeadset && plan.longestHeadsetS)
    ofTrial.push([
      'In the headset',
      clockFace(wornS),
      limit(plan.longestHeadsetS),
      wornS >= plan.longestHeadsetS,
    ]);
  const ofRig: Figure[] = [
    ['Window', isConnected ? 'Connected' : 'Not there', '', watch.isLost],
    // With the headset off for a form or a break, the trial goes on, and nothing is amiss.
    ['Tracking', quality ? TRACKING[quality] : '–', '', phase?.type === 'paused' && phase.reason === quality],
    [
      'Frames a second',
      rate ?? '–',
      `${tally?.droppedFrames ?? 0} dropped`,
      isHeadset && (rate ?? Infinity) < LEAST_FRAMES_PER_S,
    ],
    [
      'Records on disk',
      watch.savedRecords,
      silentS === undefined || isOver ? '' : silentS < 2 ? 'just now' : `${clockFace(silentS)} ago`,
      watch.diskTrouble !== '',
    ],
  ];
  if (isHeadset)
    ofRig.push([
      'Cable turns',
      turns,
      turns > 0 ? `to the ${cableTurns > 0 ? 'right' : 'left'}` : '',
      turns >= CABLE_WARNING_TURNS,
    ]);
  return (
    <div class="figures">
      {[ofTrial, ofRig].map((figures, index) => (
        <dl key={index}>
          {figures.map(([name, value, note, isBad]) => (
            <div key={name} class={isBad ? 'danger' : ''}>
              <dt>{name}</dt>
              <dd>
                <b>{value}</b> <small>{note}</small>
              </dd>
            </div>
          ))}
        </dl>
      ))}
    </div>
  );
}
