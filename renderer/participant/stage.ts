import { Engine } from '@babylonjs/core/Engines/engine';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';

/** Nearer than a cheek, so that a pillar or a wall is not cut open before the head is in it. */
export const NEAR_M = 0.03;
export const FAR_M = 300;

export interface Stage {
  readonly engine: Engine;
  readonly scene: Scene;
  /** The scene's axes are the play area's. This takes the floor's to them. */
  readonly floorToScene: Matrix;
}

export function makeStage(canvas: HTMLCanvasElement, forHeadset: boolean): Stage {
  const engine = new Engine(
    canvas,
    true,
    // Making the context fit for a headset later can lose it.
    {
      stencil: true,
      xrCompatible: forHeadset,
      powerPreference: 'high-performance',
      doNotHandleContextLost: true,
    },
    true,
  );
  useFirstVertex(engine);
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.clearColor = new Color4(0.07, 0.08, 0.11, 1);
  scene.detachControl();
  return { engine, scene, floorToScene: Matrix.Identity() };
}

interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/**
 * Direct3D and Metal take a `flat` value from a triangle's first vertex, and are slow to imitate WebGL's last. Ours
 * are the same at all three. A browser offers the choice only where it is faster.
 */
function useFirstVertex({ _gl: gl }: Engine): void {
  const extension = gl.getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null;
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}
