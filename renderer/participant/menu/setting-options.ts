import { KindGuard } from '@sinclair/typebox';
import { settingsSchema, type SettingName, type Settings } from '../../../shared/settings/settings';
import type { Say, TextKey } from '../../../shared/texts/texts';
import { OFF_OR_ON } from './option-row';

/** Every value that the schema allows a setting, with its words. */
export function optionsOf(name: SettingName, say: Say): { value: Settings[SettingName]; text: string }[] {
  const schema = settingsSchema.properties[name];
  if (KindGuard.IsBoolean(schema)) return OFF_OR_ON.map(([text, value]) => ({ value, text: say(text) }));
  if (KindGuard.IsInteger(schema)) {
    const { minimum = 0, maximum = minimum } = schema;
    return Array.from({ length: maximum - minimum + 1 }, (_, index) => ({
      value: minimum + index,
      text: String(minimum + index),
    }));
  }
  return schema.anyOf.map(({ const: value }) => ({
    value,
    text: say(`setting_${name}_${value}` as TextKey),
  }));
}
