import { CONTROLS, type Control } from '../../../shared/play/controls';
import { Keyboard } from '../devices/keyboard';

/** For each control, what works it: the code of a key, or the name of a part of a gamepad. */
export type Bindings = Partial<Record<Control, readonly string[]>>;

const TILT = 0.45;
/** The buttons of the standard mapping, in order. */
const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  '',
  '',
  '',
  '',
  'Up',
  'Down',
  'Left',
  'Right',
];
/** Each axis' two ends. The left stick does what the cross does. */
const PAD_AXES = [
  ['Left', 'Right'],
  ['Up', 'Down'],
  ['AimLeft', 'AimRight'],
];

/** The keyboard and the gamepads, read once a frame. */
export class Keys {
  private readonly listening = new AbortController();
  private readonly keyboard = new Keyboard(this.listening.signal);

  /** The keyboard beside a headset is the operator's, or a second player's. */
  constructor(private readonly inHeadset: boolean) {}

  /** What each player holds. The first gamepad is the first player's, and so on; one alone may use any. */
  read(players: readonly Bindings[]): number[] {
    const { keyboard } = this;
    const pads = navigator
      .getGamepads()
      .filter((pad) => pad !== null)
      .map(partsHeld);
    const held = players.map((bindings, player) => {
      const parts = players.length > 1 ? (pads.at(player) ?? []) : pads.flat();
      const hasKeys = !this.inHeadset || player > 0;
      const isHeld = (name: string): boolean => (hasKeys && keyboard.wasDown(name)) || parts.includes(name);
      return Object.entries(bindings).reduce(
        (sum, [control, names]) => (names.some(isHeld) ? sum | CONTROLS[control as Control] : sum),
        0,
      );
    });
    keyboard.endFrame();
    return held;
  }

  dispose(): void {
    this.listening.abort();
  }
}

function partsHeld({ buttons, axes }: Gamepad): string[] {
  const pressed = PAD_BUTTONS.filter((_, index) => buttons.at(index)?.pressed);
  const tilted = PAD_AXES.flatMap((ends, index) => {
    const tilt = axes.at(index) ?? 0;
    return Math.abs(tilt) > TILT ? [ends[tilt > 0 ? 1 : 0]] : [];
  });
  return [...pressed, ...tilted].map((name) => `Pad${name}`);
}
