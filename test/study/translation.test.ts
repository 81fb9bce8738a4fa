import { readFileSync } from 'node:fs';
import { judgeStudy } from '../../main/studies/verdict';
import { factor, load, plan, SHIPPED, shippedPath, studyOf } from './studies';

const asking = {
  kind: 'questionnaire',
  options: {
    name: 'screen',
    where: 'screen',
    heading: 'Hello',
    items: [{ name: 'a', text: 'Where?', choices: ['screen', 'hand'] }],
  },
};
const translations = Object.entries({ screen: 'scherm', 'Where?': 'Waar?', Hello: 'Hallo' }).map(
  ([en, nl]) => ({ en, nl }),
);
const warningsOf = async (study) => (await judgeStudy(load(study))).summary.warnings;

test('only what a participant reads is translated, and only in Dutch', async () => {
  const factors = [factor('tongue', 'within', 'en', { name: 'nl', settings: { language: 'nl' } })];
  const study = studyOf([asking], { factors, conditionOrder: 'fixed', translations }, { perCondition: true });
  const [english, dutch] = (await plan(study)).trials.map(({ options }) => options);
  expect(english).toMatchObject(asking.options);
  expect(dutch).toMatchObject({
    name: 'screen',
    where: 'screen',
    heading: 'Hallo',
    items: [{ text: 'Waar?', choices: ['scherm', 'hand'] }],
  });
  expect(await warningsOf(study)).toEqual(['These have no Dutch translation: "hand".']);
});

test.each([
  [[...translations, translations[0]], 'translations[3].en: "screen" is translated twice'],
  [[{ en: 'Hello', nl: 'o'.repeat(81) }], 'translations[0].nl: is longer than the limit of 80 letters'],
])('a faulty translation is refused (%#)', async (list, words) => {
  await expect(load(studyOf([asking], { translations: list }))).rejects.toThrow(words);
});

test.each(SHIPPED)('%s is wholly Dutch once its language is', async (name) => {
  const study = JSON.parse(readFileSync(shippedPath(name), 'utf8'));
  const dutch = { ...study, settings: { ...study.settings, language: 'nl' } };
  expect(await warningsOf(dutch)).toEqual([]);
  expect((await plan(dutch)).trials[0].options.heading).toBe('Welkom');
});
