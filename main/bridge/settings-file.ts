import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { headsetSettingsSchema, type HeadsetSettings } from '../../shared/setup/headset-window';
import { readJson, writeJson } from '../json-file';

const settingsPath = (data: string): string => join(data, 'headset.json');

export async function readHeadsetSettings(data: string): Promise<HeadsetSettings> {
  const path = settingsPath(data);
  return existsSync(path) ? readJson(path, headsetSettingsSchema) : {};
}

export function saveHeadsetSettings(data: string, settings: HeadsetSettings): Promise<void> {
  return writeJson(settingsPath(data), settings);
}
