import { Type, type SchemaOptions, type Static } from '@sinclair/typebox';
import { choice, record } from '../schema';

const about = (title: string, initial: unknown, description: string): SchemaOptions => ({
  title,
  default: initial,
  description,
});

/** Everything about a trial that a study can vary without touching the level. */
export const settingsSchema = record({
  interaction: choice(
    ['near', 'touch', 'ray'],
    about(
      'Taking objects',
      'near',
      'By coming near, by touching with a hand, or by pointing and pulling the trigger.',
    ),
  ),
  look: choice(
    ['rooms', 'garden'],
    about('Look', 'rooms', 'Plain coloured rooms, or a garden with scenery.'),
  ),
  rooms: choice(
    ['distinct', 'hidden', 'alike'],
    about(
      'Rooms',
      'distinct',
      '`hidden`: a room shows only once it is entered. `alike`: all rooms look the same.',
    ),
  ),
  map: choice(
    ['hud', 'hand', 'off'],
    about('Map', 'hud', 'Where the map is. With no controller, one in the hand is on the HUD.'),
  ),
  mapCentre: choice(
    ['player', 'room'],
    about('Map centre', 'player', 'Whether the map glides with the player or is centred on their room.'),
  ),
  mapTurns: Type.Boolean(
    about('Map turns', true, "Whether the player's heading is up, rather than the floor's north."),
  ),
  mapDepth: Type.Integer({
    minimum: 1,
    maximum: 6,
    ...about('Map depth', 6, 'How many rooms out the map shows.'),
  }),
  mapSize: choice(['small', 'medium', 'large'], about('Map size', 'medium', 'How large the map is.')),
  visited: Type.Boolean(about('Visited rooms', false, 'Marks on the map the rooms that have been entered.')),
  hotCold: Type.Boolean(about('Hot and cold', false, 'Shows on the map how near each room is to a target.')),
  arrows: Type.Boolean(about('Arrows', true, 'Points to targets that lie beyond the map.')),
  nextStep: Type.Boolean(about('Next step', false, 'Shows the next step of the shortest walk.')),
  beacon: Type.Boolean(
    about('Beacon', false, 'A light in the world, in the direction of the nearest target.'),
  ),
  showObjects: Type.Boolean(
    about('Show objects', true, 'The HUD shows the keys and flags held, out of those needed.'),
  ),
  showClock: Type.Boolean(about('Show clock', true, 'The HUD shows the time, or the time left.')),
  showSteps: Type.Boolean(about('Show steps', false, 'The HUD shows the steps taken.')),
  showRooms: Type.Boolean(about('Show rooms', false, 'The HUD shows how many rooms have been visited.')),
  sound: Type.Boolean(about('Sound', true, 'Sounds that confirm each act. Warnings always sound.')),
  language: choice(['en', 'nl'], about('Language', 'en', 'English or Dutch.')),
});

export const someSettingsSchema = Type.Partial(settingsSchema);

export type Settings = Static<typeof settingsSchema>;
export type SettingName = keyof Settings;

export const SETTING_NAMES = Object.keys(settingsSchema.properties) as SettingName[];

export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, settingsSchema.properties[name].default]),
) as Settings;
