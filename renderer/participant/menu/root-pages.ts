import { describeTask } from '../guidance';
import { gamesPage } from './games-page';
import { newLevelPage } from './new-level-page';
import { BUTTON_WIDTH, buttonColumn, type Page, type Pages } from './pages';
import { savedLevelsPage } from './saved-levels-page';
import { settingsPage } from './settings-page';
import { HEADING, LAST_ROW, row, type Box, type Widget } from './widgets';

const LOGO = { ...row(0, 130), y: 16, height: 130 };

const captionOf = (index: number): Box => ({ ...row(index + 1), height: 56 });

function footnote({ context, howToPress }: Pages): Widget {
  return { box: row(LAST_ROW), look: 'note', text: context.say(howToPress) };
}

/** The main menu. It keeps the last new level's parameters from one visit to the next. */
export function mainPage(): Page {
  const newLevel = newLevelPage();
  const games = gamesPage();
  const playPage: Page = (pages) => {
    const { say, levels } = pages.context;
    const browse = (): void => pages.await(levels.list(), (offers) => pages.open(savedLevelsPage(offers)));
    return [
      ...pages.heading(say('menuPlay')),
      {
        box: row(2, BUTTON_WIDTH),
        look: 'primary',
        text: say('menuNewLevel'),
        press: () => pages.open(newLevel),
      },
      { box: captionOf(2), look: 'note', text: say('menuNewLevelHelp') },
      { box: row(4, BUTTON_WIDTH), look: 'button', text: say('menuSavedLevel'), press: browse },
      { box: captionOf(4), look: 'note', text: say('menuSavedLevelHelp') },
    ];
  };
  return (pages) => {
    const { say } = pages.context;
    return [
      { box: LOGO, look: 'logo', text: '' },
      { box: { ...row(0), y: 134 }, look: 'title', text: 'Holonomy' },
      { box: { ...row(0), y: 192 }, look: 'note', text: say('menuTagline') },
      ...buttonColumn(1.3, [
        [say('menuPlay'), () => pages.open(playPage)],
        [say('menuGames'), () => pages.open(games)],
        [say('menuTutorial'), () => pages.play({ type: 'tutorial' })],
        [say('menuSettings'), () => pages.open(settingsPage())],
        [say('menuQuit'), () => pages.open(quitPage)],
      ]),
      footnote(pages),
    ];
  };
}

/** Neither answer lies where Quit did, so a second press in the same place does nothing. */
const quitPage: Page = (pages) => {
  const { say, run } = pages.context;
  return [
    { box: row(0), look: 'title', text: say('menuQuitQuestion') },
    ...buttonColumn(2, [
      [say('menuCancel'), pages.back],
      [say('menuQuit'), () => run.input({ type: 'quit' })],
    ]),
  ];
};

export const inGamePage: Page = (pages) => {
  const { say, run } = pages.context;
  const { walk, planned, plan } = run;
  const buttons: [string, () => void][] = [
    [say('menuResume'), () => run.input({ type: 'menu_closed' })],
    [say('menuSettings'), () => pages.open(settingsPage())],
  ];
  const leave = (): void => run.input({ type: 'trial_left' });
  // While planned trials remain, leaving would lead to the next of those.
  if (planned && plan.mode === 'free' && run.nextTrialNumber > plan.trials.length) {
    const restart = (): void => {
      leave();
      pages.start(planned);
    };
    buttons.push([say('menuRestart'), restart], [say('menuMain'), leave]);
  }
  return [
    { box: HEADING, look: 'title', text: say('paused') },
    {
      box: { ...row(0, 1040, 2), y: 124 },
      look: 'text',
      text: run.lesson
        ? say(run.lesson.text)
        : (pages.context.kindView()?.help ?? (walk ? describeTask(walk.game.labyrinth, say) : '')),
    },
    ...buttonColumn(2, buttons),
    footnote(pages),
  ];
};
