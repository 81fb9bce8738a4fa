import type { Aiming } from '../../../../shared/kinds/pointing/aiming';
import type { GuidedWalk } from '../../../../shared/kinds/pointing/guided-walk';
import type { PointingOptions } from '../../../../shared/kinds/pointing/options';
import type { PointingTrial } from '../../../../shared/kinds/pointing/pointing-trial';
import { US_PER_S } from '../../../../shared/tracking/sample';
import { ORIGIN } from '../../../../shared/world/world';
import { READING_S } from '../../guidance';
import type { ViewContext } from '../view';

type Context = ViewContext<PointingTrial, PointingOptions>;

/** `undefined` leaves it to the usual guidance. */
export function guideWords({ say }: Context, walk: GuidedWalk): string | undefined {
  const { advice, game } = walk;
  if (game.padSeconds(game.room) !== undefined) return undefined;
  if (advice === 'here') return say('guideArrive');
  if (walk.hasStrayed) return say('guideStrayed');
  return walk.elapsedUs < READING_S * US_PER_S ? say('guideFollow') : '';
}

export function aimingWords({ trial, task, say, inHeadset }: Context, aiming: Aiming): string {
  const { outcome, game } = trial.maze;
  if (trial.outcome) return say('pointThanks');
  if (aiming.isOutside) return say('pointReturn');
  if (!aiming.isAsking) {
    if (aiming.answered > 0) return say('pointThanks');
    return outcome === 'timed_out' || outcome === 'caught'
      ? `${say(outcome)}\n${say('pointStay')}`
      : say('pointStay');
  }
  const room = trial.targets[aiming.answered];
  const thing = room === ORIGIN ? undefined : game.objectIn(room);
  const target = task.options.targets[aiming.answered].name ?? say(`pointTarget_${thing ?? 'start'}`);
  const how = inHeadset ? (aiming.hasHands ? 'pointByRay' : 'pointByGaze') : 'pointByMouse';
  return `${say('pointTo', { target })}\n${say(aiming.wasSteep ? 'pointLevel' : how)}`;
}
