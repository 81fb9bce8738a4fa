import { FieldFault } from '../document/fault';
import type { Outline } from '../document/outline';
import { quote } from '../input-error';
import { kindOf, type KindName } from '../kinds/kinds';
import type { Use } from './check';
import type { Study } from './schema';

interface Worded<Options> {
  readonly kind: KindName;
  readonly options?: Options;
}

/** The options, with each text that a participant reads changed. They need not have the right shape. */
function reworded<Options>(
  { kind, options }: Worded<Options>,
  change: (text: string, field: Outline) => string,
): Options | undefined {
  const visit = (value: unknown, field: Outline = {}): unknown => {
    if (typeof value === 'string') return field.contentMediaType ? change(value, field) : value;
    if (Array.isArray(value)) return value.map((item) => visit(item, field.items));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, visit(inner, field.properties?.[name])]),
    );
  };
  return visit(options, kindOf(kind).options) as Options | undefined;
}

/** A study's own words in Dutch. */
export class Translations {
  private readonly places = new Map<string, number>();
  private readonly list: NonNullable<Study['translations']>;

  /** Throws a `FieldFault` if a text is translated twice. */
  constructor({ translations = [] }: Study) {
    this.list = translations;
    translations.forEach(({ en }, index) => {
      if (this.places.has(en.trim()))
        throw new FieldFault(['translations', index, 'en'], `${quote(en)} is translated twice`);
      this.places.set(en.trim(), index);
    });
  }

  /** A text with no translation stays. Throws a `FieldFault` if one is too long for its field. */
  inDutch<Options>(trial: Worded<Options>): Options | undefined {
    return reworded(trial, (text, { maxLength = Infinity }) => {
      const index = this.places.get(text.trim());
      if (index === undefined) return text;
      if (this.list[index].nl.length <= maxLength) return this.list[index].nl;
      throw new FieldFault(['translations', index, 'nl'], `is longer than the limit of ${maxLength} letters`);
    });
  }

  /** A study with no translations at all may well be written in Dutch. */
  doubts(study: Study, uses: readonly Use[]): string[] {
    if (this.list.length === 0) return [];
    const missing = new Set<string>();
    for (const { block, entry, conditions } of uses) {
      const isDutch = conditions.some(
        ({ settings }) =>
          ({ ...study.settings, ...settings, ...block.settings, ...entry.settings }).language === 'nl',
      );
      if (!isDutch) continue;
      reworded(entry, (text) => {
        if (!this.places.has(text.trim())) missing.add(text);
        return text;
      });
    }
    return [
      ...(missing.size > 0
        ? [`These have no Dutch translation: ${[...missing].slice(0, 10).map(quote).join(', ')}.`]
        : []),
      ...(study.unlocked?.includes('language')
        ? ["The study's own words do not follow a participant's choice of language."]
        : []),
    ];
  }
}
