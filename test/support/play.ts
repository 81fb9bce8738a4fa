import { parseLevel } from '../../shared/level/parse';
import { LabyrinthTrial } from '../../shared/trial/labyrinth-trial';
import { walkSamples } from '../../shared/trial/walker';
import { parseMoves } from '../../shared/world/route';

export const labyrinthOf = (level) => parseLevel(JSON.stringify(level), 'level.json');

/** A trial of the level, and the events that it has reported, heartbeats aside. */
export function trialOf(level, options?) {
  const events = [];
  const trial = new LabyrinthTrial(
    labyrinthOf(level),
    (event) => event.type !== 'heartbeat' && events.push(event),
    options,
  );
  return { trial, events };
}

/** Walks compass moves through the real rules. */
export function play(level, moves, gait = { paceMPerS: 1, framesPerS: 30 }) {
  const { trial, events } = trialOf(level);
  for (const sample of walkSamples(trial.game, parseMoves(moves), gait)) trial.feed(sample);
  return { trial, events };
}
