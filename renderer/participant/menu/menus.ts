import type { Run } from '../../../shared/run/run';
import type { Say } from '../../../shared/texts/texts';
import type { Frame } from '../frame';
import type { LevelSource } from '../level-source';
import type { Stage } from '../stage';

export interface MenuContext {
  readonly run: Run;
  readonly say: Say;
  readonly levels: LevelSource;
  /** Confirms a press with a sound and a pulse. */
  readonly click: () => void;
}

/** The main menu and the in-game menu. */
export class Menus {
  constructor(
    readonly stage: Stage,
    readonly context: MenuContext,
  ) {}

  /** Resolves once every shader is compiled. */
  async prepare(): Promise<void> {}

  /** Once a frame, before the scene is rendered. */
  update(_frame: Frame): void {}
}
