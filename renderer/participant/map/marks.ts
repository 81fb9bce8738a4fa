import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { spreadRad } from '../../../shared/cues/angles';
import type { Advice } from '../../../shared/cues/next-step';
import type { Targets } from '../../../shared/cues/targets';
import { COLUMN_STEP, ROW_STEP } from '../../../shared/floor/floor';
import { radiusOf, type Spot } from '../../../shared/map/surface';
import type { Colour } from '../../../shared/world/palette';
import { roomOf, sideOf, type Room } from '../../../shared/world/world';
import { STEP_COLOUR } from '../cues/signs';
import type { Icon } from '../hud/atlas';
import { INK, PAPER, widthOfDigits, type Sprites } from '../hud/sprites';
import type { Scenery } from '../scenery';
import { pipsOfTint, TINTS } from '../tints';
import type { Chart, Outlook } from './chart';
import type { Painter } from './painter';

// In map radii.
const LEAST_MARK = 0.07;
const LARGEST_MARK = 0.13;
/** An objective's badge is never smaller than this, so that a far one can still be read at the rim. */
const LEAST_OBJECTIVE = 0.085;
/** Objectives further out than `CROWDED` make way for each other, and come no further out than `BADGE_RING`. */
const CROWDED = 0.8;
const BADGE_RING = 0.86;
/** In a headset, a degree high on the small map. */
const FIGURE_SIZE = 0.072;
const FIGURE_MARGIN = 0.028;
const PIP_GAP_RAD = 0.6;

const PAD_COLOURS = { pad: 0xffcc55, teleport: 0x8cf2ff };
const SHADE: Colour = 0xbfd1ff;

/** All that stands on a map's tiles. */
export class Marks {
  /** `scale` is below 1 on a map that fills the screen. */
  constructor(
    private readonly scenery: Scenery,
    private readonly targets: Targets,
    private readonly chart: Chart,
    private readonly painter: Painter,
    private readonly sprites: Sprites,
    private readonly scale = 1,
  ) {}

  /** All but the player. */
  add(outlook: Outlook, hasArrows: boolean, advice: Advice): void {
    this.addFigures(outlook);
    this.addLocks();
    this.addObjects(outlook, hasArrows);
    this.addPursuer();
    this.addAdvice(advice);
  }

  private addFigures({ window }: Outlook): void {
    const size = this.scale * FIGURE_SIZE;
    for (const { tile, text, colour } of this.painter.figures) {
      if (this.chart.tiles.isSmallerThan(tile, 2 * size)) continue;
      const spot = this.chart.spotOf(tile);
      if (!spot || (!window && radiusOf(spot) > BADGE_RING)) continue;
      if (spot.roomSize > this.scale * FIGURE_MARGIN + widthOfDigits(text, size) / 2)
        this.sprites.digits(text, spot.x, spot.y, size, colour);
    }
  }

  private addLocks(): void {
    for (const { tile, side, doorway } of this.painter.locks) {
      const spot = this.chart.spotOf(tile, COLUMN_STEP[side], -ROW_STEP[side]);
      if (spot && this.isRoomy(spot))
        this.addTinted('lock', spot.x, spot.y, this.scale * LEAST_OBJECTIVE, this.scenery.lockTint(doorway));
    }
  }

  private addObjects({ middle, window }: Outlook, hasArrows: boolean): void {
    const { scenery, sprites, scale } = this;
    const objectiveSize = scale * LEAST_OBJECTIVE;
    const ring = 1 - scale * (1 - BADGE_RING);
    const { game } = scenery;
    const shown: Room[] = [];
    const far: { room: Room; angleRad: number; radius: number }[] = [];
    const near: { room: Room; spot: Spot; least: number }[] = [];
    for (const { tile, room } of this.painter.marked) {
      const spot = this.chart.spotOf(tile);
      if (!spot) continue;
      const isObjective = game.labyrinth.rooms.get(room)?.objective !== undefined;
      const radius = radiusOf(spot);
      if (isObjective) shown.push(room);
      if (isObjective && !window && radius > 1 - scale * (1 - CROWDED))
        far.push({ room, angleRad: Math.atan2(spot.x, spot.y), radius });
      // Only a listed objective is worth a mark in a room too small to show.
      else if (isObjective || this.isRoomy(spot))
        near.push({ room, spot, least: isObjective ? objectiveSize : 0 });
    }
    for (const { room, kind } of hasArrows ? game.labyrinth.objectives : []) {
      if (game.isTaken(room) || shown.includes(room)) continue;
      const angleRad = this.targets.bearingsOf(room)?.bearingRad(game.place, middle);
      if (angleRad === undefined) continue;
      const [upX, upY] = [Math.sin(angleRad), Math.cos(angleRad)];
      sprites.icon(
        'arrow',
        1.01 * upX,
        1.01 * upY,
        scale * 0.078,
        TINTS[scenery.objectTint(room, kind)],
        upX,
        upY,
      );
      far.push({ room, angleRad, radius: ring });
    }
    const anglesRad = spreadRad(
      far.map(({ angleRad }) => angleRad),
      (2.24 * objectiveSize) / ring,
    );
    far.forEach(({ room, radius }, index) => {
      const reach = Math.min(radius, ring);
      this.addContents(
        room,
        reach * Math.sin(anglesRad[index]),
        reach * Math.cos(anglesRad[index]),
        objectiveSize,
      );
    });
    for (const { room, spot, least } of near)
      this.addContents(room, spot.x, spot.y, Math.max(this.sizeAt(spot), least));
  }

  private addContents(room: Room, x: number, y: number, size: number): void {
    const { scenery } = this;
    const { game } = scenery;
    const kind = game.isTaken(room) ? undefined : game.objectIn(room);
    const pad = scenery.padIn(room);
    const turn = game.labyrinth.rooms.get(room)?.objective?.turn;
    if (kind) this.addTinted(kind, x, y, size, scenery.objectTint(room, kind), turn);
    else if (pad) this.addBadge(pad, x, y, size, PAD_COLOURS[pad]);
  }

  private addPursuer(): void {
    const pursuer = this.scenery.game.chase?.pursuer;
    if (!pursuer?.isOut) return;
    const { room, side, offsetCells } = pursuer.spot;
    this.chart.places.some((place, tile) => {
      if (roomOf(place) !== room) return false;
      const direction = (side - sideOf(place)) & 3;
      const spot = this.chart.spotOf(
        tile,
        2 * offsetCells * COLUMN_STEP[direction],
        -2 * offsetCells * ROW_STEP[direction],
      );
      if (spot) this.addBadge('shade', spot.x, spot.y, this.sizeAt(spot), SHADE);
      return spot !== undefined;
    });
  }

  /** An arrow across the doorway to take, or a ring round the room's middle. */
  private addAdvice(advice: Advice): void {
    if (advice === undefined) return;
    const { chart, sprites, scale } = this;
    const [east, north] = advice === 'here' ? [0, 0] : [COLUMN_STEP[advice], -ROW_STEP[advice]];
    const [inner, at] = [chart.spotOf(0, 0.9 * east, 0.9 * north), chart.spotOf(0, east, north)];
    if (!inner || !at) return;
    if (advice === 'here') {
      sprites.icon('ring', at.x, at.y, scale * 0.215, INK).icon('ring', at.x, at.y, scale * 0.2, STEP_COLOUR);
      return;
    }
    const length = Math.hypot(at.x - inner.x, at.y - inner.y);
    const [upX, upY] = [(at.x - inner.x) / length, (at.y - inner.y) / length];
    const size = Math.min(scale * 0.098, 0.5 * at.roomSize);
    sprites.icon('disc', at.x, at.y, size, INK).icon('step', at.x, at.y, 0.8 * size, STEP_COLOUR, upX, upY);
  }

  /** With the pips that a key shares with its chest or lock, so that colour is not the only sign of a match. */
  private addTinted(icon: Icon, x: number, y: number, size: number, tint: number, turn?: number): void {
    this.addBadge(icon, x, y, size, TINTS[tint], turn);
    const pips = pipsOfTint(tint);
    for (let pip = 0; pip < pips; pip++) {
      const angleRad = PIP_GAP_RAD * (pip - (pips - 1) / 2);
      const [pipX, pipY] = [x + size * Math.sin(angleRad), y - size * Math.cos(angleRad)];
      this.sprites.icon('disc', pipX, pipY, 0.32 * size, INK).icon('disc', pipX, pipY, 0.22 * size, PAPER);
    }
  }

  private addBadge(icon: Icon, x: number, y: number, size: number, colour: Colour, turn?: number): void {
    this.sprites.icon('disc', x, y, size * 1.12, colour).icon('disc', x, y, size, INK);
    if (turn === undefined) this.sprites.icon(icon, x, y, size * 0.72, colour);
    else this.sprites.digits(String(turn), x, y, size * (turn > 9 ? 0.6 : 0.8), PAPER);
  }

  private isRoomy({ roomSize }: Spot): boolean {
    return roomSize > (this.scale * LEAST_MARK) / 2;
  }

  private sizeAt({ roomSize }: Spot): number {
    return this.scale * Clamp((0.7 * roomSize) / Math.sqrt(this.scale), LEAST_MARK, LARGEST_MARK);
  }
}
