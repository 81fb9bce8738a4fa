import { kindOf, taskOf } from '../kinds/kinds';
import type { Cable } from '../safety/cable';
import { Hold } from '../safety/hold';
import { DEFAULT_SETTINGS, SETTING_NAMES, type Settings } from '../settings/settings';
import { US_PER_S, type Sample } from '../tracking/sample';
import type { Break } from '../tracking/tracker';
import type { LabyrinthTrial } from '../trial/labyrinth-trial';
import type { Lesson, Trial } from '../trial/trial';
import { Agenda } from './agenda';
import { isAllowed } from './allowed-inputs';
import { plannedAt, type Plan, type PlannedTrial } from './plan';
import type { Command, CommandDetails, EventBody, Input, Outset, RunEvent } from './records';
import { Scribe, type Recorder } from './scribe';
import { StartingGate } from './starting-gate';
import { Vigil } from './vigil';

/** How long an outcome stays in view before the run goes on. */
export const OUTCOME_S = 5;
const MESSAGE_US = { least: 8 * US_PER_S, perLetter: 60_000 };

/** Why a run waits for the operator, the gravest last. */
const STOPPAGES = ['operator', 'overtime', 'sickness', 'moved', 'alarm'] as const;
type Stoppage = (typeof STOPPAGES)[number];

/** Advances through a plan on samples, inputs and commands alone, so the same ones give the same records anywhere. */
export class Run {
  /** Neither is there in the main menu, or while the floor is being aligned. */
  trial?: Trial<LabyrinthTrial>;
  /** From 1. */
  trialNumber?: number;
  planned?: PlannedTrial;
  lesson?: Lesson;
  settings = DEFAULT_SETTINGS;
  isMenuOpen = false;
  isOver = false;
  /** How many marks the operator has confirmed. */
  marks = 0;
  /** Only the operator lifts it. */
  stoppage?: Stoppage;
  readonly agenda: Agenda;
  readonly cable: Cable;
  readonly stopGrip: Hold;
  private readonly vigil: Vigil;
  private told = { text: '', untilUs: 0 };
  private readonly gate: StartingGate;
  private outcomeWait = new Hold(OUTCOME_S);
  private changes: Partial<Settings> = {};
  private readonly scribe: Scribe;
  private timeUs = 0;
  private readonly obeyed = new Set<string>();

  constructor(
    readonly plan: Plan,
    start: Outset & { readonly epoch: number },
    zeroUtcMs: number,
    recorder: Recorder,
  ) {
    this.scribe = new Scribe(start.epoch, recorder);
    this.agenda = new Agenda(plan, start);
    this.vigil = new Vigil(start, plan.longestHeadsetS, (event) => this.heed(event));
    ({ cable: this.cable, stopGrip: this.stopGrip } = this.vigil);
    this.gate = new StartingGate(plan.settleS ?? 0, this.cable);
    this.record({ type: 'clock', zeroUtcMs, outset: this.agenda.outset });
    if (this.cable.quarters !== 0) this.record({ type: 'cable', turns: this.cable.turns });
    this.goOn();
  }

  /** The labyrinth that the body is walking. */
  get walk(): LabyrinthTrial | undefined {
    return this.trial?.walk;
  }

  /** The trial that would follow this one. */
  get nextTrialNumber(): number {
    return this.agenda.next(this.trialNumber);
  }

  /** What the operator has just written to the participant. */
  get message(): string {
    return this.timeUs < this.told.untilUs ? this.told.text : '';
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
      this.walk !== undefined &&
      (this.trial?.outcome === 'timed_out' || (display === 'desktop' && mode === 'planned'))
    );
  }

  /** From the last moments of an outcome on, when the maze should fade. */
  get isLeavingTrial(): boolean {
    return this.outcomeWait.share > 0.9;
  }

  /** Why the trial may not go on, whatever the head does. */
  get hold(): Break | undefined {
    if (this.stoppage === 'sickness' || this.stoppage === 'overtime') return 'operator';
    return this.stoppage ?? (this.isMenuOpen ? 'menu' : undefined);
  }

  feed(sample: Sample): void {
    // The journal has no place for such a time, and the host would send the page away.
    if (!Number.isSafeInteger(sample.timeUs) || sample.timeUs < 0) return;
    this.timeUs = sample.timeUs;
    if (!this.isOver) this.scribe.frame(sample);
    const inHeadset = this.plan.display === 'headset';
    if (inHeadset) this.vigil.feed(sample, !this.trial?.isOnScreen);
    const { trial } = this;
    if (!trial) return;
    if (!trial.hasStarted && (this.isOver || (inHeadset && !this.gate.opensFor(trial, sample)))) return;
    trial.feed(sample, this.hold);
    if (trial.lesson !== this.lesson) this.settle();
    // A held run stays where it is. Were it to end, nobody could answer whatever holds it.
    if (!trial.outcome || this.isHeld) return;

    // Someone in a headset who walks on must stay within reach of the operator's stop, so the run stays open.
    const isFree = this.plan.mode === 'free';
    const hasWaited = this.outcomeWait.update(!this.mayWalkOn, this.timeUs);
    if (this.isOver || (this.mayWalkOn && (inHeadset || isFree))) return;
    if (hasWaited || (this.isLastTrial && !isFree)) this.goOn();
  }

  input(input: Input): void {
    if (!isAllowed(input, this)) return;
    const isLeaving = input.type === 'trial_left';
    this.record(isLeaving ? { type: input.type, number: this.trialNumber } : input);
    if (input.type === 'menu_opened' || input.type === 'menu_closed') {
      this.isMenuOpen = input.type === 'menu_opened';
    } else if (input.type === 'setting_changed') {
      this.changes = { ...this.changes, ...input.settings };
      this.settle();
    } else if (input.type === 'room_moved') {
      this.halt('moved');
    } else if (input.type === 'trial_added') {
      this.begin(input.planned, input.number);
    } else if (input.type === 'acted') {
      this.trial?.act?.(input.act);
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
  obey(id: string, command: Command, { number, useSpare, text }: CommandDetails = {}): void {
    if (this.isOver || this.obeyed.has(id)) return;
    this.obeyed.add(id);
    this.record({
      type: 'command',
      id,
      command,
      ...(number !== undefined && { number }),
      ...(useSpare && { useSpare }),
      ...(text !== undefined && { text }),
    });
    if (command === 'pause' || command === 'alarm') this.halt(command === 'pause' ? 'operator' : 'alarm');
    if (command === 'resume') {
      this.stoppage = undefined;
      this.vigil.goOn();
    }
    if (command === 'mark') this.marks++;
    if (command === 'menu') this.toggleMenu();
    if (command === 'message' && text !== undefined)
      this.told = { text, untilUs: this.timeUs + MESSAGE_US.least + MESSAGE_US.perLetter * text.length };
    if (command === 'proceed' && (number ?? this.trialNumber) === this.trialNumber) this.trial?.proceed?.();
    if (command === 'skip') this.skip(number ?? this.trialNumber);
    if (command === 'repeat') this.repeat(number ?? this.trialNumber, useSpare);
    if (command !== 'stop') return;
    this.trial?.end('stopped');
    // A trial that has its outcome already must leave the view as well.
    this.halt('operator');
    this.end();
  }

  private get isLastTrial(): boolean {
    return this.nextTrialNumber > this.plan.trials.length;
  }

  private heed(event: RunEvent): void {
    if (event.type === 'alarm' && this.isAlarmed) return;
    this.record(event);
    if (event.type === 'alarm') this.halt('alarm');
    if (event.type === 'held') this.halt(event.cause);
  }

  private halt(cause: Stoppage): void {
    if (!this.stoppage || STOPPAGES.indexOf(cause) > STOPPAGES.indexOf(this.stoppage)) this.stoppage = cause;
    this.isMenuOpen = false;
  }

  private skip(number?: number): void {
    if (!this.trial || this.trial.outcome || number !== this.trialNumber) return;
    this.trial.end('skipped');
    this.goOn();
  }

  /** The trial in hand, or any planned one that is done. One that is in hand meanwhile is begun again after it. */
  private repeat(number?: number, useSpare = false): void {
    const { agenda, plan } = this;
    if (number === undefined || number > plan.trials.length) return;
    if (number !== this.trialNumber && !agenda.isDone(number)) return;
    this.trial?.end('repeated');
    const spare = agenda.spareOf(number) + (useSpare && agenda.hasSpare(number) ? 1 : 0);
    this.record({ type: 'trial_reopened', number, spare });
    this.goOn();
  }

  private goOn(): void {
    const { agenda, plan } = this;
    const number = agenda.next();
    const planned = plannedAt(plan, number, agenda.spareOf(number));
    if (planned || plan.mode !== 'planned') this.begin(planned, number);
    else this.end();
  }

  private begin(planned: PlannedTrial | undefined, trial: number): void {
    this.planned = planned;
    this.trialNumber = planned && trial;
    this.trial =
      planned &&
      kindOf(planned.kind).begin(taskOf(planned), {
        emit: (event, tally) => this.record({ ...event, trial, tally } as EventBody),
        reportSickness: () => this.heed({ type: 'held', cause: 'sickness' }),
        inHeadset: this.plan.display === 'headset',
      });
    this.isMenuOpen = false;
    this.outcomeWait = new Hold(this.trial?.outcomeS ?? OUTCOME_S);
    this.gate.shut();
    this.settle(planned !== undefined);
  }

  /** Works out the settings in force, and records them if they are new. */
  private settle(isNewTrial = false): void {
    const { trial, planned, plan } = this;
    this.lesson = trial?.lesson;
    const settings = {
      ...DEFAULT_SETTINGS,
      ...planned?.level?.settings,
      ...plan.settings,
      ...planned?.settings,
      ...this.changes,
      ...this.lesson?.settings,
    };
    if (trial?.walk) trial.walk.interaction.wanted = settings.interaction;
    if (!isNewTrial && SETTING_NAMES.every((name) => settings[name] === this.settings[name])) return;
    this.settings = settings;
    this.record({ type: 'settings', settings });
  }

  private end(): void {
    this.record({ type: 'run_ended' });
    this.isOver = true;
  }

  private record(body: EventBody): void {
    if (this.isOver) return;
    this.agenda.note(body);
    this.scribe.event(body, this.timeUs);
  }
}
