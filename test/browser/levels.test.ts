import { readdirSync, readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { cellCentreXM, cellCentreZM } from '../../shared/floor/floor';
import { parseLevel } from '../../shared/level/parse';
import { Game } from '../../shared/play/game';
import { vet } from '../../shared/solver/vet';
import { LabyrinthTrial } from '../../shared/trial/labyrinth-trial';
import { walkSamples } from '../../shared/trial/walker';
import { exported } from '../support/host';
import { useLab } from '../support/lab';

const lab = useLab();
const NAMES = readdirSync('levels').map((file) => file.replace('.json', ''));

test.each(NAMES)('%s is played to its end in stereo', async (name) => {
  const labyrinth = parseLevel(readFileSync(`levels/${name}.json`, 'utf8'), name);
  const { floor, level } = labyrinth;
  const shortest = vet(labyrinth);
  const moves = shortest?.moves ?? wander(labyrinth);
  const rehearsal = new LabyrinthTrial(labyrinth, () => undefined);
  const path = [];
  for (const sample of walkSamples(rehearsal.game, moves, { paceMPerS: 1, framesPerS: 10 })) {
    rehearsal.feed(sample);
    path.push(sample);
  }

  const head = { x: cellCentreXM(floor, floor.start), z: cellCentreZM(floor, floor.start) };
  const headset = await lab.inHeadset(name, { head });
  const follow = (samples) =>
    headset.page.evaluate((given) => {
      const { rig } = window;
      for (const { x, z } of given) {
        const [east, south] = [x / 1e4 - rig.device.position.x, z / 1e4 - rig.device.position.z];
        if (Math.hypot(east, south) > 0.01) rig.face((Math.atan2(east, -south) * 180) / Math.PI, -15);
        rig.device.position.set(x / 1e4, 1.6, z / 1e4);
        rig.frames(1, 100);
      }
    }, samples);
  await follow(path.slice(0, -9));
  await headset.capture(`level-${name}`);
  await follow(path.slice(-9));

  const canBeWon = shortest !== undefined || level.endless?.count !== undefined;
  await lab.host.runEnded(headset.address, { stop: !canBeWon });
  const [trial] = (await exported(lab.host.data)).trials;
  expect(trial).toMatchObject({
    outcome: canBeWon ? 'completed' : 'stopped',
    steps: `${moves.length}`,
    path_efficiency: shortest ? '1' : '',
    wall_crossings: '0',
  });
});

/** For levels with no shortest walk: a seeded stroll, until the level is won or for twelve steps if it cannot be. */
function wander(labyrinth) {
  const game = new Game(labyrinth);
  const random = seedrandom('stroll');
  const moves = [];
  while (labyrinth.level.endless?.count ? !game.isWon : moves.length < 12) {
    const direction = Math.floor(4 * random());
    if (direction === (moves.at(-1) ^ 2) || !game.cross(direction)) continue;
    moves.push(direction);
    game.take();
  }
  return moves;
}
