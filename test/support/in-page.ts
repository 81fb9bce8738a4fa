/* These functions run inside the page, before its own scripts, and so can use nothing from outside themselves. */

/** Frames come only when a test asks, on a clock of the test's own, so a slow machine changes no result. */
export function installFrames() {
  const realNow = performance.now.bind(performance);
  let nowMs = 1000;
  let waiting = new Map();
  let handles = 0;
  performance.now = () => nowMs;
  window.requestAnimationFrame = (callback) => (waiting.set(++handles, callback), handles);
  window.cancelAnimationFrame = (handle) => waiting.delete(handle);

  const gl = WebGL2RenderingContext.prototype;
  const rig = (window.rig = {
    realNow,
    draws: 0,
    shadersCompiled: 0,
    /** Software rendering is slow, so frames that no test looks at leave out the drawing itself. */
    paints: false,
    skip: (ms) => void (nowMs += ms),
    frames(count = 1, frameMs = 50) {
      for (let frame = 0; frame < count; frame++) {
        nowMs += frameMs;
        const due = waiting;
        waiting = new Map();
        for (const callback of due.values()) callback(nowMs);
      }
    },
    paintedFrame() {
      rig.paints = true;
      rig.frames(1, 10);
      rig.paints = false;
    },
    untouch() {
      Object.assign(gl, originals);
    },
  });
  const names = [
    'drawElementsInstanced',
    'drawElements',
    'clear',
    'generateMipmap',
    'texImage2D',
    'compileShader',
  ];
  const originals = Object.fromEntries(names.map((name) => [name, gl[name]]));
  let previous = '';
  for (const name of names) {
    gl[name] = function (...args) {
      if (name.startsWith('draw')) rig.draws++;
      if (name === 'compileShader') rig.shadersCompiled++;
      const isSetUp =
        ['texImage2D', 'compileShader'].includes(name) ||
        (name === 'generateMipmap' && previous === 'texImage2D');
      previous = name;
      if (rig.paints || isSetUp) originals[name].apply(this, args);
    };
  }
}

/** An emulated Vive, mended where iwer would hide a fault that a real headset shows. */
export function installHeadset({ playAreaM, samples, touch }) {
  const { IWER, rig } = window;
  const wand = {
    gamepad: {
      mapping: 'xr-standard',
      buttons: [
        { id: 'trigger', type: 'analog', eventTrigger: 'select' },
        { id: 'squeeze', type: 'binary', eventTrigger: 'squeeze' },
        { id: 'touchpad', type: 'binary' },
      ],
      axes: [
        { id: 'touchpad', type: 'x-axis' },
        { id: 'touchpad', type: 'y-axis' },
      ],
    },
    numHapticActuators: 1,
  };
  const controllerConfig = {
    profileId: 'htc-vive',
    fallbackProfileIds: [],
    layout: { left: wand, right: wand },
  };
  const device = new IWER.XRDevice(
    touch ? IWER.metaQuest3 : { ...IWER.metaQuest3, name: 'Vive', controllerConfig },
    { stereoEnabled: true, ipd: 0.064 },
  );
  device.installRuntime({ forceInstall: true });
  Object.assign(rig, { device, playAreaM, spacesOffset: 0, isLost: false });

  Object.defineProperty(XRReferenceSpace.prototype, 'boundsGeometry', {
    get: () =>
      (rig.playAreaM
        ? [
            [-1, -1],
            [1, -1],
            [1, 1],
            [-1, 1],
          ]
        : []
      ).map(([x, z]) => ({ x: (x * rig.playAreaM[0]) / 2, y: 0, z: (z * rig.playAreaM[1]) / 2 })),
  });
  const { getOffsetReferenceSpace } = XRReferenceSpace.prototype;
  XRReferenceSpace.prototype.getOffsetReferenceSpace = function (transform) {
    rig.spacesOffset++;
    return getOffsetReferenceSpace.call(this, transform.matrix);
  };
  const { getViewerPose } = XRFrame.prototype;
  XRFrame.prototype.getViewerPose = function (space) {
    rig.space = space;
    if (rig.isLost) return null;
    const pose = getViewerPose.call(this, space);
    // Real lenses are off-centre, and the two eyes' differ.
    pose.views.forEach(
      ({ projectionMatrix }, eye) => (projectionMatrix[8] += (eye ? 1 : -1) * (rig.lensShift ?? 0)),
    );
    return pose;
  };
  const { requestSession } = navigator.xr;
  navigator.xr.requestSession = async (mode, options) => {
    rig.sessionOptions = options;
    return (rig.session = await requestSession.call(navigator.xr, mode, options));
  };

  // A real layer has a framebuffer of its own, with a stencil buffer only if one was asked for.
  const makeFramebuffer = (gl, sampleCount, depthFormat) => {
    const [framebuffer, before] = [gl.createFramebuffer(), gl.getParameter(gl.FRAMEBUFFER_BINDING)];
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    const depthSlot = depthFormat === gl.DEPTH24_STENCIL8 ? gl.DEPTH_STENCIL_ATTACHMENT : gl.DEPTH_ATTACHMENT;
    for (const [slot, format] of [
      [gl.COLOR_ATTACHMENT0, gl.RGBA8],
      [depthSlot, depthFormat],
    ]) {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(
        gl.RENDERBUFFER,
        sampleCount,
        format,
        gl.drawingBufferWidth,
        gl.drawingBufferHeight,
      );
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, slot, gl.RENDERBUFFER, buffer);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, before);
    return framebuffer;
  };
  window.XRWebGLLayer = class extends XRWebGLLayer {
    constructor(session, gl, options) {
      super(session, gl, options);
      this.own = makeFramebuffer(gl, samples, options?.stencil ? gl.DEPTH24_STENCIL8 : gl.DEPTH_COMPONENT24);
      this.resolved = makeFramebuffer(gl, 0, gl.DEPTH_COMPONENT24);
      Object.assign(rig, { layer: this, layerOptions: options });
    }
    get framebuffer() {
      return this.own;
    }
  };

  /** Both eyes' next frame, side by side, as base64 RGBA from the bottom row up. */
  rig.capture = () => {
    rig.paintedFrame();
    const { context: gl, own, resolved, framebufferWidth: width, framebufferHeight: height } = rig.layer;
    const pixels = new Uint8Array(4 * width * height);
    const before = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, own);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, resolved);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.bindFramebuffer(gl.FRAMEBUFFER, before);
    let bytes = '';
    for (let at = 0; at < pixels.length; at += 8192)
      bytes += String.fromCharCode(...pixels.subarray(at, at + 8192));
    return { width, height, base64: btoa(bytes) };
  };

  const aim = ({ quaternion }, headingRad, pitchRad) => {
    const [yaw, pitch] = [-headingRad / 2, pitchRad / 2];
    const { sin, cos } = Math;
    quaternion.set(
      cos(yaw) * sin(pitch),
      sin(yaw) * cos(pitch),
      -sin(yaw) * sin(pitch),
      cos(yaw) * cos(pitch),
    );
  };
  /** Degrees clockwise from north, and above the level. */
  rig.face = (headingDeg, pitchDeg = 0) =>
    aim(device, (headingDeg * Math.PI) / 180, (pitchDeg * Math.PI) / 180);

  for (const controller of Object.values(device.controllers)) controller.connected = false;
  /** Connects a controller, and points it from one spot towards another. With no pose, it disconnects it. */
  rig.hand = (side, pose) => {
    const controller = device.controllers[side];
    controller.connected = Boolean(pose);
    if (!pose) return;
    const { at, towards = [at[0], at[1], at[2] - 1], buttons = [] } = pose;
    const [east, up, south] = towards.map((value, axis) => value - at[axis]);
    controller.position.set(...at);
    aim(controller, Math.atan2(east, -south), Math.atan2(up, Math.hypot(east, south)));
    for (const button of controller.gamepadConfig.buttons) {
      if (button) controller.updateButtonValue(button.id, buttons.includes(button.id) ? 1 : 0);
    }
  };

  /** In a straight line at 1 m/s, to metres east and south of the play area's centre. */
  rig.walkTo = (x, z) => {
    const from = { x: device.position.x, z: device.position.z };
    const count = Math.ceil(Math.hypot(x - from.x, z - from.z) / 0.1 - 1e-6);
    for (let done = 1; done <= count; done++) {
      device.position.set(
        from.x + ((x - from.x) * done) / count,
        device.position.y,
        from.z + ((z - from.z) * done) / count,
      );
      rig.frames(1, 100);
    }
  };
}
