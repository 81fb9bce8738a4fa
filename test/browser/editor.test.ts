import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openConsole } from '../support/console-page';
import { eventually, runFolders } from '../support/host';
import { useLab } from '../support/lab';

const lab = useLab();
const pathOf = (fileName) => join(lab.host.data, 'levels', fileName);
const onDisk = (fileName) => JSON.parse(readFileSync(pathOf(fileName), 'utf8'));

async function openLevels() {
  const { page, sees, openWith, shoot } = await openConsole(lab);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const press = (name) =>
    page.getByRole('button', { name, exact: true }).filter({ visible: true }).last().click();
  const map = page.getByRole('application');
  /** Where the map shows this room's name. */
  const pointOf = async (name) => {
    const { x, y, width, height } = await map.getByText(name, { exact: true }).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await press('Levels');
  return {
    page,
    map,
    press,
    pointOf,
    choose: (name) => page.getByRole('radio', { name }).check(),
    field: (name) => page.getByLabel(name, { exact: true }).filter({ visible: true }),
    sees,
    openWith,
    clickRoom: async (name) => page.mouse.click(...(await pointOf(name))),
    async keys(keys) {
      for (const key of keys.split(' ')) await map.press(key);
    },
    shoot: (name) => shoot(`levels-${name}`),
  };
}

test('a level is built, survives a reload, is test-played, and is saved without replacing anything', async () => {
  writeFileSync(pathOf('mine.json'), '{"rooms": {"N": "flag"}}');
  const { page, press, choose, field, sees, clickRoom, pointOf, keys, shoot, openWith } = await openLevels();
  await press('Hyperbolic');
  await choose('Key');
  await clickRoom('Nl');
  await sees('this key has no chest');
  await keys('Home c Enter k ArrowDown ArrowRight Enter');
  await sees('Shortest walk: 8 steps, proven');
  await keys('Home w Shift+ArrowUp');
  await page.getByText('walk: 8 steps').waitFor({ state: 'hidden' });
  await shoot('editor');
  await keys('Control+z');
  await sees('Shortest walk: 8 steps');

  const [from, to] = [await pointOf('E'), await pointOf('W')];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await sees('Eff');

  await choose('Level');
  await field('Name').fill('<b>Mine</b>');
  await choose('Rules');
  await field('Time limit').fill('soon');
  await page.getByRole('alert').getByText('must be a number').waitFor();
  await shoot('rules');
  await field('Time limit').fill('90,5');
  await sees('Time limit: 90.5 s');
  const drafts = pathOf('.drafts');
  await eventually(() => readFileSync(join(drafts, readdirSync(drafts)[0]), 'utf8').includes('90.5'));
  await page.reload();
  await press('Levels');
  await sees('<b>Mine</b>');
  await press('Continue');

  await openWith('Test-play');
  const rooms = { Nl: 'key', O: 'chest', Sl: 'key' };
  expect(
    JSON.parse(readFileSync(join(runFolders(lab.host.data)[0], 'plan.json'), 'utf8')).trials[0].level.rooms,
  ).toEqual(rooms);

  await press('Save…');
  await field('File name').fill('../MINE');
  await field('File name').press('Enter');
  await sees('is already there');
  await shoot('in-the-way');
  await field('File name').fill('mine 2');
  await press('Save');
  await sees('Saved as mine-2.json');
  expect(onDisk('mine.json')).toEqual({ rooms: { N: 'flag' } });
  expect(onDisk('mine-2.json')).toEqual({
    format: 1,
    world: 'hyperbolic',
    rooms,
    name: '<b>Mine</b>',
    timeLimit: 90.5,
  });
  await eventually(() => readdirSync(drafts).length === 0);

  writeFileSync(pathOf('mine-2.json'), '{"rooms": {}}');
  await keys('d Shift+ArrowLeft Control+s');
  await sees('has changed on disk');
  expect(onDisk('mine-2.json')).toEqual({ rooms: {} });
  await press('Replace it');
  await sees('Saved as mine-2.json');
  expect(onDisk('mine-2.json').doors).toEqual(['O:W']);

  await eventually(() => readdirSync(drafts).length === 0);
  rmSync(drafts, { recursive: true });
  writeFileSync(drafts, 'in the way');
  await keys('d Shift+ArrowRight');
  await sees('Your changes are not being kept');
});

test('rooms are joined, lists are edited, and a matched set is generated', async () => {
  const { page, press, choose, field, sees, keys, shoot } = await openLevels();
  await press('Linked');
  await keys('ArrowUp r Shift+ArrowRight ArrowRight f Enter');
  await sees('Shortest walk: 2 steps');
  await field('New name').fill('Vault');
  await press('Rename');
  await page.getByRole('heading', { name: 'Room Vault' }).waitFor();
  await keys('j Shift+ArrowDown Home Shift+ArrowLeft');
  await sees('Shortest walk: 1 step,');
  await keys('w Shift+ArrowUp Shift+ArrowLeft');
  await sees('unwinnable');
  await choose('Lists');
  await press('Move Wall 2 up');
  await shoot('lists');
  await press('Remove Wall 1');
  await sees('Shortest walk: 1 step,');
  await choose('Floor');
  await press('Barrier east of cell 0, 1');
  await sees('unwinnable');
  await shoot('floor');

  await press('← Library');
  await press('Generate…');
  await field('Seed').fill('one');
  await field('Matched set of').fill('2');
  await press('Save all 2…');
  await field('File name').fill('pair');
  await press('Save');
  await sees('Saved pair-1.json, pair-2.json');
  await shoot('generator');
  expect(onDisk('pair-1.json').rooms).not.toEqual(onDisk('pair-2.json').rooms);
  await press('← Library');
  await page.getByRole('radio', { name: /Wormhole maze 8 steps/ }).waitFor();
  await sees('Not saved');
  await shoot('library');
  await press('Discard…');
  await press('Discard');
  await eventually(() => readdirSync(pathOf('.drafts')).length === 0);
});
