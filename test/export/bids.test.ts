import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportOf, pick } from './journals';
import { data } from './secret-runs';

const readTsv = (path, columns = true) => parse(readFileSync(path), { delimiter: '\t', columns });

test('BIDS has a session for each run and a run for each epoch, with events and frames on one clock', async () => {
  const { folder } = await exportOf(data, { format: 'bids' });
  expect(pick(readTsv(join(folder, 'participants.tsv')), 'participant_id', 'code')).toEqual([
    ['sub-secret1', 'secret-1'],
    ['sub-secret1x2', 'secret1'],
  ]);
  expect(pick(readTsv(join(folder, 'sub-secret1/sub-secret1_sessions.tsv')), 'session_id', 'epochs')).toEqual(
    [
      ['ses-1', '2'],
      ['ses-2', '1'],
    ],
  );
  const session = join(folder, 'sub-secret1/ses-1');
  const scans = readTsv(join(session, 'sub-secret1_ses-1_scans.tsv'));
  expect(scans.slice(2)).toEqual([
    {
      filename: 'beh/sub-secret1_ses-1_task-navigation_run-2_events.tsv',
      acq_time: '2030-05-06T07:08:09.000Z',
    },
    {
      filename: 'motion/sub-secret1_ses-1_task-navigation_tracksys-headset_run-2_motion.tsv',
      acq_time: '2030-05-06T07:08:09.000Z',
    },
  ]);
  const [eventsPath, motionPath] = scans.slice(2).map(({ filename }) => join(session, filename));
  expect(
    readTsv(eventsPath, false)
      .slice(0, 4)
      .map((row) => row.slice(0, 3).join()),
  ).toEqual(['onset,duration,trial_type', '0,0,settings', '0,1.66,trial_started', '0.6,0,step']);
  const channels = readTsv(motionPath.replace('_motion.tsv', '_channels.tsv'));
  expect(Object.values(channels[6]).slice(0, 5)).toEqual(['head_qx', 'quat_x', 'ORNT', 'head', 'n/a']);
  expect(
    readTsv(
      motionPath,
      channels.map(({ name }) => name),
    )[30],
  ).toMatchObject({ latency: '0.6', head_z_m: '-0.6', left_x_m: 'n/a', quality: '0' });
  expect(JSON.parse(readFileSync(motionPath.replace('.tsv', '.json'), 'utf8'))).toMatchObject({
    TaskName: 'navigation',
    SamplingFrequency: 50,
  });
});
