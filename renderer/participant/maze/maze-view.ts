import type { Engine } from '@babylonjs/core/Engines/engine';
import {
  cellCentreXM,
  cellCentreZM,
  COLUMN_STEP,
  columnOf,
  nextCell,
  ROW_STEP,
  rowOf,
} from '../../../shared/floor/floor';
import { doorOpening } from '../../../shared/play/body';
import { findPatches, findSectors, type Patch } from '../../../shared/sight/sight';
import { lookOnFloor, viewpointOf } from '../../../shared/sight/viewpoint';
import { UNITS_PER_M, US_PER_S } from '../../../shared/tracking/sample';
import {
  doorwayOf,
  roomOf,
  SIDES,
  sideOf,
  turn,
  WALL,
  type Doorway,
  type Room,
} from '../../../shared/world/world';
import type { Eye } from '../eye';
import type { Frame } from '../frame';
import { Batch } from '../gpu/batch';
import type { Model } from '../gpu/model';
import type { Scenery } from '../scenery';
import { TINTS } from '../tints';
import { FILLINGS, PADS, propProgram, roomProgram } from './maze-shaders';
import { Portals } from './portals';
import { PROP_KINDS, propGeometry, SHADE_RADIUS_M } from './prop-model';
import { roomGeometry } from './room-model';

const PROP_OF = { flag: PROP_KINDS.FLAG, key: PROP_KINDS.KEY, chest: PROP_KINDS.CHEST };
const TAKING_S = 0.6;
/** A room darkens for this long before it closes. */
const CLOSING_S = 8;
const SHADE_ARRIVAL_S = 3;

/** The rooms and what stands in them, as one eye sees them. */
export class MazeView {
  private readonly portals: Portals;
  private readonly rooms: Batch;
  private readonly props: Batch;
  private readonly takenAtS = new Map<Room, number>();
  private readonly fillings = [0, 0, 0, 0];
  private readonly openings = [0, 0, 0, 0];

  constructor(
    engine: Engine,
    private readonly scenery: Scenery,
  ) {
    const { cellSizeM } = scenery.game.labyrinth.floor;
    this.portals = new Portals(engine);
    this.rooms = new Batch(engine, roomProgram(cellSizeM), roomGeometry(cellSizeM));
    this.props = new Batch(engine, propProgram(), propGeometry());
  }

  get models(): Model[] {
    return [this.portals.wedge, this.rooms, this.props];
  }

  draw(eye: Eye, frame: Frame): void {
    const { game } = this.scenery;
    const { floor } = game.labyrinth;
    // The eyes can be in different cells, and on different sides of a pillar, so each has its own sight.
    const look = lookOnFloor(game, frame.head);
    const at = { x: eye.position.x * UNITS_PER_M, z: eye.position.z * UNITS_PER_M };
    const sectors = findSectors(findPatches(floor, viewpointOf(floor, game, frame.head, at, look), look));

    this.portals.mark(sectors, eye);
    this.prepare(this.rooms, eye, frame);
    sectors.forEach(({ patches }, index) => {
      this.portals.enter(index);
      for (const patch of patches) this.addRoom(patch, frame);
      this.rooms.flush();
    });
    this.prepare(this.props, eye, frame);
    sectors.forEach(({ patches }, index) => {
      this.portals.enter(index);
      for (const patch of patches) {
        this.addObject(patch, frame);
        this.addShade(patch, frame);
      }
      this.props.flush();
    });
  }

  private prepare(batch: Batch, eye: Eye, { seconds }: Frame): void {
    const { floor, level } = this.scenery.game.labyrinth;
    batch
      .use()
      .setMatrix('viewProjection', eye.viewProjection)
      .setVector3('eye', eye.position)
      .setFloat('cellSize', floor.cellSizeM)
      .setFloat('gloom', level.pursuer ? 1 : 0)
      .setFloat('seconds', seconds);
  }

  private putCell(batch: Batch, { cell }: Patch, z: number, w: number): Batch {
    const { floor } = this.scenery.game.labyrinth;
    return batch.put(
      columnOf(floor, cell) + 0.5 - floor.columns / 2,
      rowOf(floor, cell) + 0.5 - floor.rows / 2,
      z,
      w,
    );
  }

  private addRoom(patch: Patch, { head, trialSeconds }: Frame): void {
    const { fillings, openings, scenery } = this;
    const { game, palette } = scenery;
    const { floor, rooms } = game.labyrinth;
    const room = roomOf(patch.place);
    for (const side of SIDES) {
      const doorway = turn(patch.place, side);
      const barrier = nextCell(floor, patch.cell, side) === WALL ? 'wall' : game.barrier(doorway);
      fillings[side] =
        barrier === 'wall' ? FILLINGS.WALL : barrier === 'gate' ? FILLINGS.GATE : FILLINGS.DOOR;
      if (barrier === 'lock') fillings[side] = FILLINGS.LOCK + scenery.lockTint(doorway);
      openings[side] =
        barrier === 'door' ? doorOpening(floor, patch.cell, side, head) : barrier === 'open' ? 1 : 0;
    }
    const pad = scenery.padIn(room);
    const padShare = pad && room === game.room ? game.padUs / US_PER_S / (game.padSeconds(room) ?? 1) : 0;
    const closing = 1 - ((rooms.get(room)?.closesAtS ?? Infinity) - trialSeconds) / CLOSING_S;
    this.putCell(this.rooms, patch, pad ? (pad === 'pad' ? PADS.TASK_PAD : PADS.TELEPORT_PAD) : 0, padShare)
      .putColour(palette.colour(room), Math.min(Math.max(closing, 0), 1))
      .put(fillings[0], fillings[1], fillings[2], fillings[3])
      .put(openings[0], openings[1], openings[2], openings[3]);
  }

  private addObject(patch: Patch, { seconds }: Frame): void {
    const { scenery, takenAtS } = this;
    const { game } = scenery;
    const room = roomOf(patch.place);
    const kind = game.objectIn(room);
    if (!kind) return;
    if (game.isTaken(room) && !takenAtS.has(room)) takenAtS.set(room, seconds);
    const taken = Math.min((seconds - (takenAtS.get(room) ?? seconds)) / TAKING_S, 1);
    if (kind === 'key' && taken === 1) return;
    // An object belongs to its room's own frame, so it looks the same from every approach.
    const turnRad = (-sideOf(patch.place) - (kind === 'flag' ? 0.5 : 0)) * (Math.PI / 2);
    this.putCell(this.props, patch, PROP_OF[kind], turnRad)
      .putColour(TINTS[scenery.objectTint(room, kind)], taken)
      .put(
        0,
        0,
        Math.min(game.labyrinth.floor.cellSizeM, 1),
        kind === 'flag' && scenery.isWaiting(room) ? 1 : 0,
      )
      .put(0, 0, 0, 0);
  }

  /** The pursuer shows in each room that it overlaps. */
  private addShade(patch: Patch, { head }: Frame): void {
    const { chase, labyrinth } = this.scenery.game;
    if (!chase?.pursuer.isOut) return;
    const { floor, world } = labyrinth;
    const { room, side, offsetCells } = chase.pursuer.spot;
    const size = Math.min(floor.cellSizeM, 1) * Math.min(chase.outForUs / US_PER_S / SHADE_ARRIVAL_S, 1);
    const add = (doorway: Doorway, offset: number): void => {
      if (roomOf(doorway) !== roomOf(patch.place)) return;
      const direction = (doorway - patch.place) & 3;
      const [east, south] = [COLUMN_STEP[direction] * offset, ROW_STEP[direction] * offset];
      const toHeadX = head.x / UNITS_PER_M - cellCentreXM(floor, patch.cell) - east * floor.cellSizeM;
      const toHeadZ = head.z / UNITS_PER_M - cellCentreZM(floor, patch.cell) - south * floor.cellSizeM;
      this.putCell(this.props, patch, PROP_KINDS.SHADE, Math.atan2(-toHeadX, toHeadZ))
        .put(0, 0, 0, 0)
        .put(east, south, size, 0)
        .put(0, 0, 0, 0);
    };
    add(doorwayOf(room, side), offsetCells);
    if (offsetCells + (SHADE_RADIUS_M * size) / floor.cellSizeM > 0.5)
      add(world.cross(doorwayOf(room, side)), 1 - offsetCells);
  }
}
