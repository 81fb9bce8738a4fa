import type { Static, TSchema } from '@sinclair/typebox';
import { Check } from '@sinclair/typebox/value';
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { InputError } from '../input-error';
import { describePath, FieldFault, type FieldPath } from './fault';
import { checkShape } from './shape';
import { respell } from './spelling';
import { parseJson } from './syntax';

/** A field's fault, with the file's name and the line and column in its message. */
export class DocumentFault extends InputError {
  constructor(
    place: string,
    readonly fault: FieldFault,
  ) {
    super([place, describePath(fault.path), fault.message].filter(Boolean).join(': '));
  }
}

/** JSON as people write it: with comments and trailing commas, and in either letter case. */
export class JsonDocument {
  private readonly text: string;
  private tree?: Node;

  constructor(
    saved: string,
    private readonly fileName: string,
  ) {
    // An accent can be saved in two ways that look alike, and a study is known by its name.
    this.text = saved.replace(/^\uFEFF+/, '').normalize();
  }

  read<Schema extends TSchema>(schema: Schema): Static<Schema> {
    const value = this.spelled([], schema);
    // Compiling the check that can explain a fault takes longer than all the rest of reading a study.
    if (!Check(schema, value)) checkShape(schema, value);
    return value;
  }

  /** The value at this path, spelled as the schema spells it, but not checked against it. */
  spelled(path: FieldPath, schema: TSchema): unknown {
    const node = findNodeAtLocation((this.tree ??= parseJson(this.text)), [...path]);
    if (!node) return undefined;
    respell(node, schema, path);
    return getNodeValue(node);
  }

  /** A `FieldFault` as a `DocumentFault`. Any other error is returned as it is. */
  place(error: unknown): unknown {
    if (!(error instanceof FieldFault)) return error;
    const before = this.text.slice(0, error.offset ?? offsetOf(this.tree, error.path)).split(/\r\n|\r|\n/);
    const place = `${this.fileName}:${before.length}:${before[before.length - 1].length + 1}`;
    return new DocumentFault(place, error);
  }
}

/** Checks the text against the schema, and hands it to `interpret`. Any fault is a `DocumentFault`. */
export function readDocument<Schema extends TSchema, Result>(
  saved: string,
  fileName: string,
  schema: Schema,
  interpret: (value: Static<Schema>) => Result,
): Result {
  const document = new JsonDocument(saved, fileName);
  try {
    return interpret(document.read(schema));
  } catch (error) {
    throw document.place(error);
  }
}

function offsetOf(tree: Node | undefined, path: FieldPath): number {
  if (!tree) return 0;
  const node = findNodeAtLocation(tree, [...path]);
  if (!node) return offsetOf(tree, path.slice(0, -1));
  return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}
