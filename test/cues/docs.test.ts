import { alternatives } from '../../shared/document/outline';
import { settingsSchema } from '../../shared/settings/settings';
import { expectGeneratedSection, markdownTable } from '../support/generated';

const code = (value) => `\`${JSON.stringify(value)}\``;

function describeValues(schema) {
  if (schema.type === 'boolean') return '`true`, `false`';
  if (schema.type === 'integer') return `${schema.minimum} to ${schema.maximum}`;
  return alternatives(schema)
    .map((choice) => code(choice.const))
    .join(', ');
}

test('the table of settings follows from the schema', async () => {
  const rows = Object.entries(settingsSchema.properties).map(([name, schema]) => [
    `\`${name}\``,
    describeValues(schema),
    code(schema.default),
    schema.description,
  ]);
  await expectGeneratedSection(
    'docs/settings.md',
    'settings',
    markdownTable([['Setting', 'Values', 'Default', 'Meaning'], ...rows]),
  );
});
