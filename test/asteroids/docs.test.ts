import { fieldsOf } from '../../shared/document/outline';
import { kindOf } from '../../shared/kinds/kinds';
import { fieldTable } from '../support/field-table';
import { expectGeneratedSection } from '../support/generated';

test.each([
  ['top_down', 'docs/top-down.md'],
  ['asteroids', 'docs/asteroids.md'],
])('the options of %s in its manual follow from the schema', async (kind, path) => {
  await expectGeneratedSection(path, 'options', fieldTable([...fieldsOf(kindOf(kind).options)]));
});
