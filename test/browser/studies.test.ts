import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTables } from '../../main/export/dataset';
import { openConsole } from '../support/console-page';
import { eventually } from '../support/host';
import { useLab } from '../support/lab';

const lab = useLab();
const ownPath = (fileName = '') => join(lab.host.data, 'studies', fileName);
const saved = (fileName) => JSON.parse(readFileSync(ownPath(fileName), 'utf8'));

async function openStudies() {
  const { page, shoot } = await openConsole(lab);
  page.on('dialog', (dialog) => dialog.accept());
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  await button('Studies').click();
  return {
    page,
    button,
    group: (name, within = page) => within.getByRole('group', { name, exact: true }),
    field: (name, within = page) => within.getByLabel(name, { exact: true }).locator('visible=true').first(),
    choose: (name) => page.getByRole('radio', { name }).check(),
    says: (text) => page.getByRole('region', { name: 'Order' }).getByText(text).first().waitFor(),
    look: (name) => shoot(`studies-${name}`, { large: true }),
  };
}

test('a researcher builds a counterbalanced study in forms', async () => {
  const { page, button, group, field, choose, says, look } = await openStudies();
  await button('New study').click();
  await says('Ready to run: one condition, 3 trials.');
  await field('Name').fill('../<b>Marks</b>');

  await choose('Conditions');
  await button('Add Factors').click();
  await button('Add factor').click();
  await field('Name', group('Factor 1')).fill('steps');
  await field('Varies').selectOption('Within');
  await field('Name', group('Value 1')).fill('plain');
  await field('Name', group('Value 2')).fill('marked');
  await button('Add Settings', group('Value 2')).click();
  await field('Visited rooms', group('Value 2')).selectOption('On');
  await choose('Blocks');
  await says('the tables have a column "steps" already');
  await button('Show').click();
  await eventually(() => page.evaluate(() => document.activeElement.getAttribute('aria-invalid') === 'true'));
  await look('fault');
  await field('Name', group('Factor 1')).fill('marks');
  await says('2 conditions within participants, 4 trials, balanced after every 2 participants');

  await choose('Blocks');
  await group('Block 2').getByRole('button').first().click();
  await group('Trials', group('Block 2')).getByRole('button').first().click();
  await group('Trial 1').getByRole('button').first().click();
  await field('Matched').selectOption('On');
  await button('Add trial').click();
  await field('Kind', group('Trial 2')).selectOption('Break');
  await field('Left out of', group('Trial 2')).selectOption('Last round');
  await says('5 trials, balanced after every 4 participants');
  await look('blocks');
  await button('Remove Trial 2').click();
  await says('4 trials');
  await page.keyboard.press('Control+z');
  await says('5 trials');

  await page.reload();
  await button('Studies').click();
  await says('5 trials');
  await button('Save…').click();
  await page.keyboard.press('Enter');
  await page.getByText('Saved as b-marks-b.json').waitFor();
  expect(saved('b-marks-b.json')).toMatchObject({
    name: '../<b>Marks</b>',
    factors: [
      { name: 'marks', varies: 'within', values: [{ name: 'plain' }, { settings: { visited: true } }] },
    ],
    blocks: [{}, { trials: [{ matched: true }, { kind: 'break', skipIn: 'lastRound' }] }],
  });
  await button('← Studies').click();
  await page.getByRole('heading', { name: '../<b>Marks</b>' }).waitFor();

  await button('Simulate…').click();
  await field('How many').fill('1');
  await button('Simulate').click();
  await page.getByText('Saved 1 simulated run.').waitFor();
  await look('simulated');
  const { tables } = await readTables({ data: [lab.host.data], includePilot: true }, ['trials']);
  expect(tables.trials).toHaveLength(5);
});

test('a shipped study is previewed and duplicated, and no file is replaced unasked', async () => {
  writeFileSync(ownPath('mine.json'), '{ "name": "Mine" }');
  writeFileSync(ownPath('a-level.json'), '{ "rooms": {} }');
  const { page, button, field, choose, says, look } = await openStudies();
  await page
    .getByRole('alert')
    .getByText(/mine\.json:1:1: the field "blocks" is missing/)
    .waitFor();
  await choose('Pointing home');
  const row = page.getByRole('table', { name: 'Assignment list' }).getByRole('row').nth(2);
  await button('Next slot').click();
  await says(await row.getByRole('cell').last().textContent());
  await look('library');

  await button('Duplicate').click();
  await says('Ready to run');
  await look('editor');
  await choose('Shared trials');
  await page.getByRole('button', { name: /^Shared trial 1/ }).click();
  await page.getByRole('button', { name: /^Options/ }).click();
  await look('options');
  await choose('Settings');
  expect(await field('Arrows').locator(':checked').textContent()).toBe('Default (off)');
  await page.getByRole('radio', { name: 'Study', exact: true }).check();
  await button('Save…').click();
  await field('File name').fill('MINE');
  await page.keyboard.press('Enter');
  await page.getByText('is already there').waitFor();
  expect(saved('mine.json')).toEqual({ name: 'Mine' });
  await field('File name').fill('copy');
  await page.keyboard.press('Enter');
  await page.getByText('Saved as copy.json').waitFor();
  expect(saved('copy.json').blocks).toEqual(
    JSON.parse(readFileSync('studies/pointing-home.json', 'utf8')).blocks,
  );

  writeFileSync(ownPath('copy.json'), '{ "name": "Edited elsewhere" }');
  await field('Cell size (m)').fill('0,8');
  await page.keyboard.press('Control+s');
  await page.getByText('has changed on disk').waitFor();
  expect(saved('copy.json')).toEqual({ name: 'Edited elsewhere' });
  await button('Replace it').click();
  await eventually(() => saved('copy.json').cellSize === 0.8);
  expect(readdirSync(ownPath())).toEqual(['a-level.json', 'copy.json', 'mine.json']);

  await button('← Studies').click();
  await page.getByRole('heading', { name: /\(copy\)/ }).waitFor();
  await button('Delete…').click();
  await button('Delete').click();
  await page.getByRole('radio', { name: /copy\.json/ }).waitFor({ state: 'detached' });
  expect(saved(join('deleted', readdirSync(ownPath('deleted'))[0], 'copy.json')).cellSize).toBe(0.8);
});
