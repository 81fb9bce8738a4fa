import { join } from 'node:path';
import { messageOf } from '../../shared/input-error';
import { fromConsoleSchema, type FromConsole, type ToConsole } from '../../shared/protocol/console';
import { exportsFolder, levelsFolder, timeStamp } from '../data-folder';
import type { JobThread } from './job-thread';
import type { Library } from './library';
import type { LiveRun } from './live-run';
import type { Peer } from './peer';
import type { Runs } from './runs';

type ConsolePage = Peer<ToConsole>;

export interface Services {
  readonly data: string;
  readonly station: string;
  readonly library: Library;
  readonly runs: Runs;
  readonly thread: JobThread;
}

/** The open console pages. They hold nothing of their own, so reloading one disturbs nothing. */
export class Consoles {
  /** What each has last been told. */
  private readonly pages = new Map<ConsolePage, { run?: LiveRun; isOver?: boolean }>();

  constructor(private readonly services: Services) {
    services.runs.onChange = () => {
      for (const page of this.pages.keys()) this.showRun(page);
    };
  }

  admit(page: ConsolePage): void {
    const { data, station } = this.services;
    this.pages.set(page, {});
    page.listen(
      fromConsoleSchema,
      (message) => attempt(page, this.handle(page, message)),
      () => this.pages.delete(page),
    );
    page.send({ type: 'station', station, dataFolder: data, levelsFolder: levelsFolder(data) });
    this.showRun(page);
    attempt(page, this.refresh(page));
  }

  private async handle(page: ConsolePage, message: FromConsole): Promise<void> {
    const { data, library, runs, thread } = this.services;
    switch (message.type) {
      case 'refresh':
        await this.refresh(page);
        break;
      case 'start': {
        const { levelId, participant, runKind, display } = message;
        const { level, optimum } = await library.load(levelId);
        const live = await runs.start({
          participant,
          runKind,
          display,
          trials: [{ kind: 'labyrinth', level, optimum }],
        });
        page.send({ type: 'started', address: live.watch.address, display });
        break;
      }
      case 'command':
        runs.current?.command(message.command);
        break;
      case 'export': {
        const { includePilot, motion } = message;
        const out = join(exportsFolder(data), timeStamp(new Date()));
        const result = await thread.run((jobs) => jobs.export({ data, out, includePilot, motion }));
        page.send({ type: 'exported', ...result });
      }
    }
  }

  private async refresh(page: ConsolePage): Promise<void> {
    const { library } = this.services;
    const entries = await library.list();
    page.send({ type: 'library', entries });
    attempt(page, this.showHistory(page));
    for (const entry of entries)
      page.send({ type: 'level', entry: { ...entry, ...(await library.inspect(entry.id)) } });
  }

  private async showHistory(page: ConsolePage): Promise<void> {
    const { data, thread } = this.services;
    page.send({ type: 'history', ...(await thread.run((jobs) => jobs.history(data))) });
  }

  private showRun(page: ConsolePage): void {
    const run = this.services.runs.current;
    const told = this.pages.get(page);
    if (!run || !told) return;
    const { isOver } = run.watch;
    if (told.run !== run) page.send({ type: 'run', plan: run.plan });
    page.send({ type: 'watch', watch: run.watch });
    if (isOver && told.isOver === false) attempt(page, this.showHistory(page));
    this.pages.set(page, { run, isOver });
  }
}

/** Whatever goes wrong is the operator's to know, and the host carries on. */
function attempt(page: ConsolePage, work: Promise<void>): void {
  work.catch((error: unknown) => page.send({ type: 'problem', text: messageOf(error) }));
}
