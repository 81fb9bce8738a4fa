import { Engine } from '@babylonjs/core/Engines/engine';
import { Scene } from '@babylonjs/core/scene';
import { WebXRExperienceHelper } from '@babylonjs/core/XR/webXRExperienceHelper';
import { NEAR_M } from '../../renderer/participant/stage';

/* The yardstick: Babylon's stereo scene with nothing in it, behind the participant page's own markup. */
const engine = new Engine(document.querySelector('canvas'), true, { stencil: true, xrCompatible: true });
const scene = new Scene(engine);
scene.useRightHandedSystem = true;
scene.detachControl();
const xr = await WebXRExperienceHelper.CreateAsync(scene);
xr.camera.minZ = NEAR_M;
const button = Object.assign(document.getElementById('go'), { hidden: false, textContent: 'Enter VR' });
button.onclick = async () => {
  await xr.enterXRAsync('immersive-vr', 'bounded-floor');
  engine.runRenderLoop(() => xr.sessionManager.inXRFrameLoop && scene.render());
  document.getElementById('heading').textContent = 'In the headset';
};
