import { messageOf } from '../../shared/input-error';
import type { Plan } from '../../shared/run/plan';
import type { Run } from '../../shared/run/run';
import { makeSample } from '../../shared/tracking/sample';
import { lowerCurtain } from './curtain';
import { Desktop } from './devices/desktop';
import type { Device, DeviceContext } from './devices/device';
import { Headset } from './devices/headset';
import { beginSolid } from './gpu/passes';
import { HostLink } from './host-link';
import { FONT } from './hud/atlas';
import './participant.css';
import { makeStage } from './stage';
import { TrialView } from './trial-view';

const link = new HostLink({
  onRun: (run, plan) => void play(run, plan).catch((error: unknown) => fail(messageOf(error))),
  onRefused: (reason) => lowerCurtain({ heading: 'This window cannot go on', detail: reason }),
});

function fail(cause: string): void {
  const detail = `${cause} Reload this window to begin the trial again.`;
  lowerCurtain({ heading: 'Something went wrong', detail });
  link.tellOperator(detail);
}

async function play(run: Run, { display }: Plan): Promise<void> {
  const canvas = document.querySelector('canvas');
  if (!canvas) throw new Error('The page has no canvas.');
  const stage = makeStage(canvas, display === 'headset');
  const { engine, scene } = stage;
  const context: DeviceContext = {
    run,
    onHidden: () => {
      run.feed(makeSample(performance.now(), undefined, 'hidden'));
      link.send();
    },
    tellOperator: (notice) => link.tellOperator(notice),
  };
  const device: Device = display === 'headset' ? new Headset(scene, context) : new Desktop(scene, context);
  // A picture that has frozen, or gone black, must not be walked in.
  const halt = (cause: string): void => {
    engine.stopRenderLoop();
    context.onHidden();
    device.close();
    fail(cause);
  };
  canvas.addEventListener('webglcontextlost', () => halt('The graphics were lost.'));

  await Promise.all([400, 700].map((weight) => document.fonts.load(`${weight} 16px ${FONT}`)));
  const view = new TrialView(stage, run);
  await view.prepare();

  scene.onBeforeDrawPhaseObservable.add(() => {
    const position = scene.activeCamera?.globalPosition;
    const viewProjection = scene.getTransformMatrix();
    if (position) view.draw({ position, viewProjection }, device.placeHud(viewProjection));
  });
  engine.runRenderLoop(() => {
    try {
      const reading = device.read();
      if (!reading) return;
      const sample = makeSample(reading.timeMs, reading.pose, reading.quality);
      run.feed(sample);
      link.send();
      view.update(sample, reading.hazard);
      // The scene's clear reaches only the buffers that can be written.
      beginSolid(engine);
      scene.render();
    } catch (error) {
      halt(`${messageOf(error)}.`);
      throw error;
    }
  });
  device.invite();
}
