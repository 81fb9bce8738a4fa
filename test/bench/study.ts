import { startPractice } from '../browser/practice-participant';
import { launchBrowser, openProfile } from '../support/browser';
import { startHost } from '../support/host';
import { BUDGET_MS, median, report } from './measure';
import { rememberClearValues } from './walk';

/** A browser with a GPU paints its canvases there. Without these, it would paint each card on the main thread. */
const AS_WITH_A_GPU = ['--use-angle=swiftshader', '--ignore-gpu-blocklist', '--enable-gpu-rasterization'];

/** Runs in the page: marks each frame in the trace, with whether it painted words or ended a trial. */
function markFrames() {
  const { rig, heard } = window;
  const { session } = rig;
  const [{ requestAnimationFrame }, { fillText }] = [session, CanvasRenderingContext2D.prototype];
  let hasPainted;
  CanvasRenderingContext2D.prototype.fillText = function (...given) {
    hasPainted = true;
    fillText.apply(this, given);
  };
  session.requestAnimationFrame = (callback) =>
    requestAnimationFrame.call(session, (time, frame) => {
      const before = heard.length;
      hasPainted = false;
      console.timeStamp('begins');
      callback(time, frame);
      const isNewTrial = heard.slice(before).some(({ type }) => type === 'settings');
      console.timeStamp(isNewTrial ? 'changes the trial' : hasPainted ? 'paints words' : 'does neither');
    });
}

export async function benchStudy() {
  const [browser, host, faults] = [await launchBrowser(AS_WITH_A_GPU), await startHost(), []];
  try {
    const profile = async () => {
      const context = await openProfile(browser, faults, { width: 64, height: 32 });
      await context.addInitScript(rememberClearValues);
      return context;
    };
    const { page, goThrough } = await startPractice({ host, profile });
    await page.evaluate(markFrames);
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await goThrough();
    const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
    const marks = traceEvents
      .filter(({ name }) => name === 'TimeStamp')
      .sort((one, other) => one.ts - other.ts);
    for (const sort of ['changes the trial', 'paints words', 'does neither']) {
      const costs = marks.flatMap(({ args, tts }, index) =>
        args.data.message === sort ? (tts - marks[index - 1].tts) / 1000 : [],
      );
      const late = costs.filter((ms) => ms > BUDGET_MS).length;
      const figures = `${median(costs).toFixed(2)} ms, at worst ${Math.max(...costs).toFixed(1)}`;
      report(
        `A frame that ${sort}`,
        `${figures}; ${late} of ${costs.length} over`,
        `${BUDGET_MS} ms`,
        late === 0,
      );
    }
    if (faults.length > 0) throw new Error(faults.join('\n'));
  } finally {
    await browser.close();
    await host.stop();
  }
}
