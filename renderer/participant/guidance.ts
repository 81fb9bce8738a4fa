import type { Labyrinth } from '../../shared/level/labyrinth';
import { OUTCOME_S, type Run } from '../../shared/run/run';
import { CABLE_WARNING_TURNS } from '../../shared/safety/cable';
import { cellUnder, wayBetween } from '../../shared/safety/way-back';
import type { Say, TextKey } from '../../shared/texts/texts';
import { headingRad, US_PER_S, type Sample } from '../../shared/tracking/sample';
import { isCutShort } from '../../shared/trial/events';
import { isTrespass, type LabyrinthTrial } from '../../shared/trial/labyrinth-trial';
import type { Side } from '../../shared/world/world';
import type { KindView } from './kinds/view';

/** How long a message that needs no act stays up. */
export const READING_S = 6;
const MOST_LINES = 3;
/** Half of what a headset shows, and of what counts as straight behind. */
const [IN_VIEW_RAD, BEHIND_RAD] = [0.9, 0.5];
const HOW_TO: Record<string, TextKey | undefined> = {
  touch: 'howToTouch',
  ray: 'howToPoint',
  gaze: 'howToGaze',
};

/** What the participant is asked to do. */
export function describeTask({ level, objectives }: Labyrinth, say: Say): string {
  const [flags, keys, chests] = ['flag', 'key', 'chest'].map(
    (wanted) => objectives.filter(({ kind }) => kind === wanted).length,
  );
  const parts: string[] = [];
  if (flags > 0)
    parts.push(
      say(flags === 1 ? 'taskFlag' : level.flagOrder ? 'taskFlagsInOrder' : 'taskFlags', { count: flags }),
    );
  if (chests > 0)
    parts.push(say(chests > 1 ? 'taskChests' : keys === 1 ? 'taskKey' : 'taskKeys', { count: keys }));
  if (level.endless) {
    const { count, object } = level.endless;
    const things = object === 'key' ? 'Keys' : 'Flags';
    parts.push(count === undefined ? say(`taskEndless${things}`) : say(`taskCount${things}`, { count }));
  }
  return parts.join(' ') || say('taskExplore');
}

function howToStop({ left, right }: Sample): TextKey {
  return (left ?? right) ? 'howToStop' : 'howToStopWithoutHands';
}

/** Which way to turn to a side of the floor that is out of view, so that nobody walks backwards. */
function turnTo(side: Side | undefined, head: Sample): 'Left' | 'Right' | 'Behind' | undefined {
  if (side === undefined) return undefined;
  const offRad = (side * Math.PI) / 2 - headingRad(head);
  if (Math.cos(offRad) > Math.cos(IN_VIEW_RAD)) return undefined;
  // Straight behind, the least wobble would swap the two sides.
  if (Math.cos(offRad) < -Math.cos(BEHIND_RAD)) return 'Behind';
  return Math.sin(offRad) > 0 ? 'Right' : 'Left';
}

/** Chooses the one message that the participant most needs now. Its first line is the main one. */
export class Guide {
  private readonly sinceUs = new Map<string, number>();
  private knowsHowToStop = false;

  constructor(
    private readonly run: Run,
    private readonly say: Say,
  ) {}

  message(head: Sample, hazard?: TextKey, view?: KindView): string {
    const { run, say } = this;
    const { trial, walk, hold } = run;
    const inHeadset = run.plan.display === 'headset';
    const outcomeAgeS = this.ageS('outcome', trial?.outcome !== undefined, head);
    const woundAgeS = this.ageS('wound', Math.abs(run.cable.turns) >= CABLE_WARNING_TURNS, head);
    this.knowsHowToStop ||= run.showsMainMenu || view?.page !== undefined;

    // Once the run is over, no alarm reaches the operator, so none is promised.
    if (run.isAlarmed) return say(run.isOver ? 'runOver' : 'alarm');
    // A brief squeeze is an accident, and deserves no message.
    if (run.stopGrip.share > 0.25) return say('stopping');
    const isStopped = hold === 'operator' || !trial?.hasStarted || isCutShort(trial.outcome);
    if (run.isOver && (isStopped || (inHeadset && outcomeAgeS >= OUTCOME_S)))
      return say(inHeadset ? 'runOver' : 'thanks');
    if (hold === 'moved') return say('moved');
    if (head.quality === 'lost' && !hold) return say('lost');
    // The way back from a wall cannot wait for a message to be read.
    if (hold ?? !walk?.break) {
      const interruption = this.interruption();
      if (interruption) return interruption;
    }
    if (head.quality === 'lost') return say('lost');
    if (run.isMenuOpen || !trial) return '';
    if (hazard) return say(hazard);
    if (!walk) return this.withAsides(view?.message?.() ?? '', head, view);
    if (!walk.hasStarted) return inHeadset ? this.beforeTrial(walk, head) : '';
    if (!walk.showsMaze) return say(isTrespass(walk.break) ? 'wall' : 'goBack');
    const own = view?.message?.();
    if (own !== undefined) return this.withAsides(own, head, view);
    const { outcome } = walk;
    if (outcome === 'completed' || outcome === 'timed_out' || outcome === 'caught') {
      if (outcomeAgeS >= OUTCOME_S) return '';
      return outcome !== 'completed' && run.mayWalkOn ? `${say(outcome)}\n${say('walkOn')}` : say(outcome);
    }
    if (woundAgeS > 0 && woundAgeS < READING_S) return say('cableWound');
    return this.withAsides(this.inTrial(walk), head, view);
  }

  /** What a walk that has yet to start will say first. */
  opening(head: Sample, view?: KindView): string {
    const { walk } = this.run;
    return walk && !walk.hasStarted
      ? this.withAsides(view?.message?.() ?? this.inTrial(walk), head, view)
      : '';
  }

  /** The operator's message, or why the run is held, or `''`. */
  interruption(): string {
    const { message, stoppage } = this.run;
    if (message || !stoppage) return message;
    return this.say(stoppage === 'operator' ? 'held' : stoppage);
  }

  /** Adds how to stop, at a trial's start, and where to find an arrow that is out of view. */
  private withAsides(message: string, head: Sample, view?: KindView): string {
    const { run, say } = this;
    const { trial, walk } = run;
    if (!trial || trial.outcome) return message;
    const lines = message ? message.split('\n') : [];
    if (run.plan.display === 'headset' && !trial.isOnScreen) {
      this.knowsHowToStop ||= trial.elapsedUs >= READING_S * US_PER_S;
      // The banner would hide part of a game, so a game says it only if nothing has before.
      const isDue = walk ? walk.elapsedUs < READING_S * US_PER_S : !this.knowsHowToStop;
      if (isDue) lines.push(say(howToStop(head)));
    }
    const turn = turnTo(view?.wayOn, head);
    if (turn && lines.length < MOST_LINES) lines.push(say(`guide${turn}`));
    return lines.join('\n');
  }

  private beforeTrial(trial: LabyrinthTrial, head: Sample): string {
    const { say } = this;
    const { floor } = trial.game.labyrinth;
    const { turnNeeded, quartersToUnwind } = this.run.cable;
    const cell = cellUnder(floor, head);
    if (cell !== floor.start) {
      const turn = turnTo(wayBetween(floor, cell, floor.start).at(0)?.direction, head);
      return `${say(turn ? `startIs${turn}` : 'goToStart')}\n${say(howToStop(head))}`;
    }
    if (turnNeeded === 0) return say('stayThere');
    return say(`${Math.abs(quartersToUnwind) > 2 ? 'unwind' : 'turn'}${turnNeeded > 0 ? 'Right' : 'Left'}`);
  }

  private inTrial({ game, interaction, elapsedUs }: LabyrinthTrial): string {
    const { say } = this;
    const { lesson, plan } = this.run;
    const howTo =
      plan.display === 'desktop' && interaction.means === 'ray' ? 'howToClick' : HOW_TO[interaction.means];
    if (game.padSeconds(game.room) !== undefined) {
      return say(game.labyrinth.rooms.get(game.room)?.teleportTo === undefined ? 'taskPad' : 'teleportPad');
    }
    // Once something has been taken, the way to do it is known.
    if (howTo && game.canTake && game.progress === 0 && game.endlessTaken.size === 0) return say(howTo);
    if (lesson) return say(lesson.text);
    if (elapsedUs >= READING_S * US_PER_S) return '';
    const task = describeTask(game.labyrinth, say);
    return game.chase ? `${task}\n${say('shade')}` : task;
  }

  /** For how long something has been so, or 0. */
  private ageS(what: string, isSo: boolean, { timeUs }: Sample): number {
    if (!isSo) this.sinceUs.delete(what);
    else if (!this.sinceUs.has(what)) this.sinceUs.set(what, timeUs);
    return (timeUs - (this.sinceUs.get(what) ?? timeUs)) / US_PER_S;
  }
}
