import { BUTTONS, TRACKING_QUALITIES, UNITS_PER_M, type Placement, type Sample } from '../tracking/sample';
import { column, type Column, type Table } from './column';
import { STAMP_COLUMNS, type Stamp } from './events';
import { RUN_COLUMNS } from './trials';

export type FrameRow = Stamp & Sample;

const AXES = { x: 'east of', y: 'above', z: 'south of' } as const;
const BUTTON_NAMES = { trigger: 'its trigger', grip: 'its grip', menu: 'a button under its thumb' };

function poseColumns(
  prefix: string,
  subject: string,
  unturned: string,
  poseOf: (row: FrameRow) => Placement | undefined,
): Column<FrameRow>[] {
  const part =
    (name: keyof Placement) =>
    (row: FrameRow): number | undefined => {
      const pose = poseOf(row);
      return pose && pose[name] / UNITS_PER_M;
    };
  return [
    ...(['x', 'y', 'z'] as const).map((axis) =>
      column(`${prefix}_${axis}_m`, 'm', `${subject}, ${AXES[axis]} the floor's centre.`, part(axis)),
    ),
    ...(['qx', 'qy', 'qz', 'qw'] as const).map((name) =>
      column(
        `${prefix}_${name}`,
        '',
        `${subject}'s orientation as a quaternion. ${unturned} north is 0, 0, 0, 1.`,
        part(name),
      ),
    ),
  ];
}

function handColumns(side: 'left' | 'right'): Column<FrameRow>[] {
  return [
    ...poseColumns(side, `The ${side} controller`, 'Pointing level and', (row) => row[side]),
    ...(['trigger', 'grip', 'menu'] as const).map((button) =>
      column(`${side}_${button}`, '', `Whether ${BUTTON_NAMES[button]} is held down.`, (row: FrameRow) => {
        const hand = row[side];
        return hand && (hand.buttons & BUTTONS[button]) !== 0;
      }),
    ),
  ];
}

export const MOTION: Table<FrameRow> = {
  name: 'motion',
  columns: [
    ...RUN_COLUMNS,
    ...STAMP_COLUMNS,
    column(
      'quality',
      '',
      `${TRACKING_QUALITIES.map((word) => `\`${word}\``).join(', ')}. The head's pose is empty unless tracked, as is a controller's.`,
      (row) => row.quality,
    ),
    ...poseColumns('head', 'The head', 'Upright and facing', (row) =>
      row.quality === 'tracked' ? row : undefined,
    ),
    ...handColumns('left'),
    ...handColumns('right'),
  ],
};
