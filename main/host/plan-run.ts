import { InputError } from '../../shared/input-error';
import type { Start } from '../../shared/protocol/console';
import { slotOf } from '../../shared/register/slot';
import { compareVersions, enrol, isData, NO_CODE, suggestCode } from '../../shared/register/register';
import type { RunRequest } from '../journal/new-plan';
import type { Services } from './services';

/** Settles who takes part, and in what. The console makes the same checks, but only these count. */
export async function planRun(services: Services, start: Start): Promise<RunRequest> {
  const { data, appFolder, planner, runThread: thread } = services;
  const { studyId, confirmed, runKind = 'pilot' } = start;
  const isRehearsal = runKind === 'simulated';
  const setting = await planner.plan(start);
  const isNobody = setting.mode === 'free' && start.participant === undefined;
  if (isRehearsal && (setting.mode !== 'planned' || setting.display !== 'desktop' || setting.purpose))
    throw new InputError('A rehearsal is of a study or a level, and uses no headset.');
  if (!isData(setting) || isNobody) return { ...setting, participant: NO_CODE, runKind: 'pilot' };

  const { station } = setting;
  const folders = { data, appFolder };
  const verdict =
    studyId === undefined
      ? undefined
      : await thread.run((jobs) => jobs.inspectStudy(folders, studyId, station));
  if (verdict?.problem !== undefined) throw new InputError(verdict.problem);
  const summary = verdict?.summary;
  const register = await thread.run((jobs) => jobs.readRegister(data));
  const series = { study: summary?.name, runKind };
  const code = start.participant ?? (isRehearsal ? suggestCode(register, series) : undefined);
  if (code === undefined) throw new InputError('Enter a participant code.');
  if (!isRehearsal && !(confirmed?.consent && confirmed.screening))
    throw new InputError('Confirm consent and screening first.');
  const enrolment = enrol(register.entries, code, series, start.isFurtherVisit ?? false);
  const request = {
    ...setting,
    participant: enrolment.participant,
    visit: enrolment.visit,
    runKind,
    confirmed,
  };
  if (!summary || studyId === undefined) return request;

  const { slot } = slotOf(summary.study, register.entries, { runKind, station: station.name }, enrolment);
  const fitting = { obstacles: station.obstacles };
  const planned = await thread.run((jobs) => jobs.planStudy(folders, studyId, { slot, fitting }));
  const { hash } = planned.study;
  if (hash !== summary.hash) throw new InputError('The study was saved just now. Press Start again.');
  if (
    runKind === 'real' &&
    start.acceptedHash !== hash &&
    compareVersions(register.entries, series, hash).isNew
  )
    throw new InputError('This study has changed since its last run. Confirm that the change is meant.');
  return { ...request, ...planned, texts: { ...request.texts, ...planned.texts } };
}
