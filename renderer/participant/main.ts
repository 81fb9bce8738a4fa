import { messageOf } from '../../shared/input-error';
import type { Run } from '../../shared/run/run';
import type { Sample } from '../../shared/tracking/sample';
import { lowerCurtain } from './curtain';
import { HostLink } from './host-link';
import { FONT } from './hud/atlas';
import './participant.css';
import { Presentation } from './presentation';
import { Sound } from './sound';

const sound = new Sound();
const link = new HostLink({
  onRun: (run) => present(run),
  onRefused: (reason) => lowerCurtain({ heading: 'This window cannot go on', detail: reason }),
});

/** Always on a new canvas, since one whose graphics were lost stays lost. */
function present(run: Run, lastSeen?: Sample): void {
  const onBroken = (cause: string, head?: Sample): void => {
    const detail = `${cause} The trial is paused.`;
    lowerCurtain({
      heading: 'The picture has stopped',
      detail,
      button: { label: 'Try again', press: () => present(run, head) },
    });
    link.tellOperator(`${detail} Press "Try again" in the participant's window.`);
  };
  const canvas = document.createElement('canvas');
  document.querySelector('canvas')?.replaceWith(canvas);
  lowerCurtain({ heading: 'Holonomy', detail: 'Preparing…' });
  Promise.all([400, 700].map((weight) => document.fonts.load(`${weight} 16px ${FONT}`)))
    .then(() => new Presentation(canvas, { run, link, sound, onBroken }, lastSeen).start())
    .catch((error: unknown) => onBroken(`${messageOf(error)}.`, lastSeen));
}
