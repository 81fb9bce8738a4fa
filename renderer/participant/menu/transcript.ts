import type { Widget } from './widgets';

/**
 * Puts the page into words inside the canvas, where browsers show nothing but screen readers look. Each
 * entry carries its box on the sheet, so that a script can find a button as a reader would.
 */
export function transcribe(canvas: HTMLElement | null, widgets: readonly Widget[]): void {
  const entries = widgets
    .filter(({ text }) => text !== '')
    .map(({ text, group, look, box, press, isDisabled }) => {
      const entry = document.createElement('p');
      entry.textContent = group ? `${group}: ${text}` : text;
      entry.dataset.box = [box.x, box.y, box.width, box.height].join();
      if (press) {
        entry.role = 'menuitem';
        entry.ariaDisabled = String(isDisabled === true);
        entry.ariaCurrent = String(look === 'chosen' || look === 'openTab');
      }
      return entry;
    });
  canvas?.replaceChildren(...entries);
}
