import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Floor } from '../../../../shared/floor/floor';
import type { Eye } from '../../eye';
import type { Frame } from '../../frame';
import { Model, QUAD } from '../../gpu/model';
import type { Lighting } from '../lighting';
import { SKY_PROGRAM, TREE_PROGRAM } from './garden-shaders';
import { treeGeometry } from './tree-model';

/**
 * The trees and the sky. They show above the hedges, where nothing hides the portals' seams, so they belong to
 * the floor and not to any room, and are drawn once for all sectors.
 */
export class Grove {
  readonly trees: Model;
  readonly sky: Model;

  constructor(
    engine: Engine,
    private readonly floor: Floor,
    private readonly lighting: Lighting,
  ) {
    this.trees = new Model(engine, TREE_PROGRAM, treeGeometry(floor.cellSizeM));
    this.sky = new Model(engine, SKY_PROGRAM, QUAD);
  }

  /** Before the rooms, of which they hide a good deal. */
  drawTrees(eye: Eye, frame: Frame): void {
    const { columns, rows } = this.floor;
    this.lighting.apply(this.trees, eye, frame).setFloat2('grid', columns, rows);
    this.trees.draw((columns + 1) * (rows + 1));
  }

  /** Last, so that it is shaded only where it shows. */
  drawSky(eye: Eye, frame: Frame, clipToFloor: Matrix): void {
    this.lighting.apply(this.sky, eye, frame).setMatrix('clipToFloor', clipToFloor);
    this.sky.draw();
  }
}
