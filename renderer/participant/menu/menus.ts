import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import type { Observer } from '@babylonjs/core/Misc/observable';
import type { Scene } from '@babylonjs/core/scene';
import type { Settings } from '../../../shared/settings/settings';
import type { Frame } from '../frame';
import type { Stage } from '../stage';
import type { Controls, Target } from './controls';
import { DesktopControls } from './desktop-controls';
import { HeadsetControls } from './headset-controls';
import { Pages, type MenuContext, type Page } from './pages';
import { Panel } from './panel';
import { inGamePage, mainPage } from './root-pages';
import { Sheet } from './sheet';
import { transcribe } from './transcript';
import { FOOT, type Widget } from './widgets';

const FADE_S = 0.2;
const HOW_TO_STOP = { menuByRay: 'howToStop', menuByGaze: 'howToStopWithoutHands' } as const;

/** The main menu, the in-game menu, and a trial's own sheet. */
export class Menus implements Target {
  widgets: readonly Widget[] = [];
  private readonly main = mainPage();
  private readonly pages: Pages;
  private readonly controls: Controls;
  private readonly sheet: Sheet;
  private readonly panel: Panel;
  private root?: Page;
  private laidOut?: { page?: Page; settings: Settings };
  private painted?: readonly Widget[];
  private drawing?: Observer<Scene>;
  private opacity = 0;

  constructor(
    readonly stage: Stage,
    readonly context: MenuContext,
  ) {
    const isHeadset = context.run.plan.display === 'headset';
    this.pages = new Pages(context);
    this.controls = isHeadset ? new HeadsetControls(stage, this) : new DesktopControls(stage, this);
    this.sheet = new Sheet(stage.scene, isHeadset);
    this.panel = new Panel(stage.engine);
    stage.scene.onDisposeObservable.add(() => this.controls.close());
  }

  /** Resolves once every shader is compiled. */
  async prepare(): Promise<void> {
    await Promise.all([this.panel.effect.whenCompiledAsync(), this.sheet.logo.decode()]);
  }

  /** Once a frame, before the scene is rendered. */
  update(frame: Frame): void {
    if (this.due !== this.root) this.change(frame);
    if (!this.root) return;
    const { controls, pages, sheet } = this;
    // The banner lies under the menu, and what it says at these times cannot wait.
    const givesWay = frame.head.quality === 'lost' || this.context.run.stopGrip.share > 0.25 || this.isMuted;
    this.opacity = Clamp(this.opacity + (givesWay ? -frame.spanS : frame.spanS) / FADE_S);
    this.panel.point(controls.update(frame));

    const { width, height } = sheet.texture.getSize();
    const isResized = width !== controls.texels.width || height !== controls.texels.height;
    if (isResized) sheet.resize(controls.texels.width, controls.texels.height);
    const isOutdated =
      pages.howToPress !== controls.howToPress || this.laidOut?.settings !== this.context.run.settings;
    pages.howToPress = controls.howToPress;
    if (pages.isStale || isOutdated) this.layOut();
    if (isResized || this.widgets !== this.painted) this.paint();
  }

  press(widget: Widget): void {
    // The run may have moved on since the last frame.
    if (this.due !== this.root || !this.widgets.includes(widget) || this.isMuted) return;
    this.context.click();
    widget.press?.();
    // At once, since the next key may come before the next frame.
    this.layOut();
  }

  private isTrialSheet(page?: Page): boolean {
    return page !== undefined && page !== this.main && page !== inGamePage;
  }

  /** A trial's sheet stands aside while the operator's message is up. */
  private get isMuted(): boolean {
    return this.isTrialSheet(this.root) && this.context.run.message !== '';
  }

  /** Every sheet in a headset says how to stop. */
  private get foot(): Widget[] {
    const { howToPress } = this.pages;
    if (howToPress === 'menuByMouse') return [];
    return [{ box: FOOT, look: 'text', text: this.context.say(HOW_TO_STOP[howToPress]) }];
  }

  /** The first page of the menu that the run wants. */
  private get due(): Page | undefined {
    const { run } = this.context;
    if (run.showsMainMenu) return this.main;
    if (run.isMenuOpen) return inGamePage;
    const isUnderWay = run.trial?.hasStarted === true && !run.trial.outcome && !run.hold && !run.isOver;
    return isUnderWay ? this.context.kindView()?.page : undefined;
  }

  private change(frame: Frame): void {
    const { controls, stage } = this;
    const wasTrialSheet = this.isTrialSheet(this.root);
    this.root = this.due;
    this.pages.reset(this.root);
    this.widgets = [];
    this.laidOut = undefined;
    // From one of a trial's pages to the next, the sheet neither blinks nor moves.
    if (wasTrialSheet && this.isTrialSheet(this.root)) return;
    this.opacity = 0;
    this.drawing?.remove();
    controls.close();
    transcribe(stage.engine.getRenderingCanvas(), []);
    if (!this.root) return;
    controls.open(frame);
    // First in line, so that the warning grid comes over it.
    this.drawing = stage.scene.onAfterDrawPhaseObservable.add(
      () => this.panel.show(this.sheet.texture, controls, this.opacity),
      undefined,
      true,
    );
  }

  private layOut(): void {
    const { pages } = this;
    const page = pages.top;
    this.widgets = [...(page?.(pages) ?? []), ...this.foot];
    pages.isStale = false;
    if (page !== this.laidOut?.page) this.controls.turnPage();
    this.laidOut = { page, settings: this.context.run.settings };
  }

  private paint(): void {
    this.painted = this.widgets;
    this.sheet.paint(this.widgets);
    transcribe(this.stage.engine.getRenderingCanvas(), this.widgets);
  }
}
