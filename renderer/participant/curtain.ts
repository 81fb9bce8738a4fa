interface CurtainText {
  readonly heading: string;
  readonly detail: string;
  readonly button?: { readonly label: string; readonly press: () => void };
  /** What each of the desktop's keys does, in the page's order. */
  readonly controls?: readonly string[];
}

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** Covers the window with a message: all that is shown outside the scene. */
export function lowerCurtain({ heading, detail, button, controls }: CurtainText): void {
  element('curtain').hidden = false;
  element('heading').textContent = heading;
  element('detail').textContent = detail;
  element('controls').hidden = !controls;
  element('controls')
    .querySelectorAll('dd')
    .forEach((meaning, index) => (meaning.textContent = controls?.[index] ?? ''));
  const go = element('go');
  go.hidden = !button;
  go.textContent = button?.label ?? '';
  go.onclick = button?.press ?? null;
  go.focus();
}

/** A line for the participant that stays, whatever else the curtain says. */
export function sayOnCurtain(words: string): void {
  const aside = element('aside');
  if (aside.textContent !== words) aside.textContent = words;
}

/** While a form lies over the curtain, neither the keys nor a screen reader may reach it. */
export function coverCurtain(isCovered: boolean): void {
  element('curtain').inert = isCovered;
  if (!isCovered) element('go').focus();
}

export function raiseCurtain(): void {
  element('curtain').hidden = true;
}
