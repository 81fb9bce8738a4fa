/** As much of JSON Schema as it takes to say what a place in a document allows. */
export interface Outline {
  type?: string;
  const?: unknown;
  default?: unknown;
  description?: string;
  examples?: readonly unknown[];
  contentMediaType?: string;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  anyOf?: readonly Outline[];
  items?: Outline;
  required?: readonly string[];
  properties?: Record<string, Outline>;
  patternProperties?: Record<string, Outline>;
}

interface Field {
  readonly within: readonly string[];
  readonly name: string;
  readonly outline: Outline;
  readonly isRequired: boolean;
}

export function alternatives(outline: Outline): Outline[] {
  return outline.anyOf?.flatMap(alternatives) ?? [outline];
}

export function fixedWords(options: readonly Outline[]): string[] {
  return options.flatMap((option) => (typeof option.const === 'string' ? [option.const] : []));
}

/** Every field that the schema describes, each before those inside it. `*` stands for a name of the user's. */
export function* fieldsOf(schema: Outline, path: readonly string[] = []): Generator<Field> {
  for (const { properties = {}, patternProperties = {}, items, required = [] } of alternatives(schema)) {
    for (const [name, outline] of Object.entries(properties)) {
      yield { within: path, name, outline, isRequired: required.includes(name) };
      yield* fieldsOf(outline, [...path, name]);
    }
    for (const outline of Object.values(patternProperties)) yield* fieldsOf(outline, [...path, '*']);
    if (items) yield* fieldsOf(items, path);
  }
}

/** The schema as a file has to meet it: a field that has a default may be left out. */
export function asWritten<Schema extends Outline>(schema: Schema): Schema {
  const { properties, required, items, anyOf } = schema;
  return {
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(
        Object.entries(properties).map(([name, field]) => [name, asWritten(field)]),
      ),
      required: required?.filter((name) => properties[name].default === undefined),
    }),
    ...(items && { items: asWritten(items) }),
    ...(anyOf && { anyOf: anyOf.map(asWritten) }),
  };
}
