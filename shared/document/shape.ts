import type { Static, TSchema } from '@sinclair/typebox';
import Ajv, { type ErrorObject } from 'ajv';
import { quote } from '../input-error';
import { FieldFault, type FieldPath } from './fault';
import { alternatives, fixedWords, type Outline } from './outline';
import { suggest } from './spelling';

const ajv = new Ajv({
  verbose: true,
  // The schemas are our own, and checking them on every start would slow the command line.
  validateSchema: false,
  meta: false,
  code: { optimize: false },
  logger: false,
});
// An emoji counts as two letters, as it does in the pages, which would otherwise drop what the host had let in.
ajv.removeKeyword('maxLength').addKeyword({
  keyword: 'maxLength',
  type: 'string',
  errors: false,
  validate: (limit: number, text: string) => text.length <= limit,
});

const TYPE_NAMES: Record<string, string | undefined> = {
  string: 'text in quotes',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'a set of fields in { }',
};

/** Throws a `FieldFault` for the most telling way in which the value fails the schema. */
export function checkShape<Schema extends TSchema>(
  schema: Schema,
  value: unknown,
): asserts value is Static<Schema> {
  const validate = ajv.compile(schema);
  if (validate(value)) return;
  const errors = validate.errors ?? [];
  // Each alternative that failed reports its own errors. The one that got deepest is the one that was meant.
  const weight = ({ instancePath, keyword }: ErrorObject): number =>
    3 * instancePath.split('/').length +
    (keyword === 'type' || keyword === 'const' ? 0 : keyword === 'anyOf' ? 1 : 2);
  const error = errors.reduce((best, next) => (weight(next) >= weight(best) ? next : best));
  throw new FieldFault(pathOf(error, value), causeOf(error));
}

function pathOf(error: ErrorObject, root: unknown): FieldPath {
  let parent = root;
  return error.instancePath
    .split('/')
    .slice(1)
    .map((escaped) => {
      const name = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
      const step = Array.isArray(parent) ? Number(name) : name;
      parent = (parent as Record<string, unknown>)[name];
      return step;
    });
}

function causeOf({ keyword, params, data, schema, parentSchema, message }: ErrorObject): string {
  const outline = parentSchema as Outline;
  const limit = String(schema);
  // A number out of range is most often in the wrong unit, which the description gives.
  const meaning = outline.description ? `. ${outline.description}` : '';
  switch (keyword) {
    case 'required':
      return `the field "${String(params.missingProperty)}" is missing`;
    case 'maximum':
      return `${String(data)} is past the limit of ${limit}${meaning}`;
    case 'minimum':
      return `${String(data)} is below the limit of ${limit}${meaning}`;
    case 'exclusiveMinimum':
      return `must be more than ${limit}${meaning}`;
    case 'maxItems':
    case 'maxProperties':
    case 'minItems':
      return describeCount(outline, Object.keys(data as object).length, Number(limit));
    case 'uniqueItems':
      return `lists ${JSON.stringify((data as unknown[])[Number(params.i)])} twice`;
    case 'maxLength':
      return `is longer than the limit of ${limit} letters`;
    case 'minLength':
    case 'pattern':
      return String(data).trim() === '' ? 'is empty' : `${quote(String(data))} is not allowed${meaning}`;
    case 'anyOf':
    case 'const':
    case 'type':
      return describeMismatch(outline, data);
    default:
      return message ?? 'is not allowed';
  }
}

function describeCount(outline: Outline, count: number, limit: number): string {
  const entries = `${limit} ${limit === 1 ? 'entry' : 'entries'}`;
  if (outline.minItems === limit && outline.maxItems === limit) {
    return `needs exactly ${entries}, not ${count}${exampleOf(outline)}`;
  }
  return count < limit ? `needs at least ${entries}` : `has ${count} entries; the limit is ${limit}`;
}

function describeMismatch(outline: Outline, data: unknown): string {
  const options = alternatives(outline);
  const allowed = options.map((option) =>
    option.const === undefined ? TYPE_NAMES[option.type ?? ''] : JSON.stringify(option.const),
  );
  const expected = `must be ${allowed.join(', ').replace(/, (?!.*, )/, ' or ')}`;
  if (typeof data === 'object' && data !== null) return expected + exampleOf(outline);
  if (typeof data !== 'string') return `${expected}, not ${String(data)}${exampleOf(outline)}`;
  const wantsNumber = options.some(({ type }) => type === 'number' || type === 'integer');
  const hint =
    wantsNumber && /^[\d.]+$/.test(data) ? '; leave out the quotes' : suggest(data, fixedWords(options));
  return `${expected}, not ${quote(data)}${hint || exampleOf(outline)}`;
}

function exampleOf({ examples }: Outline): string {
  return examples ? `; for example ${JSON.stringify(examples[0])}` : '';
}
