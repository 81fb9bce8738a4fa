import { cellAt } from '../../floor/floor';
import { buildLabyrinth } from '../../level/labyrinth';
import { column, type Column } from '../../tables/column';
import { forwardOf, UNITS_PER_M, US_PER_S } from '../../tracking/sample';
import { turn } from '../../world/world';
import { levelOf, type KindTable, type Recorded } from '../kind';
import { azimuthDeg, directionsTo, wrapDeg, type Directions } from './directions';
import type { Pointed, PointingEvent } from './events';
import type { PointingOptions, Target } from './options';
import { placeNamed, roomNamed } from './targets';

type Attempt = Recorded<PointingOptions, PointingEvent>;

interface Response extends Directions {
  readonly event: Pointed;
  readonly target: Target;
  readonly walk?: string;
  readonly responseDeg: number;
  readonly isAfterPause: boolean;
}

function responsesOf({ task, events }: Attempt): Response[] {
  const pointed = events.filter((event) => event.type === 'pointed');
  if (pointed.length === 0) return [];
  const labyrinth = buildLabyrinth(levelOf(task));
  const { floor } = labyrinth;
  const walkEnd = events.findIndex(({ type }) => type === 'walk_ended');
  const firstPause = events.findIndex(({ type }, index) => type === 'paused' && index > walkEnd);
  return pointed.map((event) => {
    const { room, turns, cell, metOn, head, ray } = event;
    const target = task.options.targets[event.target - 1];
    const directions = directionsTo(
      labyrinth,
      { place: turn(placeNamed(labyrinth, room), turns), cell: cellAt(floor, cell.column, cell.row), head },
      { room: roomNamed(labyrinth, target.room), cell: metOn && cellAt(floor, metOn.column, metOn.row) },
    );
    const isAfterPause = firstPause >= 0 && firstPause < events.indexOf(event);
    const responseDeg = azimuthDeg(forwardOf(ray));
    return { event, target, walk: task.options.walk, responseDeg, isAfterPause, ...directions };
  });
}

/** To a hundredth of a degree, which is finer than a tracked ray and coarser than engines differ by. */
function tidy(degrees: number | undefined): number | undefined {
  if (degrees === undefined) return undefined;
  const rounded = Math.round(degrees * 100) / 100 + 0;
  return rounded === -180 ? 180 : rounded;
}

function predictionColumns(name: string, key: keyof Directions, meaning: string): Column<Response>[] {
  const error = (row: Response): number | undefined => {
    const answer = row[key];
    return answer === undefined ? undefined : tidy(wrapDeg(row.responseDeg - answer));
  };
  return [
    column(`${name}_deg`, '°', meaning, (row) => tidy(row[key])),
    column(
      `${name}_error_deg`,
      '°',
      `\`response_deg\` minus \`${name}_deg\`, wrapped to ±180. Positive is clockwise of it.`,
      error,
    ),
    column(`${name}_abs_error_deg`, '°', `The size of \`${name}_error_deg\`.`, (row) => {
      const signed = error(row);
      return signed === undefined ? undefined : Math.abs(signed);
    }),
  ];
}

function metres(name: string, meaning: string, units: (event: Pointed) => number): Column<Response> {
  return column(name, 'm', meaning, ({ event }) => units(event) / UNITS_PER_M);
}

export const POINTING_TABLE: KindTable<Attempt, Response> = {
  name: 'pointing',
  rowsOf: responsesOf,
  columns: [
    column('target', '', "The target's place in the trial's list, from 1.", ({ event }) => event.target),
    column('target_room', '', 'Its room, as the study wrote it. `O` is the start.', (row) => row.target.room),
    column('target_name', '', 'What the study called it, if anything.', (row) => row.target.name),
    column('guided_walk', '', 'The moves, if the walk was guided.', (row) => row.walk),
    column('from_room', '', 'The room in which the participant stood.', ({ event }) => event.room),
    column('pointed_by', '', '`left`, `right` or `gaze`. The mouse is `right`.', ({ event }) => event.by),
    column(
      'latency_s',
      's',
      'From the question to the answer, without pauses. By gaze, it includes the 1.5 s of holding still.',
      ({ event }) => event.latencyUs / US_PER_S,
    ),
    column(
      'after_pause',
      '',
      "Whether the trial was paused between the walk's end and this answer. A pause shows the floor's grid, which gives its axes away.",
      (row) => row.isAfterPause,
    ),
    column('response_deg', '°', "The ray's direction, clockwise from the floor's north.", (row) =>
      tidy(row.responseDeg),
    ),
    column('elevation_deg', '°', 'How far above the level the ray pointed.', ({ event }) =>
      tidy((Math.asin(forwardOf(event.ray).y) * 180) / Math.PI),
    ),
    ...predictionColumns(
      'true',
      'trueDeg',
      "The geodesic in the world's embedding, from the head to the middle of the target's room. Empty in that room, at its antipode, and in a linked world.",
    ),
    ...predictionColumns(
      'flat',
      'flatDeg',
      'What flat dead reckoning predicts: from the head to the cell on which the target was met. Empty on that cell, or if it was never met.',
    ),
    ...predictionColumns(
      'wormhole',
      'wormholeDeg',
      'The geodesic to where the target lies by the shortest way through one or more wormholes. Empty in a world with none.',
    ),
    metres('head_x_m', "The head, east of the floor's centre.", ({ head }) => head.x),
    metres('head_z_m', "The head, south of the floor's centre.", ({ head }) => head.z),
    metres('ray_x_m', "The ray's start, east of the floor's centre.", ({ ray }) => ray.x),
    metres('ray_y_m', "The ray's start, above the floor.", ({ ray }) => ray.y),
    metres('ray_z_m', "The ray's start, south of the floor's centre.", ({ ray }) => ray.z),
  ],
};

export const POINTING_COLUMNS: Column<Attempt>[] = [
  column('walk_duration_s', 's', 'The part of `duration_s` that the walk took.', ({ events }) => {
    const end = events.find(({ type }) => type === 'walk_ended');
    return end && end.tally.elapsedUs / US_PER_S;
  }),
  column('wrong_steps', '', 'Steps off a guided walk, each of which had to be retraced.', (attempt) =>
    attempt.task.options.walk === undefined
      ? undefined
      : attempt.events.filter(({ type }) => type === 'strayed').length,
  ),
];
