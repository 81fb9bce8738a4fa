import { readFileSync } from 'node:fs';
import { journalEventSchema, MOTION_FIELDS } from '../../shared/run/records';
import { EVENTS } from '../../shared/tables/events';
import { MOTION } from '../../shared/tables/motion';
import { TRIALS } from '../../shared/tables/trials';
import { tallySchema } from '../../shared/trial/events';
import { expectGeneratedSection, markdownTable } from '../support/generated';

const PAGE = 'docs/data.md';

test('the data dictionary is up to date', async () => {
  const sections = [TRIALS, EVENTS, MOTION].map(({ name, columns }) => {
    const rows = columns.map((column) => [`\`${column.name}\``, column.unit, column.description]);
    return `### \`${name}.csv\`\n\n${markdownTable([['Column', 'Unit', 'Meaning'], ...rows])}`;
  });
  await expectGeneratedSection(PAGE, 'dictionary', sections.join('\n\n'));
});

test("every event, measure and motion field of a journal is in the journal's description", () => {
  const [description] = readFileSync(PAGE, 'utf8').split('<!-- dictionary -->');
  const types = journalEventSchema.anyOf.map(({ properties }) => properties.type.const);
  const names = [...types, ...Object.keys(tallySchema.properties), ...MOTION_FIELDS];
  expect(names.filter((name) => !description.includes(`\`${name}\``))).toEqual([]);
});
