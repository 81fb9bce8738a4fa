import { messageOf } from '../../shared/input-error';
import { fromConsoleSchema, type FromConsole, type ToConsole } from '../../shared/protocol/console';
import { levelsFolder } from '../data-folder';
import { answer } from './calls/answer';
import { makeHandlers } from './calls/handlers';
import type { LiveRun } from './live-run';
import type { Peer } from './peer';
import { planRun } from './plan-run';
import type { Progress } from './progress';
import type { Services } from './services';
import type { TrailMark } from './trail';

type ConsolePage = Peer<ToConsole>;

/** What a console has been told, so that the frequent messages carry only what is new. */
interface Told {
  readonly revision?: number;
  readonly run?: LiveRun;
  readonly plan?: LiveRun['plan'];
  readonly trial?: Progress['trial'];
  readonly trail?: TrailMark;
  readonly events?: number;
}

/** The open console pages. They hold nothing of their own, so reloading one disturbs nothing. */
export class Consoles {
  private readonly pages = new Map<ConsolePage, Told>();
  private readonly checks = new WeakMap<ConsolePage, symbol>();

  private readonly handlers: ReturnType<typeof makeHandlers>;

  constructor(private readonly services: Services) {
    this.handlers = makeHandlers(services);
    services.runs.listeners.add(() => {
      for (const page of this.pages.keys()) this.showRun(page);
    });
    services.stationFile.onChange = () => {
      for (const page of this.pages.keys()) attempt(page, this.refresh(page));
    };
  }

  admit(page: ConsolePage): void {
    this.pages.set(page, {});
    page.listen(
      fromConsoleSchema,
      (message) => attempt(page, this.handle(page, message)),
      () => this.pages.delete(page),
    );
    this.showRun(page);
    attempt(page, this.refresh(page));
  }

  private async handle(page: ConsolePage, message: FromConsole): Promise<void> {
    const { stationFile, runs } = this.services;
    switch (message.type) {
      case 'refresh':
        await this.refresh(page);
        break;
      case 'check_levels':
        await this.checkLevels(page, message.first);
        break;
      case 'call':
        await answer(page, message, this.handlers);
        break;
      case 'start':
        await this.begin(page, await runs.start(() => planRun(this.services, message)));
        break;
      case 'resume_run':
        await this.begin(page, await runs.resume(message.run, message.repeat));
        break;
      case 'save_station': {
        const { name, measuredArea, edgeIsWall, obstacles } = message.form;
        await stationFile.update({ name, measuredArea, edgeIsWall, obstacles });
        break;
      }
      case 'forget':
        await stationFile.update({ [message.field]: undefined });
        break;
      case 'command': {
        const { command, number, useSpare, text } = message;
        runs.current?.command(command, { number, useSpare, text });
      }
    }
  }

  private async begin(page: ConsolePage, live: LiveRun): Promise<void> {
    const { plan, watch } = live;
    const { runs, bridge } = this.services;
    const isRehearsal = plan.runKind === 'simulated';
    if (isRehearsal) runs.rehearse(live);
    const opens = !isRehearsal && (plan.display === 'desktop' || (await bridge.leavesToConsole()));
    page.send({ type: 'started', address: watch.address, opens });
  }

  private async refresh(page: ConsolePage): Promise<void> {
    const { data, stationFile, library } = this.services;
    const { station, problem } = await stationFile.read().then(
      (read) => ({ station: read, problem: undefined }),
      (error: unknown) => ({ station: undefined, problem: messageOf(error) }),
    );
    page.send({ type: 'station', station, problem, dataFolder: data, levelsFolder: levelsFolder(data) });
    page.send({ type: 'library', entries: await library.list() });
  }

  private async checkLevels(page: ConsolePage, first?: string): Promise<void> {
    const { stationFile, library } = this.services;
    const turn = Symbol();
    this.checks.set(page, turn);
    const station = await stationFile.read().catch(() => undefined);
    const entries = await library.list();
    for (const entry of entries.sort((one, other) => Number(other.id === first) - Number(one.id === first))) {
      const verdict = await library.inspect(entry.id, { obstacles: station?.obstacles });
      // A later check may be judging by other obstacles.
      if (this.checks.get(page) !== turn) return;
      page.send({ type: 'level', entry: { ...entry, ...verdict } });
    }
  }

  private showRun(page: ConsolePage): void {
    const { current: run, revision } = this.services.runs;
    let told = this.pages.get(page);
    if (!told) return;
    if (told.revision !== revision) page.send({ type: 'revision', revision });
    if (told.plan !== run?.plan) page.send({ type: 'run', plan: run?.plan });
    if (told.run !== run) told = {};
    if (!run) {
      this.pages.set(page, { revision });
      return;
    }
    const { trial, trail, watch, watchedEvents } = run.progress;
    if (trial && told.trial !== trial) page.send({ type: 'trial', ...trial });
    const news = trail.since(told.trail);
    if (news) page.send({ type: 'trail', news });
    const fresh = watchedEvents - (told.events ?? 0);
    page.send({ type: 'watch', watch: { ...watch, events: fresh > 0 ? watch.events.slice(-fresh) : [] } });
    this.pages.set(page, { revision, run, plan: run.plan, trial, trail: trail.mark, events: watchedEvents });
  }
}

/** Whatever goes wrong is the operator's to know, and the host carries on. */
function attempt(page: ConsolePage, work: Promise<void>): void {
  work.catch((error: unknown) => page.send({ type: 'problem', text: messageOf(error) }));
}
