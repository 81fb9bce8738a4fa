import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { format, resolveConfig } from 'prettier';

/** Fails when the file does not hold this content. With `UPDATE_DOCS=1`, rewrites the file instead. */
export async function expectGenerated(path, content) {
  // Prettier has no parser for SVG.
  const expected =
    extname(path) === '.svg'
      ? content
      : await format(content, { ...(await resolveConfig(path)), filepath: path });
  if (process.env.UPDATE_DOCS === '1') writeFileSync(path, expected);
  try {
    expect(existsSync(path) ? readFileSync(path, 'utf8') : '').toBe(expected);
  } catch (error) {
    error.message = `${path} is stale. Run this test with UPDATE_DOCS=1 to rewrite it.\n\n${error.message}`;
    throw error;
  }
}

/** The same, for the part of a Markdown file between `<!-- marker -->` and `<!-- /marker -->`. */
export async function expectGeneratedSection(path, marker, content) {
  const text = readFileSync(path, 'utf8');
  const [opening, closing] = [`<!-- ${marker} -->`, `<!-- /${marker} -->`];
  const [start, end] = [text.indexOf(opening), text.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`${path} needs ${opening} and then ${closing}`);
  await expectGenerated(path, `${text.slice(0, start)}${opening}\n\n${content}\n\n${text.slice(end)}`);
}

/** A Markdown table. The first row holds the headings. */
export function markdownTable([headings, ...rows]) {
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}
