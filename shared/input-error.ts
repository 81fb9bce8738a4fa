/** A fault in something that a person typed or saved. Its message is shown to them as it is. */
export class InputError extends Error {}

const LONGEST_QUOTE = 40;

/** A user's text for a message: in quotes, on one line, and cut short if it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
