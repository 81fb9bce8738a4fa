import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Surface } from '../../../shared/map/surface';
import { isBarred } from '../../../shared/play/play';
import { roomOf, SIDES, turn, WALL, type Place } from '../../../shared/world/world';
import { gridIndices, Model, type Geometry } from '../gpu/model';
import { defines } from '../gpu/sculptor';
import type { Scenery } from '../scenery';
import fragment from './tile.fragment.glsl';
import vertex from './tile.vertex.glsl';

/** The map's radius within its texture, which leaves room for a frame and for marks on the rim. */
export const RIM = 0.92;
export const FLOATS_PER_TILE = 8;

const CLOSED_ROOM = 0x2a2f3c;
const SIDE_MARKS = { door: 1, wall: 2, lock: 3 };

/** Rooms on a map, all in one draw. */
export class TileLayer extends Model {
  /** For each tile, x and y of its corners: NE, SE, SW, NW. */
  readonly corners: Float32Array;
  /** For each tile, its colour and sides, then the inward normals of two lines through the map's centre that clip it. */
  readonly looks: Float32Array;
  private readonly buffers: { corners: Buffer; looks: Buffer };

  constructor(
    engine: Engine,
    private readonly scenery: Scenery,
    surface: Surface,
    capacity: number,
  ) {
    const [corners, looks] = [0, 1].map(() => new Float32Array(capacity * FLOATS_PER_TILE));
    const perTile = (floats: Float32Array): Buffer =>
      new Buffer(engine, floats, true, FLOATS_PER_TILE, false, true);
    const buffers = { corners: perTile(corners), looks: perTile(looks) };
    const constants = defines({ CURVATURE: surface.curvature, RIM });
    super(engine, { vertex: constants + vertex, fragment: constants + fragment }, tileGeometry(surface), [
      [buffers.corners, ['eastCorners', 'westCorners']],
      [buffers.looks, ['look', 'wedge']],
    ]);
    this.corners = corners;
    this.looks = looks;
    this.buffers = buffers;
  }

  paint(tile: number, place: Place): void {
    const { game, palette } = this.scenery;
    const { labyrinth } = game;
    const room = roomOf(place);
    const colour = game.closed.has(room) ? CLOSED_ROOM : palette.colour(room);
    let sides = 0;
    // Most levels have nothing to mark, and asking would cost more than the rest of the tile.
    for (const side of labyrinth.fittings.size > 0 || !labyrinth.world.embedding ? SIDES : []) {
      const doorway = turn(place, side);
      const kind = labyrinth.fittings.get(doorway)?.kind;
      if (kind && (kind === 'door' || isBarred(labyrinth, doorway, game.progress)))
        sides |= SIDE_MARKS[kind] << (2 * side);
      else if (!labyrinth.world.embedding && labyrinth.world.cross(doorway) === WALL)
        sides |= SIDE_MARKS.wall << (2 * side);
    }
    const first = tile * FLOATS_PER_TILE;
    this.looks[first] = (colour >> 16) / 255;
    this.looks[first + 1] = ((colour >> 8) & 255) / 255;
    this.looks[first + 2] = (colour & 255) / 255;
    this.looks[first + 3] = sides;
  }

  drawTiles(count: number, hasRepainted: boolean): void {
    const floats = count * FLOATS_PER_TILE;
    this.buffers.corners.updateDirectly(this.corners.subarray(0, floats), 0);
    if (hasRepainted) this.buffers.looks.updateDirectly(this.looks.subarray(0, floats), 0);
    this.use();
    this.draw(count);
  }
}

/** Rings from a room's middle out to its edge. A plane needs no bending, and a sphere's rooms need the most. */
function tileGeometry({ curvature, halfWidth }: Surface): Geometry {
  const [rings, slicesPerSide] = curvature > 0 ? [14, 20] : [1, curvature < 0 ? 7 : 1];
  const square: number[] = [];
  const weights: number[] = [];
  const bend = curvature * halfWidth * halfWidth;
  for (let ring = 0; ring <= rings; ring++) {
    for (let slice = 0; slice <= 4 * slicesPerSide; slice++) {
      const along = (2 * (slice % slicesPerSide)) / slicesPerSide - 1;
      const onEdge = [
        [along, 1],
        [1, -along],
        [-along, -1],
        [-1, along],
      ][Math.floor(slice / slicesPerSide) & 3];
      const [east, north] = onEdge.map((value) => (value * ring) / rings);
      // A blend of the corners lies on a chord. This brings it back out to the surface.
      const scale = Math.sqrt((1 + 2 * bend) / (1 + bend * (east * east + north * north))) / 4;
      square.push(east, north);
      weights.push(
        ...[
          [1, 1],
          [1, -1],
          [-1, -1],
          [-1, 1],
        ].map(([x, y]) => scale * (1 + x * east) * (1 + y * north)),
      );
    }
  }
  const indices = gridIndices(0, 4 * slicesPerSide, rings);
  return { attributes: { weights, square }, vertexCount: square.length / 2, indices };
}
