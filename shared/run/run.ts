import { buildLabyrinth } from '../level/labyrinth';
import { Cable } from '../safety/cable';
import { Hold } from '../safety/hold';
import { cellUnder } from '../safety/way-back';
import { DEFAULT_SETTINGS, SETTING_NAMES, type Settings } from '../settings/settings';
import { BUTTONS, isPressed, UNITS_PER_M, type Sample } from '../tracking/sample';
import type { Break } from '../tracking/tracker';
import { LabyrinthTrial } from '../trial/labyrinth-trial';
import { lessonFor, type Lesson } from '../tutorial/tutorial';
import type { Plan, PlannedTrial } from './plan';
import {
  makeMotionRow,
  type Command,
  type EventBody,
  type Input,
  type JournalEvent,
  type MotionRow,
} from './records';

const STOP_GRIP_S = 2;
/** Low enough for a child in a wheelchair. */
const LOWEST_HEAD_M = 0.7;
/** How long an outcome stays in view before the run goes on. */
export const OUTCOME_S = 5;

export interface Recorder {
  event(event: JournalEvent): void;
  motion(row: MotionRow): void;
}

/** One page's life within a run, and the trial (from 1) with which it begins. */
export interface Epoch {
  readonly epoch: number;
  readonly trial: number;
  /** How far an earlier page saw the cable wound. */
  readonly cableTurns?: number;
}

/** Advances through a plan on samples, inputs and commands alone, so the same ones give the same records anywhere. */
export class Run {
  /** Neither is there in the main menu, or while the floor is being aligned. */
  trial?: LabyrinthTrial;
  planned?: PlannedTrial;
  lesson?: Lesson;
  settings = DEFAULT_SETTINGS;
  nextTrialNumber: number;
  isMenuOpen = false;
  isOver = false;
  /** How many marks the operator has confirmed. */
  marks = 0;
  readonly cable = new Cable();
  readonly stopGrip = new Hold(STOP_GRIP_S);
  /** Only the operator lifts it. */
  private stoppage?: 'operator' | 'alarm' | 'moved';
  private readonly settling: Hold;
  private readonly outcomeWait = new Hold(OUTCOME_S);
  private changes: Partial<Settings> = {};
  private seq = 0;
  private timeUs = 0;
  private readonly obeyed = new Set<string>();

  constructor(
    readonly plan: Plan,
    private readonly start: Epoch,
    zeroUtcMs: number,
    private readonly recorder: Recorder,
  ) {
    this.nextTrialNumber = start.trial;
    this.settling = new Hold(plan.settleS ?? 0);
    this.record({ type: 'clock', zeroUtcMs });
    this.cable.quarters = 4 * (start.cableTurns ?? 0);
    if (this.cable.quarters !== 0) this.record({ type: 'cable', turns: this.cable.turns });
    this.goOn();
  }

  get showsMainMenu(): boolean {
    return this.plan.mode === 'free' && !this.trial && !this.isOver && !this.stoppage;
  }

  get isHeld(): boolean {
    return this.stoppage !== undefined;
  }

  get isAlarmed(): boolean {
    return this.stoppage === 'alarm';
  }

  /** After the last trial: when time is up, and always on the desktop, where walking can hurt nobody. */
  get mayWalkOn(): boolean {
    const { mode, display } = this.plan;
    return (
      this.isLastTrial &&
      (this.trial?.outcome === 'timed_out' || (display === 'desktop' && mode === 'planned'))
    );
  }

  /** From the last moments of an outcome on, when the maze should fade. */
  get isLeavingTrial(): boolean {
    return this.outcomeWait.share > 0.9;
  }

  /** Why the trial may not go on, whatever the head does. */
  get hold(): Break | undefined {
    return this.stoppage ?? (this.isMenuOpen ? 'menu' : undefined);
  }

  feed(sample: Sample): void {
    if (!Number.isSafeInteger(sample.timeUs)) return;
    this.timeUs = sample.timeUs;
    if (!this.isOver) this.recorder.motion(makeMotionRow(this.start.epoch, ++this.seq, sample));
    const inHeadset = this.plan.display === 'headset';
    if (inHeadset) this.watchOver(sample);
    const { trial } = this;
    if (!trial || (!trial.hasStarted && !this.mayBegin(trial, sample))) return;
    trial.feed(sample, this.hold);
    if (this.planned?.kind === 'tutorial' && lessonFor(trial) !== this.lesson) this.settle();
    if (!trial.outcome) return;

    // Someone in a headset who walks on must stay within reach of the operator's stop, so the run stays open.
    const isFree = this.plan.mode === 'free';
    const hasWaited = this.outcomeWait.update(!this.mayWalkOn, this.timeUs);
    if (this.isOver || (this.mayWalkOn && (inHeadset || isFree))) return;
    if (this.isLastTrial && !isFree) this.end();
    else if (hasWaited) this.goOn();
  }

  input(input: Input): void {
    if (!this.allows(input)) return;
    this.record(input);
    if (input.type === 'menu_opened' || input.type === 'menu_closed') {
      this.isMenuOpen = input.type === 'menu_opened';
    } else if (input.type === 'setting_changed') {
      this.changes = { ...this.changes, ...input.settings };
      this.settle();
    } else if (input.type === 'room_moved') {
      this.halt('moved');
    } else if (input.type === 'trial_added') {
      this.begin(input.planned);
    } else {
      this.trial?.end('abandoned');
      if (input.type === 'quit') this.end();
      else this.goOn();
    }
  }

  toggleMenu(): void {
    this.input({ type: this.isMenuOpen ? 'menu_closed' : 'menu_opened' });
  }

  /** A command that comes twice, as after a dropped socket, acts once. */
  obey(id: string, command: Command): void {
    if (this.isOver || this.obeyed.has(id)) return;
    this.obeyed.add(id);
    this.record({ type: 'command', id, command });
    if (command === 'pause' || command === 'alarm') this.halt(command === 'pause' ? 'operator' : 'alarm');
    if (command === 'resume') this.stoppage = undefined;
    if (command === 'mark') this.marks++;
    if (command === 'menu') this.toggleMenu();
    if (command !== 'stop') return;
    this.trial?.end('stopped');
    // A trial that has its outcome already must leave the view as well.
    this.halt('operator');
    this.end();
  }

  private get isLastTrial(): boolean {
    return this.nextTrialNumber > this.plan.trials.length;
  }

  private allows(input: Input): boolean {
    const isFree = this.plan.mode === 'free' && !this.isOver;
    switch (input.type) {
      case 'menu_opened':
        return (
          !this.isMenuOpen && this.trial !== undefined && this.trial.outcome !== 'stopped' && !this.stoppage
        );
      case 'menu_closed':
        return this.isMenuOpen;
      case 'setting_changed':
        return !this.plan.locked.some((name) => name in input.settings);
      case 'trial_added':
        return isFree && !this.trial && input.number === this.nextTrialNumber;
      case 'trial_left':
        return isFree && this.trial !== undefined;
      case 'quit':
        return this.plan.mode !== 'planned' && !this.isOver;
      case 'room_moved':
        return true;
    }
  }

  /** The clock must not start while the headset is being carried, put on, or walked across the start cell. */
  private mayBegin({ game }: LabyrinthTrial, sample: Sample): boolean {
    if (this.isOver || this.plan.display !== 'headset') return !this.isOver;
    const { floor } = game.labyrinth;
    const isWorn = sample.quality === 'tracked' && sample.y >= LOWEST_HEAD_M * UNITS_PER_M;
    this.settling.update(
      isWorn && this.cable.turnNeeded === 0 && cellUnder(floor, sample) === floor.start,
      sample.timeUs,
    );
    return this.settling.share === 1;
  }

  private watchOver(sample: Sample): void {
    const { cable } = this;
    const { quarters } = cable;
    // A head that turns under the dashboard winds the cable too. With no pose at all, it has no height.
    if (sample.quality !== 'lost' && sample.y > 0) cable.add(sample);
    if (cable.quarters !== quarters) this.record({ type: 'cable', turns: cable.turns });
    if (this.stopGrip.update(isPressed(sample, BUTTONS.grip), sample.timeUs) && !this.isAlarmed) {
      this.record({ type: 'alarm' });
      this.halt('alarm');
    }
  }

  /** An alarm outranks a room that has moved, and that a plain pause. */
  private halt(cause: NonNullable<Run['stoppage']>): void {
    if (!this.stoppage || this.stoppage === 'operator' || cause === 'alarm') this.stoppage = cause;
    this.isMenuOpen = false;
  }

  private goOn(): void {
    this.begin(this.plan.trials.at(this.nextTrialNumber - 1));
  }

  private begin(planned?: PlannedTrial): void {
    const trial = this.nextTrialNumber;
    if (planned) this.nextTrialNumber++;
    this.planned = planned;
    this.trial =
      planned &&
      new LabyrinthTrial(buildLabyrinth(planned.level), (event, tally) =>
        this.record({ ...event, trial, tally }),
      );
    this.isMenuOpen = false;
    for (const wait of [this.outcomeWait, this.settling]) wait.update(false, this.timeUs);
    this.settle(planned !== undefined);
  }

  /** Works out the settings in force, and records them if they are new. */
  private settle(isNewTrial = false): void {
    const { trial, planned, plan } = this;
    this.lesson = trial && planned?.kind === 'tutorial' ? lessonFor(trial) : undefined;
    const settings = {
      ...DEFAULT_SETTINGS,
      ...planned?.level.settings,
      ...plan.settings,
      ...this.changes,
      ...this.lesson?.settings,
    };
    if (trial) trial.interaction.wanted = settings.interaction;
    if (!isNewTrial && SETTING_NAMES.every((name) => settings[name] === this.settings[name])) return;
    this.settings = settings;
    this.record({ type: 'settings', settings });
  }

  private end(): void {
    this.record({ type: 'run_ended' });
    this.isOver = true;
  }

  private record(body: EventBody): void {
    if (!this.isOver)
      this.recorder.event({ epoch: this.start.epoch, seq: ++this.seq, timeUs: this.timeUs, ...body });
  }
}
