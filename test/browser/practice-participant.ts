import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runFolders } from '../support/host';
import { arrive } from './study-participant';

export const GAMES = ['asteroids', 'top_down', 'range'];

/** Puts someone in the headset for the shipped study that has most kinds of trial. */
export async function startPractice(lab) {
  const start = async (participant) => {
    const before = runFolders(lab.host.data);
    const address = await lab.host.startRun(undefined, { studyId: 'shipped/practice.json', participant });
    const folder = runFolders(lab.host.data).find((each) => !before.includes(each));
    return { address, plan: JSON.parse(readFileSync(join(folder, 'plan.json'), 'utf8')) };
  };
  // The study's seed puts its first participant in the flat group.
  await lab.host.runEnded((await start('P01')).address, { stop: true });
  const { address, plan } = await start('P02');
  const participant = await arrive(lab, address);
  const { send } = await lab.host.operator();

  async function goThrough() {
    for (const [index, planned] of plan.trials.entries()) {
      // A game is left to run out, and nobody walks its level.
      const asked = GAMES.includes(planned.kind) ? { kind: planned.kind } : planned;
      await participant.headset.hand('right');
      await participant.begin(asked, index + 1);
      if (asked !== planned) await participant.headset.frames(280, 450);
      if (planned.kind === 'break') send({ type: 'command', command: 'proceed' });
      await participant.finish(asked, index + 1);
    }
    await lab.host.runEnded(address);
  }
  return { plan, page: participant.page, goThrough };
}
