import type { FieldPath } from '../../../shared/document/fault';

/** The part of JSON Schema that a form reads. */
export interface Shape {
  readonly type?: string;
  readonly title?: string;
  readonly description?: string;
  readonly const?: unknown;
  readonly default?: unknown;
  readonly examples?: readonly unknown[];
  readonly anyOf?: readonly Shape[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly patternProperties?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly maxProperties?: number;
  readonly maxLength?: number;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
}

type Fields = Readonly<Record<string, unknown>>;

const TYPE_NAMES: Record<string, string | undefined> = {
  string: 'Text',
  integer: 'A whole number',
  number: 'A number',
  boolean: 'On or off',
  array: 'A list',
  object: 'In detail',
};

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `timeLimit` and `time_limit` as `Time limit`. */
export function inWords(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/_/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function describeValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function optionsOf(shape: Shape): Shape[] {
  return shape.anyOf?.flatMap(optionsOf) ?? [shape];
}

/** The fields that say which of a union's objects this is. */
function tagsOf({ properties = {}, required }: Shape): [string, Shape][] {
  return Object.entries(properties).filter(([name, field]) => 'const' in field && required?.includes(name));
}

export function nameOfOption(option: Shape): string {
  const fixed = 'const' in option ? option : tagsOf(option).at(0)?.[1];
  return (
    option.title ?? (fixed ? inWords(describeValue(fixed.const)) : (TYPE_NAMES[option.type ?? ''] ?? ''))
  );
}

/** Which option the value is meant to be, even if it is not yet a valid one; or -1. */
export function optionFor(options: readonly Shape[], value: unknown): number {
  const scores = options.map((option) => {
    if ('const' in option) return option.const === value ? Infinity : 0;
    if (Array.isArray(value)) return Number(option.type === 'array');
    if (!isFields(value)) return Number(option.type?.replace('integer', 'number') === typeof value);
    if (option.type !== 'object' || tagsOf(option).some(([name, tag]) => value[name] !== tag.const)) return 0;
    const known = Object.keys(value).filter((name) => Object.hasOwn(option.properties ?? {}, name));
    return 1 + known.length;
  });
  const best = Math.max(...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** The least that a new field holds. An object keeps those of `old`'s fields that it also has. */
export function blankOf(shape: Shape, old?: unknown): unknown {
  if ('const' in shape) return shape.const;
  if (shape.default !== undefined) return structuredClone(shape.default);
  if (shape.anyOf) return blankOf(shape.anyOf[0]);
  if (shape.type === 'string') return '';
  if (shape.type === 'boolean') return false;
  if (shape.type === 'array')
    return Array.from({ length: shape.minItems ?? 0 }, () => blankOf(shape.items ?? {}));
  if (shape.type !== 'object') return shape.minimum ?? (shape.exclusiveMinimum ?? 0) + 1;
  const example = shape.examples?.find(isFields);
  return Object.fromEntries(
    Object.entries(shape.properties ?? {}).flatMap(([name, field]) => {
      if (isFields(old) && Object.hasOwn(old, name) && optionFor(optionsOf(field), old[name]) >= 0)
        return [[name, old[name]]];
      return shape.required?.includes(name) ? [[name, example?.[name] ?? blankOf(field)]] : [];
    }),
  );
}

export function isWithin(outer: FieldPath, inner: FieldPath): boolean {
  return outer.every((step, index) => step === inner[index]);
}
