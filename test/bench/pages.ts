import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addHeadset, enterVr, launchBrowser, openProfile } from '../support/browser';
import { runFolders, startHost } from '../support/host';

/** Keys that are never reached keep the run, and so the recording, going. */
export const FAR_KEYS = { rooms: { O: 'chest', Nffffffffffff: 'key', Slfffffffffff: 'key' } };

/** Lends `work` the means to open participants' pages, each with a host of its own. Any fault in one fails it. */
export async function withPages(work) {
  const browser = await launchBrowser();
  const [open, faults] = [new Set<{ close(): Promise<void> }>(), []];
  /** `script` stands in for the page's own. `preludes` are run in the page before its own scripts. */
  const openPage = async (level, { display = 'headset', script = '', preludes = [], head = {} } = {}) => {
    const host = await startHost();
    const context = await openProfile(browser, faults, { width: 64, height: 32 });
    const opened = {
      host,
      /** A walker who has been stopped sees a plain floor, which would make any figure look good. */
      checkWalking(name) {
        const events = readFileSync(join(runFolders(host.data)[0], 'events.jsonl'), 'utf8');
        const stop = /"(wall_crossed|paused|held|trial_ended)"/.exec(events);
        if (stop || !events.includes('"step"')) throw new Error(`${name}: the walk stopped (${stop?.[1]}).`);
      },
      async close() {
        open.delete(opened);
        await context.close();
        await host.stop();
      },
    };
    open.add(opened);
    if (display === 'headset') await addHeadset(context);
    if (script)
      await context.route('**/participant.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: script }),
      );
    for (const prelude of preludes) await context.addInitScript(prelude);
    const page = await context.newPage();
    await page.goto(await host.startRun(level, { display }));
    const headset = display === 'headset' ? await enterVr(page, head) : undefined;
    for (const side of ['left', 'right']) await headset?.hand(side, { at: [0, 1, 0] });
    if (!headset) await page.getByRole('button', { name: 'Begin' }).dispatchEvent('click');
    return { ...opened, page, headset, devtools: await context.newCDPSession(page) };
  };
  try {
    await work(openPage);
    if (faults.length > 0) throw new Error(faults.join('\n'));
  } finally {
    for (const opened of open) await opened.close();
    await browser.close();
  }
}

/** Who allocated how many bytes during `work`, whether or not they were freed. The emulator's are left out. */
export async function allocations({ devtools }, work): Promise<Map<string, number>> {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 2048,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const bytes = new Map();
  const visit = ({ callFrame: { url, functionName, scriptId }, selfSize, children }, caller) => {
    // A built-in function has no script, and counts for its caller.
    const owner = scriptId === '0' ? caller : url.startsWith('http') && (functionName || `in ${caller}`);
    if (owner) bytes.set(owner, (bytes.get(owner) ?? 0) + selfSize);
    for (const child of children) visit(child, owner);
  };
  visit((await devtools.send('HeapProfiler.stopSampling')).profile.head, false);
  return bytes;
}

/** Resolves as soon as the page holds these words. A locator would look only every half second. */
export function untilShown(page, words) {
  return page.evaluate(
    (wanted) =>
      new Promise((done) => {
        const look = () => document.body?.textContent.includes(wanted) && done(true);
        new MutationObserver(look).observe(document, { childList: true, characterData: true, subtree: true });
        look();
      }),
    words,
  );
}
