import type { JournalEvent } from '../../shared/run/records';

export interface Tune {
  /** Semitones from the A above middle C. */
  readonly notes: readonly number[];
  readonly gapS: number;
  /** A warning sounds even when the setting is off. */
  readonly isWarning?: true;
}

/** Good news rises and bad news falls, on one pentatonic scale, so that no two tunes clash. */
const TUNES = {
  click: { notes: [10], gapS: 0.02 },
  start: { notes: [-2, 3], gapS: 0.12 },
  flag: { notes: [3, 7, 10], gapS: 0.08 },
  key: { notes: [15, 19], gapS: 0.07 },
  chest: { notes: [-9, -2, 3, 7], gapS: 0.1 },
  pad: { notes: [0, 5, 12], gapS: 0.11 },
  won: { notes: [3, 7, 10, 15, 19, 22], gapS: 0.14 },
  over: { notes: [3, -2, -9], gapS: 0.25 },
  warning: { notes: [-5, -12], gapS: 0.14, isWarning: true },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;

export function tuneOf(event: JournalEvent): TuneName | undefined {
  switch (event.type) {
    case 'trial_started':
      return 'start';
    case 'took':
      return event.object;
    case 'task_done':
    case 'teleported':
      return 'pad';
    case 'trial_ended':
      return event.outcome === 'completed' ? 'won' : 'over';
    case 'wall_crossed':
    case 'alarm':
    case 'held':
    case 'room_moved':
      return 'warning';
    default:
      return undefined;
  }
}

/** One note, wired up but not started. */
function makeTone(audio: AudioContext, note: number, atS: number, untilS: number): OscillatorNode {
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 440 * 2 ** (note / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, atS)
    .linearRampToValueAtTime(0.12, atS + 0.01)
    .exponentialRampToValueAtTime(0.001, untilS);
  tone.connect(envelope).connect(audio.destination);
  return tone;
}

/** Soft bells. */
export class Sound {
  private audio?: AudioContext;

  /** A browser lets sound start only from a click. */
  unlock(): void {
    this.audio ??= new AudioContext();
    // The first tone builds the wave's tables, which would make a trial's first frame late.
    makeTone(this.audio, 0, 0, 1);
  }

  play(name: TuneName | Tune, isSoundOn: boolean): void {
    const { audio } = this;
    const tune: Tune = typeof name === 'string' ? TUNES[name] : name;
    if (!audio || !(isSoundOn || tune.isWarning)) return;
    tune.notes.forEach((note, index) => {
      const atS = audio.currentTime + index * tune.gapS;
      const untilS = atS + 6 * tune.gapS;
      const tone = makeTone(audio, note, atS, untilS);
      tone.start(atS);
      tone.stop(untilS);
    });
  }
}
