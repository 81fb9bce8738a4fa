import { addHeadset, enterVr, launchBrowser, openProfile } from './browser';
import { startHost } from './host';

/** A browser for the file's tests and a host for each. Any error in any page fails the test. */
export function useLab() {
  const faults = [];
  let browser;
  const lab = {
    host: undefined,
    profile: (viewport?) => openProfile(browser, faults, viewport),
    /** Starts a run of the level, and puts an emulated headset on. */
    async inHeadset(
      level,
      { viewport = undefined, headset = {}, head = {}, beforeLoad = undefined, run = {} } = {},
    ) {
      const address = await lab.host.startRun(level, run);
      const context = await lab.profile(viewport);
      await addHeadset(context, headset);
      if (beforeLoad) await context.addInitScript(beforeLoad);
      const page = await context.newPage();
      await page.goto(address);
      return { address, ...(await enterVr(page, head)) };
    },
  };
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  beforeEach(async () => (lab.host = await startHost()));
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    await lab.host.stop();
    expect(faults.splice(0)).toEqual([]);
  });
  return lab;
}
