import { InputError } from '../input-error';

export type FieldPath = readonly (string | number)[];

/** What is wrong with one field of a file. The reader adds the file's name and the field's line. */
export class FieldFault extends InputError {
  constructor(
    readonly path: FieldPath,
    cause: string,
    /** Where in the text, when the path alone cannot say. */
    readonly offset?: number,
  ) {
    super(cause);
  }
}

/** Runs `read`, and blames the field for any fault that it finds in the input. */
export function blaming<Value>(path: FieldPath, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof FieldFault)
      ? new FieldFault(path, error.message)
      : error;
  }
}
