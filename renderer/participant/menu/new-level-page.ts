import type { Recipe } from '../../../shared/generator/recipe';
import { LIMITS } from '../../../shared/limits';
import type { LevelWish } from '../../../shared/protocol/participant';
import type { TextKey } from '../../../shared/texts/texts';
import { optionRows } from './option-row';
import { BUTTON_WIDTH, type Page } from './pages';
import { labelled, LAST_ROW, row, split, type Widget } from './widgets';

type Figure = 'count' | 'minDistance' | 'maxDistance';
type Draft = Required<Pick<Recipe, Figure | 'task' | 'order' | 'seed'>>;

const FARTHEST_OFFERED = 20;
const MOST_SEED_DIGITS = 9;
const TASKS = [
  ['menuFlags', 'flag'],
  ['menuKeys', 'keys'],
] as const;
const WORLDS = [
  ['menuHyperbolic', 5],
  ['menuEuclidean', 4],
  ['menuSpherical', 3],
] as const;

/** Five digits, which are easy to note down and type again. */
const drawSeed = (): string => String(10_000 + Math.floor(90_000 * Math.random()));

export function newLevelPage(wishOf = (recipe: Recipe): LevelWish => ({ type: 'new', recipe })): Page {
  const draft: Draft = { task: 'flag', count: 1, minDistance: 2, maxDistance: 3, order: 5, seed: drawSeed() };
  const set = (figure: Figure, value: number): void => {
    draft[figure] = value;
    // Each end of the range pushes the other along.
    if (figure === 'minDistance') draft.maxDistance = Math.max(draft.maxDistance, value);
    if (figure === 'maxDistance') draft.minDistance = Math.min(draft.minDistance, value);
  };
  return (pages) => {
    const { say } = pages.context;
    const choice = optionRows(say, draft);
    const stepper = (index: number, title: TextKey, figure: Figure): Widget[] => {
      const [name, count] = [say(title), draft[figure]];
      const [label, rest] = labelled(index, name);
      const [less, middle, more] = split(rest, [1, 1, 1]);
      const most = figure === 'count' ? LIMITS.flagsAndKeys : FARTHEST_OFFERED;
      const text =
        figure === 'count' ? String(count) : say(count === 1 ? 'menuOneRoom' : 'menuRooms', { count });
      return [
        label,
        {
          box: less,
          look: 'button',
          text: say('menuLess', { name }),
          glyph: 'less',
          isDisabled: count === 1,
          press: () => set(figure, count - 1),
        },
        { box: middle, look: 'value', text, group: name },
        {
          box: more,
          look: 'button',
          text: say('menuMore', { name }),
          glyph: 'more',
          isDisabled: count === most,
          press: () => set(figure, count + 1),
        },
      ];
    };
    const [seedLabel, seedBoxes] = labelled(5, say('menuSeed'));
    const [type, seed, draw] = split(seedBoxes, [1, 1, 1]);
    return [
      ...pages.heading(say('menuNewLevel')),
      ...choice(0, 'menuTask', 'task', TASKS),
      ...stepper(1, 'menuCount', 'count'),
      ...stepper(2, 'menuMinDistance', 'minDistance'),
      ...stepper(3, 'menuMaxDistance', 'maxDistance'),
      ...choice(4, 'menuWorld', 'order', WORLDS),
      seedLabel,
      { box: type, look: 'button', text: say('menuTypeSeed'), press: () => pages.open(keypadPage(draft)) },
      { box: seed, look: 'value', text: draft.seed, group: seedLabel.text },
      { box: draw, look: 'button', text: say('menuDrawSeed'), press: () => (draft.seed = drawSeed()) },
      {
        box: { ...seedBoxes, y: row(LAST_ROW).y },
        look: 'primary',
        text: say('menuStart'),
        press: () => pages.play(wishOf({ ...draft })),
      },
    ];
  };
}

function keypadPage(draft: Draft): Page {
  let typed = '';
  return (pages) => {
    const { say } = pages.context;
    const boxes = [1, 2, 3, 4].flatMap((index) => split(row(index, BUTTON_WIDTH), [1, 1, 1]));
    const digit = (text: string, at: number): Widget => ({
      box: boxes[at],
      look: 'button',
      text,
      key: text,
      isDisabled: typed.length === MOST_SEED_DIGITS,
      press: () => (typed += text),
    });
    const done = (): void => {
      draft.seed = typed || draft.seed;
      pages.back();
    };
    return [
      // Erase comes before the heading, to have the Backspace key while there is something to erase.
      {
        box: boxes[9],
        look: 'button',
        text: say('menuErase'),
        key: 'Backspace',
        isDisabled: !typed,
        press: () => (typed = typed.slice(0, -1)),
      },
      ...pages.heading(say('menuSeed')),
      { box: row(0, BUTTON_WIDTH), look: 'value', text: `${typed}_` },
      ...'123456789'.split('').map(digit),
      digit('0', 10),
      { box: boxes[11], look: 'primary', text: say('menuDone'), press: done },
      { box: row(LAST_ROW), look: 'note', text: say('menuSeedHelp') },
    ];
  };
}
