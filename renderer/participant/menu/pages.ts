import { messageOf } from '../../../shared/input-error';
import type { LevelWish } from '../../../shared/protocol/participant';
import type { PlannedTrial } from '../../../shared/run/plan';
import type { Run } from '../../../shared/run/run';
import type { Say, TextKey } from '../../../shared/texts/texts';
import type { LevelSource } from '../level-source';
import { HEADING, LAST_ROW, row, split, type Widget } from './widgets';

export interface MenuContext {
  readonly run: Run;
  readonly say: Say;
  readonly levels: LevelSource;
  /** What the trial in hand has to show on the sheet. */
  readonly kindView: () => { readonly page?: Page; readonly help?: string } | undefined;
  /** Confirms a press with a sound and a pulse. */
  readonly click: () => void;
}

/** A page is laid out afresh after each press, so it always shows the state of things. */
export type Page = (pages: Pages) => Widget[];

export const BUTTON_WIDTH = 620;

/** The pages that have been opened, one over the other. */
export class Pages {
  /** Whether the top page has to be laid out again. */
  isStale = true;
  /** How to press a button with what the participant has. */
  howToPress: 'menuByRay' | 'menuByGaze' | 'menuByMouse' = 'menuByMouse';
  private stack: Page[] = [];

  constructor(readonly context: MenuContext) {}

  get top(): Page | undefined {
    return this.stack.at(-1);
  }

  /** Without a page, the menu is shut. */
  reset(page?: Page): void {
    this.stack = page ? [page] : [];
    this.isStale = true;
  }

  open(page: Page): void {
    this.stack.push(page);
    this.isStale = true;
  }

  readonly back = (): void => {
    this.stack.pop();
    this.isStale = true;
  };

  /** A title, with the way back. */
  heading(text: string): Widget[] {
    const [corner, middle] = split(HEADING, [1, 8, 1]);
    const back = this.context.say('menuBack');
    return [
      { box: middle, look: 'title', text },
      { box: corner, look: 'button', text: back, glyph: 'left', key: 'Backspace', press: this.back },
    ];
  }

  /**
   * Shows a waiting page until the host answers. An answer that nobody waits for any longer is dropped.
   * `advice` is what to do about a refusal.
   */
  await<Answer>(
    question: Promise<Answer>,
    use: (answer: Answer) => void,
    advice: TextKey = 'menuTryAgain',
  ): void {
    const { say } = this.context;
    const waiting: Page = () => [
      { box: row(2), look: 'title', text: say('menuWaiting') },
      { box: row(LAST_ROW, BUTTON_WIDTH), look: 'button', text: say('menuCancel'), press: this.back },
    ];
    this.open(waiting);
    const settle = (then: () => void): void => {
      if (this.top !== waiting) return;
      this.back();
      then();
    };
    question.then(
      (answer) => settle(() => use(answer)),
      (error: unknown) => settle(() => this.open(refusalPage(advice, messageOf(error)))),
    );
  }

  play(wish: LevelWish): void {
    const advice = 'recipe' in wish ? 'menuTryOtherChoices' : 'menuTryAgain';
    this.await(this.context.levels.fetch(wish), (planned) => this.start(planned), advice);
  }

  start(planned: PlannedTrial): void {
    const { run } = this.context;
    run.input({ type: 'trial_added', number: run.nextTrialNumber, planned });
  }
}

/** The host's `cause` is in English. In any other language it is left to the console, which shows it too. */
function refusalPage(advice: TextKey, cause: string): Page {
  return ({ context: { say, run }, back }) => [
    { box: HEADING, look: 'title', text: say('menuRefused') },
    { box: row(0, 1040, 2), look: 'text', text: say(advice) },
    { box: row(2.5, 1040, 3), look: 'fault', text: run.settings.language === 'en' ? cause : '' },
    {
      box: row(LAST_ROW, BUTTON_WIDTH),
      look: 'primary',
      text: say('menuBack'),
      key: 'Backspace',
      press: back,
    },
  ];
}

/** Wide buttons one below the other, the first of them the likeliest. */
export function buttonColumn(
  firstRow: number,
  buttons: readonly (readonly [string, () => void])[],
): Widget[] {
  return buttons.map(([text, press], index) => ({
    box: row(firstRow + index, BUTTON_WIDTH),
    look: index === 0 ? 'primary' : 'button',
    text,
    press,
  }));
}
