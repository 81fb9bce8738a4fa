import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../../shared/input-error';
import type { Watch } from '../../shared/protocol/console';
import type { Plan } from '../../shared/run/plan';
import { parseMotionRow } from '../../shared/run/records';
import type { WindowState } from '../../shared/setup/headset-window';
import { takingTurns } from '../turns';

/** A window that can enter VR. */
export interface HeadsetWindow {
  open(address: string): Promise<void>;
  /** Whichever host opened it. Does nothing if there is none. */
  close(): Promise<void>;
}

interface WatchedRun {
  readonly plan: Pick<Plan, 'display' | 'runKind'>;
  readonly watch: Readonly<Watch>;
  command(command: 'pause'): void;
}

interface BridgeParts {
  readonly runs: { readonly current?: WatchedRun; readonly listeners: Set<() => void> };
  readonly findWindow: () => Promise<HeadsetWindow>;
  readonly isStandalone: () => Promise<boolean>;
  /** Otherwise a window opens only on request. */
  readonly opensUnasked: boolean;
  readonly log: (line: string) => void;
}

export const WAITS_MS = {
  /** For a page that has outlived its host, and tries its socket twice a second. */
  return: 2000,
  connection: 30_000,
  departure: 10_000,
  /** For a pause, and so all before it, to reach the disk. */
  pause: 2000,
  /** For a next frame, before the headset counts as taken off. */
  frame: 3000,
  look: 25,
};

const OVERDUE = 'The browser was started, but its page has not connected.';
const UNSAVED = 'The headset window holds records that are not saved yet. Make room on the disk first.';

/** Keeps a window open for the headset run in hand. It judges the window by its socket, never by its process. */
export class Bridge {
  private followed?: WatchedRun;
  /** The window that this host has opened or adopted, and so closes. */
  private window?: HeadsetWindow;
  private problem?: string;
  private openings = 0;
  private awaitedUntilMs = 0;
  private frame: { head?: Watch['head']; trackedAtMs: number } = { trackedAtMs: -Infinity };
  private readonly inTurn = takingTurns();
  private isClosing = false;

  constructor(
    private readonly parts: BridgeParts,
    private readonly waitsMs = WAITS_MS,
  ) {
    parts.runs.listeners.add(() => this.follow());
  }

  /** Whether the console's own browser is to open a headset run's page, since nothing else will. */
  async leavesToConsole(): Promise<boolean> {
    return !this.parts.opensUnasked && !(await this.isStandalone());
  }

  async state(): Promise<WindowState> {
    const isStandalone = await this.isStandalone();
    const { run, awaitedUntilMs } = this;
    if (!run) return { phase: 'idle', isStandalone };
    if (run.watch.isConnected) return { phase: 'connected', isStandalone };
    if (this.openings > 0 || performance.now() < awaitedUntilMs) return { phase: 'opening', isStandalone };
    return { phase: 'absent', isStandalone, problem: awaitedUntilMs > 0 ? OVERDUE : this.problem };
  }

  /**
   * A browser looks for the runtime only once, so the whole of it is started anew.
   * Resolves with `false`, having done nothing, if somebody is in the headset.
   */
  async restart({ evenIfWorn = false } = {}): Promise<boolean> {
    const { run } = this;
    if (!run) throw new InputError('No headset run is under way.');
    if (this.isWorn && !evenIfWorn) return false;
    await this.opening(async () => {
      if (!(await this.bringToRest(run))) throw new InputError(UNSAVED);
      await this.replaceWindow(run);
    });
    return true;
  }

  /** On quitting. A window that holds the only copy of some records is left for the next host. */
  async close(): Promise<void> {
    this.isClosing = true;
    await this.inTurn(() => Promise.resolve());
    const { run, window } = this;
    // Nobody may walk on unwatched, whoever opened their window.
    if (run && !(await this.bringToRest(run))) this.parts.log('The headset window is left open, unsaved.');
    else await window?.close().catch((error: unknown) => this.parts.log(messageOf(error)));
  }

  private get run(): WatchedRun | undefined {
    const { current } = this.parts.runs;
    // In a rehearsal, a simulated participant takes the page's place.
    const needsWindow = current?.plan.display === 'headset' && current.plan.runKind !== 'simulated';
    return needsWindow && !current.watch.isOver ? current : undefined;
  }

  private get isWorn(): boolean {
    const isRecent = performance.now() - this.frame.trackedAtMs < this.waitsMs.frame;
    return isRecent && this.run?.watch.isConnected === true;
  }

  /** A fault in the settings is told when a window is opened. */
  private isStandalone(): Promise<boolean> {
    return this.parts.isStandalone().catch(() => false);
  }

  private follow(): void {
    const { run, frame, followed } = this;
    this.followed = run;
    if (!run) return;
    const { head, isConnected } = run.watch;
    if (head && head !== frame.head && parseMotionRow(head).sample.quality === 'tracked')
      frame.trackedAtMs = performance.now();
    frame.head = head;
    if (isConnected || run !== followed) this.forgetAttempt();
    if (run === followed || !this.parts.opensUnasked) return;
    // The console reads the cause from the state.
    this.opening(() => this.takeUp(run)).catch(() => undefined);
  }

  private forgetAttempt(): void {
    this.awaitedUntilMs = 0;
    this.problem = undefined;
  }

  /** For a run that has been started, resumed, or brought back by a page that outlived the last host. */
  private async takeUp(run: WatchedRun): Promise<void> {
    if (await this.parts.isStandalone()) return;
    const hasHadPage = run.watch.events.length > 0;
    if (hasHadPage) await this.until(() => run.watch.isConnected, this.waitsMs.return);
    if (!run.watch.isConnected) return this.replaceWindow(run);
    this.window = await this.parts.findWindow();
    this.parts.log('The headset window is still open, and has been adopted.');
  }

  private async replaceWindow(run: WatchedRun): Promise<void> {
    if (this.isClosing || run !== this.run) return;
    const window = (this.window = await this.parts.findWindow());
    await window.close();
    if (!(await this.until(() => !run.watch.isConnected, this.waitsMs.departure)))
      throw new InputError('This run is open in a window that Holonomy did not start. Close that one first.');
    await window.open(run.watch.address);
    this.awaitedUntilMs = performance.now() + this.waitsMs.connection;
    this.parts.log('The headset window has been opened.');
  }

  /** Pauses whoever is walking. Resolves with whether the page's records are safe without it. */
  private async bringToRest(run: WatchedRun): Promise<boolean> {
    if (this.isWorn) {
      run.command('pause');
      await this.until(() => run.watch.isHeld, this.waitsMs.pause);
    }
    return !run.watch.diskTrouble || !run.watch.isConnected;
  }

  /** One at a time, so that a second press cannot start a second browser. */
  private opening(work: () => Promise<void>): Promise<void> {
    this.openings++;
    return this.inTurn(async () => {
      try {
        this.forgetAttempt();
        await work();
      } catch (error) {
        this.problem = messageOf(error);
        this.parts.log(`The headset window was not opened: ${this.problem}`);
        throw error;
      } finally {
        this.openings--;
      }
    });
  }

  private async until(isSo: () => boolean, longestMs: number): Promise<boolean> {
    const untilMs = performance.now() + longestMs;
    while (!isSo() && performance.now() < untilMs) await sleep(this.waitsMs.look);
    return isSo();
  }
}
