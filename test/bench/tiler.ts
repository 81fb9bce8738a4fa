import { Isom, RegularTiling } from 'hyperbolic-map';
import { Tiler } from '../../shared/map/tiler';
import { makeTiling } from '../../shared/world/tilings';
import { move, START } from '../../shared/world/world';
import { interleave, median, report, timeMs } from './measure';

/** A doorway a second at 120 Hz. */
const FRAMES_PER_ROOM = 120;

/** Ours keeps circling a pillar, so it also pays to name the rooms anew at each doorway. */
function ours(rooms) {
  const world = makeTiling(5);
  const tiler = new Tiler(world.embedding, rooms);
  let place = START;
  return (frame) => {
    const share = (frame % FRAMES_PER_ROOM) / FRAMES_PER_ROOM;
    // Five right turns close a corner, so after one lap the graph is built, as the peer's is.
    if (share === 0) place = move(world, place, (frame / FRAMES_PER_ROOM) & 3);
    tiler.place(place, { east: 0.3 * share, north: 2 * share - 1, headingRad: frame / 100 });
    return tiler.corners[tiler.corners.length - 1] + tiler.places[rooms - 1];
  };
}

/** The peer stays in one room, over a graph that is already built: its best case. */
function peer(rooms) {
  const tiling = new RegularTiling({ p: 4, q: 5 });
  const tiles = [{ address: tiling.originAddress(), source: 0, generator: 0, frame: Isom.identity() }];
  const seen = new Set([tiling.addressKey(tiles[0].address)]);
  for (let source = 0; tiles.length < rooms; source++) {
    for (const generator of tiling.neighborGens()) {
      const address = tiling.extendAddress(tiles[source].address, generator);
      if (seen.has(tiling.addressKey(address))) continue;
      seen.add(tiling.addressKey(address));
      tiles.push({ address, source, generator, frame: Isom.identity() });
    }
  }
  const corners = new Float64Array(8 * rooms);
  const point = [0.5, 0.5];
  const vertices = tiling.vertexDisk;
  return (frame) => {
    const share = (frame % FRAMES_PER_ROOM) / FRAMES_PER_ROOM;
    Isom.composeInto(
      tiles[0].frame,
      Isom.rotation(frame / 100),
      Isom.translationToDisk(0.07 * share, 0.5 * share - 0.25),
    );
    for (let index = 0; index < rooms; index++) {
      const tile = tiles[index];
      if (index > 0) {
        const source = tiles[tile.source];
        Isom.composeInto(tile.frame, source.frame, tiling.stepFrame(source.address, tile.generator));
      }
      for (let corner = 0; corner < 4; corner++) {
        tile.frame.applyToDisk(vertices[corner][0], vertices[corner][1], point);
        corners[8 * index + 2 * corner] = point[0];
        corners[8 * index + 2 * corner + 1] = point[1];
      }
    }
    return corners[corners.length - 1];
  };
}

export async function benchTiler() {
  for (const rooms of [45, 597, 3169]) {
    const frames = 4 * FRAMES_PER_ROOM * Math.ceil(1000 / rooms);
    const microseconds = (placeRooms) => () => {
      let sum = 0;
      const ms = timeMs(() => {
        for (let frame = 0; frame < frames; frame++) sum += placeRooms(frame);
      });
      if (!Number.isFinite(sum)) throw new Error('A tiler gave no corners.');
      return (1000 * ms) / frames;
    };
    const readings = await interleave(41, {
      ours: microseconds(ours(rooms)),
      peer: microseconds(peer(rooms)),
    });
    const [oursUs, peerUs] = [median(readings.ours), median(readings.peer)];
    const figure = `${oursUs.toFixed(2)} µs against ${peerUs.toFixed(2)}: ${(peerUs / oursUs).toFixed(1)}×`;
    report(`${rooms} rooms, against hyperbolic-map`, figure, '3×', peerUs >= 3 * oursUs);
  }
}
