import { makeSample } from '../../shared/tracking/sample';
import { trialOf } from '../support/play';

const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };
const STRIDES = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** A scripted participant in a trial. Positions are metres east and south of the floor's centre. */
export class Head {
  trial;
  events;
  x;
  z;
  timeMs = 0;
  frameMs;
  /** Whether the operator has paused the run. */
  held = false;
  hands = {};
  orientation = UPRIGHT;
  afterFrame = () => {};

  constructor(level, { from = [0, 0], framesPerS = 50, hasPillars = true } = {}) {
    ({ trial: this.trial, events: this.events } = trialOf({ rooms: {}, ...level }, { hasPillars }));
    this.frameMs = 1000 / framesPerS;
    this.appearAt(from[0], from[1], 0);
  }

  get game() {
    return this.trial.game;
  }

  get tally() {
    return this.trial.tally;
  }

  get room() {
    return this.game.labyrinth.world.name(this.game.room);
  }

  get types() {
    return this.events.map(({ type }) => type);
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** One frame. */
  appearAt(x, z, afterMs = this.frameMs, quality = 'tracked') {
    [this.x, this.z] = [x, z];
    this.timeMs += afterMs;
    const pose = { position: { x, y: 1.65, z }, orientation: this.orientation };
    this.trial.feed(makeSample(this.timeMs, pose, quality, this.hands), this.held ? 'operator' : undefined);
    this.afterFrame();
    return this;
  }

  walkTo(x, z, paceMPerS = 1) {
    const [fromX, fromZ] = [this.x, this.z];
    const spanMs = (1000 * Math.hypot(x - fromX, z - fromZ)) / paceMPerS;
    const frames = Math.ceil(spanMs / this.frameMs - 1e-9);
    for (let frame = 1; frame <= frames; frame++) {
      const share = frame / frames;
      this.appearAt(fromX + (x - fromX) * share, fromZ + (z - fromZ) * share, spanMs / frames);
    }
    return this;
  }

  /** A cell's length for each compass letter. */
  go(moves, paceMPerS = 1) {
    const { cellSizeM } = this.game.labyrinth.floor;
    for (const [east, south] of [...moves].map((letter) => STRIDES[letter])) {
      this.walkTo(this.x + east * cellSizeM, this.z + south * cellSizeM, paceMPerS);
    }
    return this;
  }

  stand(seconds, quality = 'tracked') {
    for (let frames = Math.round((1000 * seconds) / this.frameMs); frames > 0; frames--) {
      this.appearAt(this.x, this.z, this.frameMs, quality);
    }
    return this;
  }
}
