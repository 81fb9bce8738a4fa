import { Type } from '@sinclair/typebox';
import { Errors } from '@sinclair/typebox/errors';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { InputError } from '../../shared/input-error';
import { KIND_EVENT_FIELDS } from '../../shared/kinds/kinds';
import type { Plan } from '../../shared/run/plan';
import type { JournalEvent, MotionRow } from '../../shared/run/records';
import { Run } from '../../shared/run/run';
import { perform } from '../../shared/simulation/perform';
import { Player } from '../../shared/simulation/player';
import type { Walker } from '../../shared/simulation/walker-names';
import { openDataFolder, runsFolder } from '../data-folder';
import { explainFileError } from '../file-error';
import { hashSecret, makeSecret } from '../host/secrets';
import { Journal } from '../journal/journal';
import { newPlan } from '../journal/new-plan';
import { listRuns } from '../journal/reader';
import { StationFile } from '../station-file';
import type { Folders } from '../studies/library';
import { readProtocol } from './protocol';

const FRAMES_PER_WRITE = 20_000;
const CODE = /^sim-(\d+)$/i;

export interface SimulationRequest extends Folders {
  readonly file: string;
  readonly participants: number;
  readonly walker: Walker;
  readonly seed: string;
}

interface SimulatedRun {
  readonly run: string;
  readonly participant: string;
  readonly trials: number;
  readonly completed: number;
}

/** Takes simulated participants through a level or a study, by the real rules and into real journals. */
export async function simulate(
  { file, data, appFolder, participants, walker, seed }: SimulationRequest,
  onRun: (run: SimulatedRun) => void,
): Promise<SimulatedRun[]> {
  await openDataFolder(data);
  const station = await new StationFile(data).read();
  const protocol = await readProtocol(file, { data, appFolder }, { obstacles: station.obstacles });
  // Codes go on from earlier simulations, so that no two people share one.
  const earlier = await listRuns(data, () => undefined);
  const used = earlier.reduce(
    (most, { plan }) => Math.max(most, Number(CODE.exec(plan.participant)?.[1] ?? 0)),
    0,
  );
  const runs: SimulatedRun[] = [];
  for (let slot = 1; slot <= participants; slot++) {
    const plan = newPlan({
      participant: `sim-${String(used + slot).padStart(3, '0')}`,
      runKind: 'simulated',
      station,
      display: 'desktop',
      mode: 'planned',
      ...protocol(slot),
    });
    const run = await record(plan, new Player(walker, seedrandom(`${seed} ${slot}`)), data);
    runs.push(run);
    onRun(run);
  }
  return runs;
}

const OWN_EVENTS = new Map(
  Object.entries(KIND_EVENT_FIELDS).map(([type, fields]) => [type, Type.Object(fields)]),
);

/** A new kind is first tried here. An event that its own schema refuses would be read back as damage. */
function checkOwnEvent(event: JournalEvent): void {
  const schema = OWN_EVENTS.get(event.type);
  const fault = schema && Errors(schema, event).First();
  if (fault)
    throw new Error(
      `The event ${event.type} does not fit its schema: ${fault.path} is ${String(fault.value)}. ${fault.message}.`,
    );
}

async function record(plan: Plan, player: Player, data: string): Promise<SimulatedRun> {
  const folder = join(runsFolder(data), plan.run);
  const refuse = (error: unknown): never => {
    throw new InputError(`The run cannot be saved in ${data}: ${explainFileError(error)}.`);
  };
  await Journal.create(folder, plan, hashSecret(makeSecret())).catch(refuse);
  const { journal } = await Journal.open(folder, plan).catch(refuse);
  // Nobody is there to mend a disk, so the first refusal is the last.
  journal.onTrouble = (cause) => cause && void journal.close();
  const events: JournalEvent[] = [{ epoch: 1, seq: 0, timeUs: 0, type: 'epoch_opened' }];
  const motion: MotionRow[] = [];
  const counts = { trials: 0, completed: 0 };
  const run = new Run(plan, { epoch: 1, trial: 1 }, Date.parse(plan.createdUtc), {
    motion: (row) => motion.push(row),
    event(event) {
      checkOwnEvent(event);
      events.push(event);
      if (event.type !== 'trial_ended') return;
      counts.trials++;
      if (event.outcome === 'completed') counts.completed++;
    },
  });
  for (const frames = perform(run, player); !frames.next().done;) {
    // The simulated operator always lets the participant go on.
    if (run.isHeld) run.obey(`resume ${motion.at(-1)?.[1]}`, 'resume');
    if (motion.length >= FRAMES_PER_WRITE)
      await journal.append(events.splice(0), motion.splice(0)).catch(refuse);
  }
  await journal.append(events, motion).catch(refuse);
  return { run: plan.run, participant: plan.participant, ...counts };
}
