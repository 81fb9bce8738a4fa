import { optionsOf } from '../../renderer/participant/menu/setting-options';
import { DEFAULT_SETTINGS, SETTING_NAMES } from '../../shared/settings/settings';
import { makeSay, TEXTS } from '../../shared/texts/texts';
import { TUTORIAL_TEXTS } from '../../shared/texts/tutorial-texts';

const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test('both languages of every text have the same placeholders, and two lines at most', () => {
  for (const [key, { en, nl }] of Object.entries(TEXTS)) {
    expect([key, placeholders(nl)]).toEqual([key, placeholders(en)]);
    for (const text of [en, nl]) expect(text).toMatch(/^.+(\n.+)?$/);
  }
});

test("a lesson's lines are short enough to read at a glance", () => {
  const lines = Object.values(TUTORIAL_TEXTS).flatMap(({ en, nl }) => `${en}\n${nl}`.split('\n'));
  expect(lines.filter((line) => line.length > 42)).toEqual([]);
});

test.each(['en', 'nl'])('every setting and each of its options has its own words in %s', (language) => {
  const say = makeSay(() => language);
  for (const name of SETTING_NAMES) {
    const options = optionsOf(name, say);
    expect(say(`setting_${name}`)).not.toBe('');
    expect(options.map(({ value }) => value)).toContain(DEFAULT_SETTINGS[name]);
    expect(new Set(options.map(({ text }) => text)).size).toBe(options.length);
  }
  expect(optionsOf('mapDepth', say).map(({ value }) => value)).toEqual([1, 2, 3, 4, 5, 6]);
});
