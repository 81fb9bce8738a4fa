import type { Static, TSchema } from '@sinclair/typebox';
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { InputError, quote } from '../input-error';
import { FieldFault, type FieldPath } from './fault';
import { checkShape } from './shape';
import { respell, type Outline } from './spelling';

const SYNTAX_CAUSES: Record<string, string | undefined> = {
  CommaExpected: 'a comma is missing before this',
  ColonExpected: 'a colon is missing before this',
  ValueExpected: 'a value is missing here',
  PropertyNameExpected: 'a name in double quotes is missing here',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end',
  InvalidSymbol: 'this is not JSON; text needs straight double quotes (") round it',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfComment: 'this comment is never closed',
};

/**
 * Reads JSON as people write it (comments, trailing commas, either letter case), checks it against the
 * schema, and hands it to `interpret`. Any fault names the file, the line and column, the field and the cause.
 */
export function readDocument<Schema extends TSchema, Result>(
  text: string,
  fileName: string,
  schema: Schema,
  interpret: (value: Static<Schema>) => Result,
): Result {
  let tree: Node | undefined;
  try {
    tree = parse(text);
    respell(tree, schema as Outline);
    const value: unknown = getNodeValue(tree);
    checkShape(schema, value);
    return interpret(value);
  } catch (error) {
    if (!(error instanceof FieldFault)) throw error;
    const before = text.slice(0, error.offset ?? offsetOf(tree, error.path)).split(/\r\n|\r|\n/);
    const place = `${fileName}:${before.length}:${before[before.length - 1].length + 1}`;
    throw new InputError([place, describePath(error.path), error.message].filter(Boolean).join(': '));
  }
}

function parse(text: string): Node {
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (error) {
    throw error instanceof RangeError ? new FieldFault([], 'its brackets are nested too deeply', 0) : error;
  }
  if (errors.length > 0) {
    const code = printParseErrorCode(errors[0].error);
    const cause = SYNTAX_CAUSES[code] ?? code.replace(/(?<!^)[A-Z]/g, ' $&').toLowerCase();
    throw new FieldFault([], cause, errors[0].offset);
  }
  if (!tree) throw new FieldFault([], 'the file is empty', 0);
  return tree;
}

function offsetOf(tree: Node | undefined, path: FieldPath): number {
  if (!tree) return 0;
  const node = findNodeAtLocation(tree, [...path]);
  if (!node) return offsetOf(tree, path.slice(0, -1));
  return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}

function describePath(path: FieldPath): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    return /^[\w$]{1,40}$/.test(step) ? `.${step}` : `[${quote(step)}]`;
  });
  return steps.join('').replace(/^\./, '');
}
