import type { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';

/** One view of the scene: the desktop's, or either of a headset's. On the floor's axes, in metres. */
export interface Eye {
  readonly position: Vector3;
  readonly viewProjection: Matrix;
}
