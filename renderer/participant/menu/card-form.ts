import type { Say } from '../../../shared/texts/texts';
import { describePoint, isRow, type Card, type Question } from './card';

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A card as an HTML form, for the mouse, the keys and screen readers. */
export class CardForm {
  readonly element: HTMLFormElement;
  private readonly next: HTMLButtonElement;
  private readonly waiting = make('p', { className: 'quiet' });
  private chosen?: number;

  constructor(
    readonly card: Card,
    say: Say,
  ) {
    const { heading, progress, text, question, back } = card;
    this.chosen = question?.chosen;
    this.next = make('button', { className: 'primary' }, say(card.nextLabel));
    const button = (label: string, press: () => void): HTMLElement =>
      make('button', { type: 'button', onclick: press }, label);
    const words = make('p', { id: 'card-text' }, text.trim());
    this.next.setAttribute('aria-describedby', words.id);
    this.element = make(
      'form',
      {},
      make(
        'header',
        {},
        heading === undefined ? '' : make('h1', {}, heading),
        make('p', { className: 'quiet' }, progress ? say('cardProgress', progress) : ''),
      ),
      question ? make('fieldset', {}, make('legend', {}, words), ...this.makeAnswers(question)) : words,
      make(
        'footer',
        {},
        back ? button(say('menuBack'), back) : '',
        this.waiting,
        question?.isOptional ? button(say('cardSkip'), () => card.next()) : '',
        this.next,
      ),
    );
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.mayGoOn) card.next(this.chosen);
    });
    // A key that is held, or a double click, must not carry over to the next card.
    this.element.addEventListener('keydown', (event) => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
    this.element.addEventListener(
      'click',
      (event) => {
        if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return;
        event.preventDefault();
        event.stopPropagation();
      },
      { capture: true },
    );
  }

  focus(): void {
    const { element } = this;
    const answer = element.querySelector<HTMLElement>('input:checked') ?? element.querySelector('input');
    (answer ?? this.next).focus({ preventScroll: true });
  }

  /** Follows the clock. The button is never `disabled`, since that would take the focus from it. */
  refresh(): void {
    const [wait, isBarred] = [this.card.wait?.() ?? '', String(!this.mayGoOn)];
    if (this.waiting.textContent !== wait) this.waiting.textContent = wait;
    if (this.next.ariaDisabled !== isBarred) this.next.ariaDisabled = isBarred;
  }

  private get mayGoOn(): boolean {
    const { question, wait } = this.card;
    return !wait?.() && (!question || this.chosen !== undefined);
  }

  private makeAnswers(question: Question): HTMLElement[] {
    const { points } = question;
    const inRow = isRow(question);
    const answers = points.map((point) => {
      const { value } = point;
      const words = describePoint(question, point);
      const onchange = (): void => {
        this.chosen = value;
        this.refresh();
      };
      const checked = value === this.chosen;
      const radio = make('input', {
        type: 'radio',
        className: 'unseen-radio',
        name: 'answer',
        checked,
        ariaLabel: words,
        onchange,
      });
      return make('label', {}, radio, inRow ? `${value}` : words);
    });
    if (!inRow) return [make('div', { className: 'choices' }, ...answers)];
    const labels = points.flatMap(({ label }) => (label === undefined ? [] : make('span', {}, label)));
    const className = labels.length < points.length ? 'labels ends' : 'labels';
    return [
      make('div', { className: 'scale' }, ...answers),
      make('div', { className, ariaHidden: 'true' }, ...labels),
    ];
  }
}
