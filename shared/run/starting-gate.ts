import type { Cable } from '../safety/cable';
import { Hold } from '../safety/hold';
import { cellUnder } from '../safety/way-back';
import { UNITS_PER_M, type Sample } from '../tracking/sample';
import type { LabyrinthTrial } from '../trial/labyrinth-trial';
import type { Trial } from '../trial/trial';

/** Low enough for a child in a wheelchair. */
const LOWEST_HEAD_M = 0.7;

/** A trial's clock must not start while the headset is being carried, put on, or walked across the start cell. */
export class StartingGate {
  private readonly settling: Hold;

  constructor(
    settleS: number,
    private readonly cable: Cable,
  ) {
    this.settling = new Hold(settleS);
  }

  opensFor(trial: Trial<LabyrinthTrial>, sample: Sample): boolean {
    if (trial.isOnScreen) return true;
    const floor = trial.walk?.game.labyrinth.floor;
    const isWorn = sample.quality === 'tracked' && sample.y >= LOWEST_HEAD_M * UNITS_PER_M;
    const isInPlace = !floor || (this.cable.turnNeeded === 0 && cellUnder(floor, sample) === floor.start);
    this.settling.update(isWorn && isInPlace, sample.timeUs);
    return this.settling.share === 1;
  }

  shut(): void {
    this.settling.update(false, 0);
  }
}
