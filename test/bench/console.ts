import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVENTS_FILE, PLAN_FILE } from '../../main/journal/layout';
import { fitStudy, planSlot } from '../../main/studies/plan-study';
import { launchBrowser } from '../support/browser';
import { scratchFolder } from '../support/cli';
import { startHost } from '../support/host';
import { planOf } from '../support/scripted-page';
import { median, report } from './measure';
import { untilShown } from './pages';

const SIZES = [1000, 10_000];
const ROUNDS = 5;
const TARGET_MS = 1000;
/** The shipped study with the longest plan. */
const STUDY = 'studies/pointing-home.json';

async function fabricate(data, runs) {
  const fitted = await fitStudy(STUDY, { fitting: {}, levelFolders: ['levels'] });
  for (let slot = 1; slot <= runs; slot++) {
    const run = `20300101-000000-${slot.toString(16).padStart(8, '0')}`;
    const folder = join(data, 'runs', run);
    const plan = { ...planOf(run, undefined, undefined), ...planSlot(fitted, slot), participant: `P${slot}` };
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, PLAN_FILE), JSON.stringify(plan, null, 2));
    writeFileSync(join(folder, EVENTS_FILE), '');
  }
}

/** From asking for the page until each of these is on it. */
async function open(browser, address, runs) {
  const page = await browser.newPage();
  const startMs = performance.now();
  await page.goto(address, { waitUntil: 'commit' });
  const until = async (words) => {
    await untilShown(page, words);
    return performance.now() - startMs;
  };
  const [form, studies, code] = await Promise.all([
    until('Participant code'),
    until(JSON.parse(readFileSync(STUDY, 'utf8')).name),
    until(`Start P${runs + 1}`),
  ]);
  await page.close();
  return { form, studies, code };
}

async function benchSize(browser, runs) {
  const data = scratchFolder();
  await fabricate(data, runs);
  const [unindexed, cold, warm, fromStart] = [[], [], [], []];
  for (let round = 0; round <= ROUNDS; round++) {
    const startMs = performance.now();
    const host = await startHost({ data });
    const listeningMs = performance.now() - startMs;
    const first = await open(browser, host.address, runs);
    (round === 0 ? unindexed : cold).push(first);
    if (round > 0) fromStart.push(listeningMs + first.code);
    warm.push(await open(browser, host.address, runs));
    await host.stop();
  }
  rmSync(data, { recursive: true });
  const cases = { 'all just copied in': unindexed, 'a new host': cold, 'opened again': warm };
  for (const [when, readings] of Object.entries(cases)) {
    const times = ['form', 'studies', 'code'].map((part) =>
      Math.round(median(readings.map((reading) => reading[part]))),
    );
    const target = runs === SIZES[0] && readings !== unindexed ? `${TARGET_MS} ms` : '';
    report(`${runs} runs, ${when}`, `${times.join(', ')} ms`, target, Math.max(...times) <= TARGET_MS);
  }
  report(`${runs} runs, the code from the host's start`, `${Math.round(median(fromStart))} ms`);
}

export async function benchConsole() {
  const browser = await launchBrowser();
  for (const runs of SIZES) await benchSize(browser, runs);
  await browser.close();
}
