import type { LabyrinthTrial } from '../../../shared/trial/labyrinth-trial';
import type { Colour } from '../../../shared/world/palette';
import { clockFace } from '../../../shared/wording';
import type { Frame } from '../frame';
import { PLAIN_TINT, TINTS } from '../tints';
import type { Icon } from './atlas';
import { INK, PAPER, widthOfDigits, type Sprites } from './sprites';

// In map radii.
const SHOULDER = { x: 1.02, y: 1 };
const HIP = { x: 1.12, y: -0.92 };
const CROWN_Y = 1.28;
const HALF_HEIGHT = 0.17;
const TEXT_SIZE = 0.095;
const ICON_SIZE = 0.11;
const ROW_GAP = 0.4;

const LAST_SECONDS = 10;
const URGENT: Colour = 0xff9287;
const FLAME: Colour = 0xfb9a3c;

/** The figures round the map: what is held out of what is needed, the time, the steps and the rooms visited. */
export function addReadouts(
  sprites: Sprites,
  trial: LabyrinthTrial,
  { settings, trialSeconds }: Frame,
): void {
  if (settings.showObjects) addObjects(sprites, trial);
  if (settings.showClock) addClock(sprites, trial.game.labyrinth.level.timeLimit, trialSeconds);
  if (settings.showSteps) addPill(sprites, -HIP.x, HIP.y, 'footprints', PAPER, String(trial.steps), PAPER);
  if (settings.showRooms) addPill(sprites, HIP.x, HIP.y, 'rooms', PAPER, String(trial.visited.size), PAPER);
}

/** The player's own distance from a target, which their arrow would hide on the map. */
export function addDistance(sprites: Sprites, rooms: number): void {
  if (rooms < Infinity) addPill(sprites, 0, CROWN_Y, 'flame', FLAME, String(rooms), PAPER);
}

function addObjects(sprites: Sprites, { game }: LabyrinthTrial): void {
  const { objectives, level } = game.labyrinth;
  let y = SHOULDER.y;
  for (const kind of ['key', 'flag'] as const) {
    const listed = objectives.filter((objective) => objective.kind === kind);
    const endless = (level.endless?.object ?? 'flag') === kind ? level.endless : undefined;
    if (listed.length === 0 && !endless) continue;
    const held =
      listed.filter(({ bit }) => game.progress & bit).length + (endless ? game.endlessTaken.size : 0);
    const needed = listed.length + (endless ? (endless.count ?? Infinity) : 0);
    addPill(
      sprites,
      -SHOULDER.x,
      y,
      kind,
      TINTS[PLAIN_TINT[kind]],
      needed < Infinity ? `${held}/${needed}` : `${held}`,
      PAPER,
    );
    y += ROW_GAP;
  }
}

function addClock(sprites: Sprites, limitS: number | undefined, trialSeconds: number): void {
  const secondsLeft = Math.ceil((limitS ?? Infinity) - trialSeconds);
  const colour = secondsLeft <= LAST_SECONDS ? URGENT : PAPER;
  addPill(
    sprites,
    SHOULDER.x,
    SHOULDER.y,
    'clock',
    colour,
    clockFace(secondsLeft < Infinity ? secondsLeft : trialSeconds),
    colour,
  );
}

function addPill(
  sprites: Sprites,
  x: number,
  y: number,
  icon: Icon,
  iconColour: Colour,
  text: string,
  textColour: Colour,
): void {
  const textWidth = widthOfDigits(text, TEXT_SIZE);
  const reach = (textWidth + ICON_SIZE) / 2;
  sprites
    .icon('disc', x - reach, y, HALF_HEIGHT, INK)
    .icon('disc', x + reach, y, HALF_HEIGHT, INK)
    .rectangle(x, y, reach, HALF_HEIGHT, INK)
    .icon(icon, x - reach + 0.02, y, ICON_SIZE, iconColour)
    .digits(text, x + reach + 0.06 - textWidth / 2, y, TEXT_SIZE, textColour);
}
