import type { TopDownOptions } from '../../../../shared/kinds/top-down/options';
import type { TopDownTrial } from '../../../../shared/kinds/top-down/trial';
import { newLevelPage } from '../../menu/new-level-page';
import { OFF_OR_ON, optionRows } from '../../menu/option-row';
import type { Page } from '../../menu/pages';
import { savedLevelsPage } from '../../menu/saved-levels-page';
import { LAST_ROW, row, split } from '../../menu/widgets';
import type { KindViews } from '../view';
import { TopDownView } from './top-down-view';

const VIEWS = [
  ['topDownMap', 'map'],
  ['topDownSight', 'sight'],
] as const;

function makePage(): Page {
  const draft: Pick<TopDownOptions, 'view' | 'floorWalls'> = { view: 'map', floorWalls: true };
  const game = { type: 'game', kind: 'top_down', options: draft } as const;
  const newLevel = newLevelPage((recipe) => ({ ...game, recipe }));
  return (pages) => {
    const { say, levels, run } = pages.context;
    const choice = optionRows(say, draft);
    const browse = (): void =>
      pages.await(levels.list('top_down'), (offers) =>
        pages.open(
          savedLevelsPage(
            // The steps on offer are those within the floor's walls.
            draft.floorWalls ? offers : offers.map(({ id, name }) => ({ id, name })),
            (id) => ({ ...game, id }),
          ),
        ),
      );
    const [left, right] = split(row(LAST_ROW), [1, 1]);
    return [
      ...pages.heading(say('topDownTitle')),
      ...choice(0, 'topDownView', 'view', VIEWS),
      ...choice(1, 'topDownWalls', 'floorWalls', OFF_OR_ON),
      { box: row(2), look: 'note', text: say(draft.floorWalls ? 'topDownWallsOn' : 'topDownWallsOff') },
      {
        box: row(3.5, 1040, 2),
        look: 'text',
        text: say(run.plan.display === 'headset' ? 'topDownByHand' : 'topDownHelp'),
      },
      { box: left, look: 'primary', text: say('menuNewLevel'), press: () => pages.open(newLevel) },
      { box: right, look: 'button', text: say('menuSavedLevel'), press: browse },
    ];
  };
}

export const topDownViews: KindViews<TopDownTrial, TopDownOptions> = {
  make: (context) => new TopDownView(context),
  game: { title: 'topDownTitle', about: 'topDownAbout', makePage },
};
