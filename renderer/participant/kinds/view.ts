import type { Task } from '../../../shared/kinds/kind';
import type { Say, TextKey } from '../../../shared/texts/texts';
import type { Trial } from '../../../shared/trial/trial';
import type { Side } from '../../../shared/world/world';
import type { Eye } from '../eye';
import type { Frame, HudPlacement } from '../frame';
import type { Sprites } from '../hud/sprites';
import type { Page } from '../menu/pages';
import type { Panels } from '../safety/panels';
import type { Tune, TuneName } from '../sound';
import type { Stage } from '../stage';

export interface ViewContext<Rules = Trial, Options = object> {
  readonly stage: Stage;
  readonly sprites: Sprites;
  readonly panels: Panels;
  readonly trial: Rules;
  readonly task: Task<Options>;
  readonly inHeadset: boolean;
  readonly say: Say;
  /** Tells the rules, by way of the journal. It is dropped unless the trial is under way. A replay drops all. */
  readonly act: (act: unknown) => void;
  /** A sound and a pulse. */
  readonly signal: (tune: TuneName | Tune) => void;
}

/** What one attempt shows, apart from a maze that the body walks, the hands and the warnings. */
export interface KindView {
  /** The trial does not begin before this, so that no frame has to wait for a shader. */
  readonly prepared?: Promise<unknown>;
  /** A sheet of words and buttons, worked as the menus are. It is laid out again when it is another function. */
  readonly page?: Page;
  /** Whether the hands are left out, as when the view draws what they hold. */
  readonly hidesHands?: boolean;
  /** Once a frame, after the rules and before any eye is drawn. */
  update?(frame: Frame): void;
  /** For each eye, while the trial is under way or shows its outcome: over a maze, or else in place of the plain ground. */
  draw?(eye: Eye, frame: Frame, placement: HudPlacement): void;
  /** For the banner, unless safety has something to say. `undefined` leaves it to a walk's usual guidance. */
  message?(): string | undefined;
  /** The side of the floor that an arrow points to. While that is out of view, the banner says where to turn. */
  readonly wayOn?: Side;
  /** What the keys do, for the desktop's opening screen and the pause menu. */
  readonly help?: string;
  dispose?(): void;
}

/** The page's part of a kind of trial. */
export interface KindViews<Rules = never, Options = never> {
  /** For a headset it is also called once, unseen, while the page loads. So what is slow to make is best kept. */
  make(context: ViewContext<Rules, Options>): KindView;
  /** Its place under Games in the main menu. The page ends in `pages.play({ type: 'game', … })`. */
  readonly game?: { readonly title: TextKey; readonly about: TextKey; makePage(): Page };
}
