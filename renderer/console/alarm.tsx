import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Watch } from '../../shared/protocol/console';
import type { Send } from './host-state';

const CHIME_EVERY_MS = 2000;
const CHIME_HZ = [660, 523];
const NOTE_S = 0.35;
const LOUDNESS = 0.2;

const ALARMS = {
  operator: ['You have raised the alarm.', 'The participant is in the safe view. Resume when all is well.'],
  participant: [
    'The participant has asked to stop.',
    'They are in the safe view. Go to them, then resume or stop the run.',
  ],
  moved: [
    'The play area has moved.',
    'After a recentre, the floor may be off its marks. Check it before you resume.',
  ],
};

function chime(audio: AudioContext): void {
  // A console that has just been reloaded may sound only after its first click.
  if (audio.state === 'suspended') void audio.resume();
  CHIME_HZ.forEach((frequency, index) => {
    const startS = audio.currentTime + index * NOTE_S;
    const tone = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setTargetAtTime(LOUDNESS, startS, 0.01).setTargetAtTime(0, startS + 0.1, 0.12);
    tone.connect(envelope).connect(audio.destination);
    tone.start(startS);
    tone.stop(startS + 1);
  });
}

/** While a run is under way, Escape raises the alarm from anywhere in the console. */
export function useAlarmKey(isRunning: boolean, send: Send): void {
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    const onKey = ({ key, repeat }: KeyboardEvent): void => {
      if (key === 'Escape' && !repeat) send({ type: 'command', command: 'alarm' });
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [isRunning, send]);
}

/** It sounds, and marks the window's title, for as long as it is rendered. */
export function Alarm({ cause }: { cause: NonNullable<Watch['alarm']> }): JSX.Element {
  useEffect(() => {
    const { title } = document;
    document.title = `ALARM: ${title}`;
    const audio = new AudioContext();
    chime(audio);
    const timer = setInterval(() => chime(audio), CHIME_EVERY_MS);
    return () => {
      document.title = title;
      clearInterval(timer);
      void audio.close();
    };
  }, []);
  const [headline, advice] = ALARMS[cause];
  return (
    <p class="alarm siren" role="alert">
      <b>{headline}</b> {advice}
    </p>
  );
}
