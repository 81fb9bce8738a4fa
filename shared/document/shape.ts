import type { Static, TSchema } from '@sinclair/typebox';
import Ajv, { type ErrorObject } from 'ajv';
import { quote } from '../input-error';
import { FieldFault, type FieldPath } from './fault';
import { alternatives, nearestWord, type Outline } from './spelling';

// The schemas are our own, and checking them on every start would slow the command line.
const ajv = new Ajv({ verbose: true, validateSchema: false, meta: false, code: { optimize: false } });

const TYPE_NAMES: Record<string, string | undefined> = {
  string: 'text in quotes',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'fields in { }',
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

function causeOf({ keyword, params, data, parentSchema, message }: ErrorObject): string {
  const limit = String(params.limit);
  switch (keyword) {
    case 'required':
      return `the field "${String(params.missingProperty)}" is missing`;
    case 'maximum':
      return `${String(data)} is past the limit of ${limit}`;
    case 'minimum':
      return `${String(data)} is below the limit of ${limit}`;
    case 'exclusiveMinimum':
      return `must be more than ${limit}`;
    case 'maxItems':
    case 'maxProperties':
      return `has ${Object.keys(data as object).length} entries; the limit is ${limit}`;
    case 'minItems':
      return `needs at least ${limit} ${limit === '1' ? 'entry' : 'entries'}`;
    case 'maxLength':
      return `is longer than the limit of ${limit} letters`;
    case 'minLength':
      return 'is empty';
    case 'anyOf':
    case 'const':
    case 'type':
      return describeMismatch(alternatives(parentSchema as Outline), data);
    default:
      return message ?? 'is not allowed';
  }
}

function describeMismatch(options: readonly Outline[], data: unknown): string {
  const allowed = options.map((option) =>
    option.const === undefined ? TYPE_NAMES[option.type ?? ''] : JSON.stringify(option.const),
  );
  const expected = `must be ${allowed.join(', ').replace(/, (?!.*, )/, ' or ')}`;
  if (typeof data !== 'string') return expected;
  const words = options.flatMap((option) => (typeof option.const === 'string' ? [option.const] : []));
  const hint = words.length > 0 ? `; did you mean "${nearestWord(data, words)}"?` : '';
  return `${expected}, not ${quote(data)}${hint}`;
}
