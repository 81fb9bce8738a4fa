import { exported, startHost } from '../support/host';
import { useLab } from '../support/lab';

const lab = useLab();
const OFF_CENTRE = { x: 1.1, z: -0.8, headingDeg: 125 };

async function results(headset) {
  await lab.host.runEnded(headset.address);
  return exported(lab.host.data, '--motion');
}

/** As a browser on Windows does, and one that draws in software does not. */
function offerFirstVertex() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  const extension = {
    FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d,
    provokingVertexWEBGL: (convention) => (window.rig.convention = convention),
  };
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
  };
}

test('a headset that starts off-centre and turned reaches the flag', async () => {
  const headset = await lab.inHeadset('first-flag', { head: OFF_CENTRE, beforeLoad: offerFirstVertex });
  await headset.frames(20);
  await headset.walkTo(0, 0);
  await headset.face(0);
  await headset.frames(22);
  const compiled = await headset.page.evaluate(() => window.rig.shadersCompiled);
  // A step there and back, then round the north-east pillar to the room behind the north wall.
  await headset.walk('SNENWSW');
  const { trials, motion } = await results(headset);
  expect(trials).toEqual([
    expect.objectContaining({
      participant: 'P01',
      display: 'headset',
      outcome: 'completed',
      valid: 'true',
      steps: '7',
      optimal_steps: '5',
      path_efficiency: '0.714286',
    }),
  ]);
  expect(motion[0]).toMatchObject({ head_x_m: '1.1', head_y_m: '1.6', head_z_m: '-0.8' });
  // Half of 125°. A quaternion and its negative are the same turn.
  expect(Math.atan(motion[0].head_qy / motion[0].head_qw)).toBeCloseTo((-62.5 * Math.PI) / 180, 3);

  const seen = await headset.page.evaluate(() => {
    const { layerOptions, sessionOptions, spacesOffset, shadersCompiled, convention } = window.rig;
    return { layerOptions, sessionOptions, spacesOffset, shadersCompiled, convention };
  });
  expect(seen).toMatchObject({
    layerOptions: { stencil: true, framebufferScaleFactor: 1 },
    sessionOptions: { requiredFeatures: ['bounded-floor'] },
    spacesOffset: 0,
    shadersCompiled: compiled,
    convention: 0x8e4d,
  });
});

test('and brings both keys to the chest', async () => {
  const headset = await lab.inHeadset('two-keys', { head: OFF_CENTRE });
  await headset.walkTo(0, 0);
  await headset.face(0);
  await headset.frames(22);
  await headset.walk('NWESSEWN');
  const { trials, events } = await results(headset);
  expect(trials).toEqual([
    expect.objectContaining({ outcome: 'completed', steps: '8', path_efficiency: '1', rooms_visited: '5' }),
  ]);
  expect(
    events.filter(({ event }) => event === 'took').map(({ detail, room }) => `${detail} ${room}`),
  ).toEqual(['key Nl', 'key Sl', 'chest O']);
});

test('nothing is lost when the host is killed in mid-walk', async () => {
  const headset = await lab.inHeadset('two-keys');
  await headset.walk('NWE');
  const { data, port } = lab.host;
  await lab.host.stop('SIGKILL');
  await headset.walk('SSEWN');
  lab.host = await startHost({ data, port });
  const { trials, motion } = await results(headset);
  expect(trials).toEqual([expect.objectContaining({ outcome: 'completed', steps: '8', paused_s: '0' })]);
  // Four frames to enter, ten for each step, and seven to come within reach of the chest.
  expect(motion).toHaveLength(4 + 7 * 10 + 7);
});
