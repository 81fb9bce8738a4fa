import type { Level } from '../level/schema';
import type { Settings } from '../settings/settings';
import type { TextKey } from '../texts/texts';
import type { LabyrinthTrial } from '../trial/labyrinth-trial';

export interface Lesson {
  readonly text: TextKey;
  /** The cues that the lesson needs, over whatever else is set. */
  readonly settings: Partial<Settings>;
}

export const TUTORIAL_LEVEL: Level = { format: 1, name: 'Tutorial', rooms: { N: 'flag' } };

const LESSONS: readonly Lesson[] = [{ text: 'taskFlag', settings: {} }];

/** The lesson that is due. It is the same object for as long as the lesson lasts. */
export function lessonFor({ game }: LabyrinthTrial): Lesson | undefined {
  return LESSONS.at(game.progress);
}
