import { DEFAULT_SETTINGS } from '../../shared/settings/settings';
import { CORNER, hostsEndedBy } from '../host/hosts';
import { exported } from '../support/host';
import { pageSocket, writtenPage } from '../support/scripted-page';

const startHost = hostsEndedBy(afterEach);

const added = (number, name, kind = 'labyrinth') => ({
  type: 'trial_added',
  number,
  planned: { kind, level: { ...CORNER, name }, optimum: { steps: 2, proven: true } },
});
const inForce = (changes) => ({ type: 'settings', settings: { ...DEFAULT_SETTINGS, ...changes } });

test('trials from the main menu are exported with their settings, across a new page and a restart', async () => {
  let host = await startHost();
  const address = await host.startRun(undefined, { mode: 'free' });
  const first = await writtenPage(address);
  await first.record(
    added(1, 'Lesson', 'tutorial'),
    inForce({ mapDepth: 3 }),
    { type: 'trial_started', trial: 1 },
    { type: 'wall_crossed', trial: 1, through: 'pillar' },
    { type: 'setting_changed', settings: { map: 'off', mapTurns: false } },
    inForce({ mapDepth: 3, map: 'off', mapTurns: false }),
    { type: 'cable', turns: -1.25 },
    { type: 'trial_left' },
    { type: 'trial_ended', trial: 1, outcome: 'abandoned' },
    inForce({ map: 'hand' }),
  );
  await first.record(added(2, 'Second'));
  await first.record(
    { type: 'trial_started', trial: 2 },
    { type: 'took', trial: 2, object: 'flag', by: 'ray', tally: { objectsTaken: 1 } },
  );
  await host.stop('SIGKILL');

  host = await startHost({ data: host.data, port: host.port });
  const second = await writtenPage(address);
  expect(second.welcome.trial).toBe(3);
  await second.record(added(3, 'Third'), inForce({}), { type: 'trial_started', trial: 3 });

  const { trials, events, stderr } = await exported(host.data);
  expect(stderr).toBe('');
  expect(trials).toMatchObject([
    {
      trial: '1',
      kind: 'tutorial',
      level: 'Lesson',
      valid: 'false',
      invalid_reason: 'abandoned',
      setting_map: 'hud',
      setting_map_depth: '3',
      setting_map_turns: 'true',
      settings_changed: '2',
    },
    {
      trial: '2',
      kind: 'labyrinth',
      level: 'Second',
      outcome: 'interrupted',
      setting_map: 'hand',
      settings_changed: '0',
    },
    { trial: '3', level: 'Third', setting_map: 'hud', remaining_optimal_steps: '2' },
  ]);
  const rows = (type) => events.filter(({ event }) => event === type);
  expect(rows('trial_added').map(({ trial, detail }) => `${trial} ${detail}`)).toEqual([
    '1 Lesson',
    '2 Second',
    '3 Third',
  ]);
  expect(rows('settings').map(({ settings }) => settings)).toEqual([
    expect.stringContaining('map_depth=3'),
    'map=off map_turns=false',
    'map=hand map_turns=true map_depth=6',
    expect.stringContaining('language=en'),
  ]);
  expect([
    rows('took')[0].by,
    rows('wall_crossed')[0].through,
    rows('cable')[0].cable_turns,
    rows('setting_changed')[0].settings,
  ]).toEqual(['ray', 'pillar', '-1.25', 'map=off map_turns=false']);
});

test.each([
  ['a trial that nothing added', { mode: 'free' }, [added(2, 'Next'), { type: 'trial_started', trial: 3 }]],
  ['a trial before it is added', { mode: 'free' }, [{ type: 'trial_started', trial: 2 }, added(2, 'Next')]],
  ["a trial added over the plan's own", { mode: 'free' }, [added(1, 'Other')]],
  ['a trial added outside free play', {}, [added(2, 'Next')]],
])('the host refuses %s', async (_, fields, events) => {
  const page = await writtenPage(await (await startHost()).startRun(CORNER, fields));
  page.send(...events);
  expect((await page.link.closed).reason).toContain('do not fit its run');
});

test('motion has the controllers that were tracked', async () => {
  const host = await startHost();
  const page = pageSocket(await host.startRun(CORNER));
  await page.next('welcome');
  const [head, none, hand] = [
    [0, 16000, 0, 0, 0, 0, 10000],
    [-1, 0, 0, 0, 0, 0, 0, 0],
    [3, 2500, 11000, -4000, 0, 7071, 0, 7071],
  ];
  page.send({ type: 'records', events: [], motion: [[1, 1, 0, 0, ...head, ...none, ...hand]] });
  await page.next('saved');
  expect((await exported(host.data, '--motion')).motion).toMatchObject([
    {
      head_y_m: '1.6',
      left_x_m: '',
      left_grip: '',
      right_x_m: '0.25',
      right_z_m: '-0.4',
      right_qy: '0.7071',
      right_trigger: 'true',
      right_grip: 'true',
      right_menu: 'false',
    },
  ]);
});
