import type { RangeTrial } from '../../../../shared/kinds/range/range-trial';
import type { Eye } from '../../eye';
import type { Frame, HudPlacement } from '../../frame';
import type { Model } from '../../gpu/model';
import { beginSheer } from '../../gpu/passes';
import { addOpenGround } from '../../safety/plain-view';
import type { KindView, ViewContext } from '../view';
import { Announcer } from './announcer';
import { Chart } from './chart';
import { Fireworks } from './fireworks';
import { Instruments } from './instruments';
import { controlOf } from './keys';
import { rangeShapes } from './shapes';
import { Sign } from './sign';
import { Solids } from './solids';
import { Surroundings } from './surroundings';

/** The shooting range, drawn from the state of its rules alone. */
export class RangeView implements KindView {
  readonly prepared: Promise<unknown>;
  readonly hidesHands = true;
  private readonly chart = new Chart();
  private readonly surroundings: Surroundings;
  private readonly solids: Solids;
  private readonly fireworks: Fireworks;
  private readonly instruments: Instruments;
  private readonly announcer: Announcer;
  private readonly sign?: Sign;
  private readonly models: Model[];
  private readonly life = new AbortController();

  constructor(private readonly context: ViewContext<RangeTrial>) {
    const { stage, trial, inHeadset, act } = context;
    this.surroundings = new Surroundings(stage.engine, rangeShapes());
    this.solids = new Solids(stage.engine, trial, rangeShapes());
    this.fireworks = new Fireworks(stage.engine, trial);
    this.instruments = new Instruments(context);
    this.announcer = new Announcer(context);
    if (inHeadset) this.sign = new Sign(context);
    this.models = [this.surroundings, this.solids, this.fireworks].flatMap(({ models }) => models);
    this.prepared = Promise.all(this.models.map(({ effect }) => effect.whenCompiledAsync()));
    const press = (event: KeyboardEvent): void => {
      const control = controlOf(event);
      if (control && trial.isOffered(control)) act({ control });
    };
    // The keyboard beside a headset is the operator's.
    if (!inHeadset) addEventListener('keydown', press, { signal: this.life.signal });
  }

  get help(): string {
    return this.context.say(this.context.inHeadset ? 'rangeHelpHeadset' : 'rangeHelpDesktop');
  }

  update(frame: Frame): void {
    const { trial } = this.context;
    this.instruments.update(frame);
    if (!trial.stand) return;
    this.chart.update(trial, trial.stand);
    this.fireworks.update(this.chart);
    this.announcer.update(frame);
    this.sign?.update(this.announcer.news, frame.spanS);
  }

  draw(eye: Eye, _frame: Frame, placement: HudPlacement): void {
    const { chart, surroundings, solids, instruments } = this;
    const { trial, stage, panels, inHeadset } = this.context;
    if (!trial.stand) return;
    chart.lookFrom(eye);
    if (chart.isOutside) {
      addOpenGround(panels.begin(eye));
      panels.flush();
    }
    surroundings.drawBackdrop(chart);
    solids.drawDeckAndTargets(chart);
    beginSheer(stage.engine);
    surroundings.drawHoneycomb(chart);
    instruments.drawInScene(chart, trial.stand);
    this.sign?.drawOnStand(chart, trial.stand);
    solids.drawWeapons(chart);
    beginSheer(stage.engine);
    this.fireworks.draw(chart);
    if (!inHeadset) instruments.drawOnWindow(placement);
  }

  message(): string {
    return this.sign ? this.announcer.wayToTurn : this.announcer.news;
  }

  dispose(): void {
    this.life.abort();
    this.instruments.dispose();
    this.sign?.dispose();
    for (const model of this.models) model.dispose();
  }
}
