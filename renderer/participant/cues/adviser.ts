import { NextStep } from '../../../shared/cues/next-step';
import type { WalkQuestion, WalkSetting } from '../../../shared/cues/walk-question';
import type { Game } from '../../../shared/play/game';
import type { Side } from '../../../shared/world/world';

/** The next step, solved on another thread. The thread starts with the first question. */
export class Adviser {
  readonly nextStep: NextStep;
  private worker?: Worker;

  constructor(private readonly game: Game) {
    this.nextStep = new NextStep(game, (question) => this.ask(question));
  }

  dispose(): void {
    this.worker?.terminate();
  }

  private ask(question: WalkQuestion): void {
    if (!this.worker) {
      const { level, floor } = this.game.labyrinth;
      this.worker = new Worker('/walk-worker.js', { type: 'module' });
      this.worker.onmessage = ({ data }: MessageEvent<{ moves?: Side[] }>) => this.nextStep.hear(data.moves);
      this.worker.onerror = () => this.nextStep.hear(undefined);
      this.worker.postMessage({ level, floor } satisfies WalkSetting);
    }
    this.worker.postMessage(question);
  }
}
