import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FieldFault } from '../shared/document/fault';
import { suggest } from '../shared/document/spelling';
import { quote } from '../shared/input-error';
import { planSchema, type Plan } from '../shared/run/plan';
import { TEXTS } from '../shared/texts/texts';
import { readJson } from './json-file';

const MOST_LINES = 2;

export function checkTexts(texts: Plan['texts']): Plan['texts'] {
  for (const [key, text] of Object.entries(texts)) {
    if (!Object.hasOwn(TEXTS, key))
      throw new FieldFault([key], `there is no text ${quote(key)}${suggest(key, Object.keys(TEXTS))}`);
    if (text.split('\n').length > MOST_LINES)
      throw new FieldFault([key], `the text ${quote(key)} has more than ${MOST_LINES} lines`);
  }
  return texts;
}

/** The lab's own words for participants, if it has any. */
export async function readTexts(data: string): Promise<Plan['texts']> {
  const path = join(data, 'texts.json');
  return existsSync(path) ? readJson(path, planSchema.properties.texts, checkTexts) : {};
}
