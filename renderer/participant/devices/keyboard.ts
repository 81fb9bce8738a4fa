/** Which keys are down, by their place on the keyboard. */
export class Keyboard {
  private readonly down = new Set<string>();
  /** A tap can begin and end between two frames. */
  private readonly tapped = new Set<string>();

  constructor(signal: AbortSignal) {
    const press = ({ code, ctrlKey, metaKey }: KeyboardEvent): void => {
      // A shortcut is no move, and a Mac never says when its letter is let go.
      if (ctrlKey || metaKey) return;
      this.down.add(code);
      this.tapped.add(code);
    };
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', ({ code }) => this.down.delete(code), { signal });
    addEventListener('blur', () => this.letGo(), { signal });
  }

  isDown(code: string): boolean {
    return this.down.has(code);
  }

  /** At any time since `endFrame`. */
  wasDown(code: string): boolean {
    return this.isDown(code) || this.tapped.has(code);
  }

  endFrame(): void {
    this.tapped.clear();
  }

  letGo(): void {
    this.down.clear();
    this.tapped.clear();
  }
}
