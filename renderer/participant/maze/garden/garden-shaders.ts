import { COURSES } from '../../../../shared/garden/passages';
import { HANGINGS, PAVINGS, SEASONS } from '../../../../shared/garden/plot';
import type { Program } from '../../gpu/model';
import { defines } from '../../gpu/sculptor';
import light from '../light.glsl';
import { cellProgram } from '../maze-shaders';
import ground from './ground.glsl';
import hedge from './hedge.glsl';
import plants from './plants.glsl';
import { HEDGE_M, PLOT_PARTS } from './plot-model';
import plotFragment from './plot.fragment.glsl';
import plotVertex from './plot.vertex.glsl';
import skyFragment from './sky.fragment.glsl';
import skyVertex from './sky.vertex.glsl';
import { TREE_PARTS } from './tree-model';
import treeFragment from './tree.fragment.glsl';
import treeVertex from './tree.vertex.glsl';

export function plotProgram(cellSizeM: number): Program {
  const constants = defines({ ...PLOT_PARTS, ...COURSES, ...HANGINGS, ...PAVINGS, ...SEASONS, HEDGE_M });
  return cellProgram(cellSizeM, {
    vertex: constants + plotVertex,
    fragment: constants + plants + ground + hedge + plotFragment,
  });
}

export const TREE_PROGRAM: Program = {
  vertex: treeVertex,
  fragment: defines({ ...TREE_PARTS, HEDGE_M }) + light + treeFragment,
};

export const SKY_PROGRAM: Program = { vertex: skyVertex, fragment: light + skyFragment };
