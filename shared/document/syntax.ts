import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { quote } from '../input-error';
import { FieldFault } from './fault';

/** No schema goes near this depth, and everything that walks the tree may then recurse freely. */
const DEEPEST_NESTING = 100;

const NUMBER_FORM = 'write a number as 60 or 0.5, with no unit, comma or leading zero';

const CAUSES: Record<string, string | undefined> = {
  CommaExpected: 'a comma is missing before this',
  ColonExpected: 'a colon is missing before this',
  ValueExpected: 'a value is missing here',
  PropertyNameExpected: 'a name in double quotes is missing here',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfNumber: NUMBER_FORM,
  InvalidNumberFormat: NUMBER_FORM,
  InvalidEscapeCharacter: 'this text has a lone backslash; write it as \\\\',
  InvalidUnicode: 'this text has a lone backslash; write it as \\\\',
  InvalidCharacter: 'this text holds a tab or another control character; use a space',
};

/** JSON with comments and trailing commas. Throws a `FieldFault` for the first slip. */
export function parseJson(text: string): Node {
  const errors: ParseError[] = [];
  const tooDeep = new FieldFault([], 'its brackets are nested too deeply', 0);
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (error) {
    throw error instanceof RangeError ? tooDeep : error;
  }
  if (errors.length > 0) throw new FieldFault([], causeOf(errors[0], text), errors[0].offset);
  if (!tree) throw new FieldFault([], 'the file is empty', 0);
  if (isDeeperThan(DEEPEST_NESTING, tree)) throw tooDeep;
  return tree;
}

function isDeeperThan(levels: number, node: Node): boolean {
  return levels < 0 || (node.children?.some((child) => isDeeperThan(levels - 1, child)) ?? false);
}

function causeOf({ error, offset, length }: ParseError, text: string): string {
  const token = text.slice(offset, offset + length);
  // The parser reads 060, 60s and 0,5 as a number and then something else.
  const breaksNumber = /\d,?$/.test(text.slice(Math.max(offset - 2, 0), offset)) && /^\w/.test(token);
  if (breaksNumber || /^([.+]\d|NaN$|Infinity$)/.test(token)) return NUMBER_FORM;
  return CAUSES[printParseErrorCode(error)] ?? describeStray(token);
}

function describeStray(token: string): string {
  if (/^[\p{Z}\p{C}]/u.test(token)) {
    const code = token.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `there is an invisible character here, U+${code}; delete it`;
  }
  if (token.startsWith('```')) return 'delete the lines of ``` round the JSON';
  if (token.startsWith('#')) return 'a comment starts with //, not #';
  if (/^['‘’“”„«]/.test(token)) return `text needs straight double quotes ("), not ${token[0]}`;
  if (/^(true|false)$/i.test(token)) return `JSON writes this in small letters, as ${token.toLowerCase()}`;
  if (/^\p{L}/u.test(token)) return `text needs double quotes round it, as in ${quote(token)}`;
  return `${quote(token)} does not belong here in JSON`;
}
