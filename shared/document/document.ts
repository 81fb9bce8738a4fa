import type { Static, TSchema } from '@sinclair/typebox';
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { InputError, quote } from '../input-error';
import { FieldFault, type FieldPath } from './fault';
import { checkShape } from './shape';
import { respell } from './spelling';
import { parseJson } from './syntax';

/**
 * Reads JSON as people write it (comments, trailing commas, either letter case), checks it against the
 * schema, and hands it to `interpret`. Any fault names the file, the line and column, the field and the cause.
 */
export function readDocument<Schema extends TSchema, Result>(
  saved: string,
  fileName: string,
  schema: Schema,
  interpret: (value: Static<Schema>) => Result,
): Result {
  const text = saved.replace(/^\uFEFF+/, '');
  let tree: Node | undefined;
  try {
    tree = parseJson(text);
    respell(tree, schema);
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

function offsetOf(tree: Node | undefined, path: FieldPath): number {
  if (!tree) return 0;
  const node = findNodeAtLocation(tree, [...path]);
  if (!node) return offsetOf(tree, path.slice(0, -1));
  return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}

function describePath(path: FieldPath): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    return /^[a-z_$][\w$]{0,39}$/i.test(step) ? `.${step}` : `[${quote(step)}]`;
  });
  return steps.join('').replace(/^\./, '');
}
