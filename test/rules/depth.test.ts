import { Tiler } from '../../shared/map/tiler';
import { CENTRED } from '../../shared/map/surface';
import { walkSamples } from '../../shared/trial/walker';
import { Palette } from '../../shared/world/palette';
import { parseMoves } from '../../shared/world/route';
import { roomOf } from '../../shared/world/world';
import { trialOf } from '../support/play';

/** How often the rules, the map and its colours ask the world for a doorway, on a walk into new rooms from here. */
function doorwaysAskedFor(route) {
  const { trial } = trialOf({ rooms: { E: { teleport: route } } });
  const { game } = trial;
  const { world } = game.labyrinth;
  const [tiler, palette] = [new Tiler(world.embedding, 597), new Palette(world)];
  const cross = world.cross.bind(world);
  let asked = 0;
  world.cross = (doorway) => (asked++, cross(doorway));

  for (const sample of walkSamples(game, parseMoves(`EW${'NESSWWNE'.repeat(4)}`), {
    paceMPerS: 1,
    framesPerS: 5,
  })) {
    trial.feed(sample);
    tiler.place(game.place, CENTRED);
    for (const place of tiler.places) palette.colour(roomOf(place));
    if (trial.steps < 2) asked = 0;
  }
  return { asked, steps: trial.steps, distance: world.distance(game.room) };
}

test('a walk 10,000 rooms out is no more work than one near the start', () => {
  const [near, far] = [doorwaysAskedFor('Ef'), doorwaysAskedFor(`Efl${'rl'.repeat(4998)}f`)];
  expect([near.steps, far.steps]).toEqual([34, 34]);
  expect(far.distance).toBeGreaterThan(9980);
  expect(far.asked).toBeLessThan(1.05 * near.asked);
});
