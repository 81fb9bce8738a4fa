import type { AsteroidsOptions } from '../../../../shared/kinds/asteroids/options';
import type { AsteroidsTrial } from '../../../../shared/kinds/asteroids/trial';
import { OFF_OR_ON, optionRows } from '../../menu/option-row';
import { BUTTON_WIDTH, type Page } from '../../menu/pages';
import { LAST_ROW, row } from '../../menu/widgets';
import type { KindViews } from '../view';
import { AsteroidsView, helpFor } from './asteroids-view';

const MODES = [
  ['asteroidsSolo', 'solo'],
  ['asteroidsVersus', 'versus'],
] as const;
const SPACES = [
  ['menuHyperbolic', 'hyperbolic'],
  ['menuEuclidean', 'flat'],
] as const;
const VIEWS = [
  ['asteroidsFixed', 'fixed'],
  ['asteroidsFollow', 'follow'],
] as const;

function makePage(): Page {
  const draft: Pick<AsteroidsOptions, 'mode' | 'space' | 'view' | 'aimLine'> = {
    mode: 'solo',
    space: 'hyperbolic',
    view: 'fixed',
    aimLine: true,
  };
  return (pages) => {
    const { say, run } = pages.context;
    const choice = optionRows(say, draft);
    const start = (): void => pages.play({ type: 'game', kind: 'asteroids', options: { ...draft } });
    return [
      ...pages.heading(say('asteroidsTitle')),
      ...choice(0, 'asteroidsMode', 'mode', MODES),
      ...choice(1, 'menuWorld', 'space', SPACES),
      ...choice(2, 'asteroidsView', 'view', VIEWS),
      ...choice(3, 'asteroidsAimLine', 'aimLine', OFF_OR_ON),
      { box: row(4, 1140, 2), look: 'text', text: helpFor(say, draft.mode, run.plan.display === 'headset') },
      { box: row(LAST_ROW, BUTTON_WIDTH), look: 'primary', text: say('menuStart'), press: start },
    ];
  };
}

export const asteroidsViews: KindViews<AsteroidsTrial, AsteroidsOptions> = {
  make: (context) => new AsteroidsView(context),
  game: { title: 'asteroidsTitle', about: 'asteroidsAbout', makePage },
};
