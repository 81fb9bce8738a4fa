import { Progress } from '../../main/host/progress';
import { describeEvent } from '../../renderer/console/describe';
import { statusOf, warnOfSilence } from '../../renderer/console/run/run-status';
import { planOf } from '../support/scripted-page';

const PLAN = planOf('run', undefined, undefined);
const watchOf = (fields) => ({
  ...new Progress(PLAN, []).watch,
  isConnected: true,
  phase: { type: 'trial_started' },
  ...fields,
});

test.each([
  ['a trial under way', {}, 5, 'alarm'],
  ['a trial under way', {}, 3, 'good'],
  ['a paused trial', { phase: { type: 'paused' } }, 60, 'good'],
  ['a run that is over', { isOver: true }, 60, 'good'],
])('in %s (%j), %i s with nothing reaching the disk is shown as %s', (_, fields, silentS, tone) => {
  expect(warnOfSilence(['good', 'Walking.'], watchOf(fields), silentS)[0]).toBe(tone);
});

test('the operator is not sent to enter VR while a form is being filled in on the screen', () => {
  const notice = 'Press "Enter VR".';
  const form = (where) => ({ kind: 'questionnaire', options: { where } });
  expect(statusOf(PLAN, watchOf({ notice }), form('screen'))[1]).toMatch(/^The participant is at the PC/);
  expect(statusOf(PLAN, watchOf({ notice }), form('headset'))).toEqual(['waiting', notice]);
  expect(statusOf(PLAN, watchOf({ notice, phase: undefined }), form('screen'))).toEqual(['waiting', notice]);
});

test('the log gives the answer that caused a hold and no other, and blames the operator for no hold', () => {
  const events = [
    { type: 'answered', item: 1, value: 3 },
    { type: 'answered', item: 2, value: 15 },
    { type: 'held', cause: 'sickness' },
    { type: 'paused', reason: 'operator' },
  ];
  expect(events.flatMap((event, at) => describeEvent(event, events[at - 1], events[at + 1]) ?? [])).toEqual([
    'Answered question 1',
    'Answered question 2 with 15',
    'The participant feels sick',
  ]);
});

test('a setting that is changed during an outcome does not bring up the next trial', () => {
  const plan = { ...PLAN, trials: [{ kind: 'labyrinth' }, { kind: 'break' }] };
  const bodies = [
    { type: 'trial_started', trial: 1 },
    { type: 'trial_ended', trial: 1, outcome: 'completed' },
    { type: 'setting_changed' },
    { type: 'settings' },
  ];
  const shown = (all) =>
    new Progress(
      plan,
      all.map((body, seq) => ({ epoch: 1, seq, ...body })),
    ).trial.number;
  expect([shown(bodies), shown([...bodies, { type: 'settings' }])]).toEqual([1, 2]);
});
