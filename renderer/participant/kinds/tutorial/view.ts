import type { LabyrinthTrial } from '../../../../shared/trial/labyrinth-trial';
import type { Side } from '../../../../shared/world/world';
import { Adviser } from '../../cues/adviser';
import type { Frame } from '../../frame';
import type { KindView, KindViews } from '../view';

/** A newcomer who has come to face a wall sees no arrow, and has to be told where it is. */
class TutorialView implements KindView {
  wayOn?: Side;
  private readonly adviser: Adviser;

  constructor({ game }: LabyrinthTrial) {
    this.adviser = new Adviser(game);
  }

  update({ settings }: Frame): void {
    const advice = settings.nextStep ? this.adviser.nextStep.advise() : undefined;
    this.wayOn = advice === 'here' ? undefined : advice;
  }

  dispose(): void {
    this.adviser.dispose();
  }
}

export const tutorialViews: KindViews<LabyrinthTrial> = { make: ({ trial }) => new TutorialView(trial) };
