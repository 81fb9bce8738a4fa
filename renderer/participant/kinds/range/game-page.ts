import { MOTIONS, type RangeOptions } from '../../../../shared/kinds/range/schema';
import { OFF_OR_ON, optionRows } from '../../menu/option-row';
import { BUTTON_WIDTH, type Page } from '../../menu/pages';
import { LAST_ROW, row } from '../../menu/widgets';

type Choices = Pick<RangeOptions, 'motion' | 'farthestM' | 'rounds' | 'paths' | 'aimLine'>;

/** Whoever plays for pleasure ends the practice themselves. */
const PRACTICE_S = 600;
const DISTANCES = [
  ['rangeNear', 8],
  ['rangeMiddle', 12],
  ['rangeFar', 15],
] as const;

export function rangePage(): Page {
  const choices: Choices = { motion: 'mixed', farthestM: 12, rounds: 6, paths: true, aimLine: true };
  return (pages) => {
    const { say } = pages.context;
    const choice = optionRows(say, choices);
    return [
      ...pages.heading(say('rangeTitle')),
      ...choice(
        0,
        'rangeTargets',
        'motion',
        MOTIONS.map((motion) => [`rangeMotion_${motion}`, motion]),
      ),
      ...choice(1, 'rangeDistance', 'farthestM', DISTANCES),
      ...choice(
        2,
        'rangeRounds',
        'rounds',
        [2, 6, 10].map((rounds) => [rounds, rounds]),
      ),
      ...choice(3, 'rangePaths', 'paths', OFF_OR_ON),
      ...choice(4, 'rangeAimLine', 'aimLine', OFF_OR_ON),
      {
        box: row(LAST_ROW, BUTTON_WIDTH),
        look: 'primary',
        text: say('menuStart'),
        press: () =>
          pages.play({ type: 'game', kind: 'range', options: { ...choices, practiceS: PRACTICE_S } }),
      },
    ];
  };
}
