import { KindGuard, type TSchema } from '@sinclair/typebox';
import { SETTING_NAMES, settingsSchema, type SettingName, type Settings } from '../settings/settings';
import { column, type Column } from './column';

/** The settings of `after` that differ from those `before`, which is all of them if there were none. */
export function changesBetween(before: Settings | undefined, after: Settings): Partial<Settings> {
  return Object.fromEntries(
    SETTING_NAMES.filter((name) => before?.[name] !== after[name]).map((name) => [name, after[name]]),
  );
}

function columnNameOf(name: string): string {
  return name.replace(/[A-Z]/g, '_$&').toLowerCase();
}

/** `map=off map_turns=false`. */
export function listSettings(settings: Partial<Settings>): string {
  return Object.entries(settings)
    .map(([name, value]) => `${columnNameOf(name)}=${value}`)
    .join(' ');
}

/** Every value that the setting can have. */
export function optionsOf(name: SettingName): Settings[SettingName][] {
  const schema: TSchema = settingsSchema.properties[name];
  if (KindGuard.IsUnion(schema)) return schema.anyOf.map((word) => word.const as Settings[SettingName]);
  if (!KindGuard.IsInteger(schema)) return [true, false];
  const { minimum = 0, maximum = 0 } = schema;
  return Array.from({ length: maximum - minimum + 1 }, (_, index) => minimum + index);
}

function describe(name: SettingName): string {
  const { title, description } = settingsSchema.properties[name];
  const values = optionsOf(name).map((option) => `\`${option}\``);
  return `${title}, when the trial began: ${values.join(', ')}. ${description}`;
}

export const SETTING_COLUMNS: Column<{ settings?: Settings }>[] = SETTING_NAMES.map((name) =>
  column(`setting_${columnNameOf(name)}`, '', describe(name), (row) => row.settings?.[name]),
);
