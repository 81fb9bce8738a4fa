import { closest } from 'fastest-levenshtein';
import type { Node } from 'jsonc-parser';
import { quote } from '../input-error';
import { FieldFault, type FieldPath } from './fault';

const LONGEST_WORD = 100;

/** As much of JSON Schema as it takes to find the words that a place in a document allows. */
export interface Outline {
  type?: string;
  const?: unknown;
  anyOf?: Outline[];
  items?: Outline;
  properties?: Record<string, Outline>;
  patternProperties?: Record<string, Outline>;
}

export function alternatives(outline: Outline): Outline[] {
  return outline.anyOf?.flatMap(alternatives) ?? [outline];
}

export function nearestWord(text: string, words: readonly string[]): string {
  const folded = words.map((word) => word.toLowerCase());
  return words[folded.indexOf(closest(text.slice(0, LONGEST_WORD).toLowerCase(), folded))];
}

/** Spells the tree's field names and fixed words as the schema does. Refuses unknown and repeated fields. */
export function respell(node: Node, schema: Outline, path: FieldPath = []): void {
  const fitting = alternatives(schema).filter(({ type }) => type === node.type);
  if (fitting.length === 0) return;
  if (node.type === 'string') {
    const words = fitting.flatMap((option) => (typeof option.const === 'string' ? [option.const] : []));
    rewrite(node, sameWord(node.value as string, words));
  } else if (node.type === 'array') {
    node.children?.forEach((item, index) => respell(item, fitting[0].items ?? {}, [...path, index]));
  } else if (node.type === 'object') {
    respellFields(node, fitting[0], path);
  }
}

function respellFields(node: Node, { properties, patternProperties = {} }: Outline, path: FieldPath): void {
  const seen = new Set<string>();
  for (const { children: [key, value] = [] } of node.children ?? []) {
    const written = key.value as string;
    const name = properties ? sameWord(written, Object.keys(properties)) : written;
    if (name === undefined) {
      const nearest = nearestWord(written, Object.keys(properties ?? {}));
      throw new FieldFault(
        path,
        `there is no field ${quote(written)}; did you mean "${nearest}"?`,
        key.offset,
      );
    }
    if (seen.has(name)) throw new FieldFault(path, `${quote(name)} is written twice`, key.offset);
    seen.add(name);
    rewrite(key, name);
    respell(value, properties?.[name] ?? Object.values(patternProperties)[0], [...path, name]);
  }
}

function sameWord(text: string, words: readonly string[]): string | undefined {
  const folded = text.trim().toLowerCase();
  return words.find((word) => word.toLowerCase() === folded);
}

function rewrite(node: Node, value: string | undefined): void {
  if (value !== undefined) Object.assign(node, { value });
}
