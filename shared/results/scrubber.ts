import { Playback } from './playback';
import type { Recording } from './recording';

const MOST_MARKS = 8;
/** The rules get through so many in about 30 ms. */
const LEAST_FRAMES_APART = 30_000;

/** The rules go only forwards and cannot be copied, so spare ones wait at marks along a long trial. */
export class Scrubber {
  playback: Playback;
  /** In order. */
  private readonly marks: { frame: number; spare?: Playback }[] = [];

  constructor(
    private readonly recording: Recording,
    private readonly leastFramesApart = LEAST_FRAMES_APART,
  ) {
    this.playback = new Playback(recording);
    const { count } = recording.frames;
    const apart = Math.max(Math.ceil(count / (MOST_MARKS + 1)), leastFramesApart);
    for (let frame = apart; frame < count; frame += apart) this.marks.push({ frame });
  }

  /** Makes `playback` the one that has the least way to go to this frame. */
  aimAt(frame: number): void {
    if (this.playback.frame > frame) this.playback = new Playback(this.recording);
    for (const mark of this.marks.toReversed()) {
      const { spare } = mark;
      // Another playback needs another picture, which is not worth it while playing past a mark.
      const leastFrame = this.playback.frame + this.leastFramesApart / 10;
      if (!spare || spare.frame > frame || spare.frame < leastFrame) continue;
      [this.playback, mark.spare] = [spare, undefined];
    }
  }

  /** For idle moments: brings a spare so many frames nearer to its mark. False once all are there. */
  prepare(frames: number): boolean {
    const mark = this.marks.find(({ frame, spare }) => spare?.frame !== frame);
    if (!mark) return false;
    const spare = (mark.spare ??= new Playback(this.recording));
    spare.advanceTo(Math.min(spare.frame + frames, mark.frame));
    return true;
  }
}
