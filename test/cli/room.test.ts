import { holonomy } from '../support/cli';

test.each([
  [['--moves', 'NESW'], { room: 'E', distance: 1 }],
  [['--moves', 'n e'], { room: 'Nr', distance: 2 }],
  [['nlffl'], { room: 'Wrfrfr', distance: 5 }],
  [['Nrr', '--order', '4'], { room: 'E', distance: 1 }],
  [['Sf', '--order', '3'], { room: 'Nf', distance: 2 }],
])('room %j', async (args, expected) => {
  const { status, stdout } = await holonomy('room', ...args, '--json');
  expect([status, JSON.parse(stdout)]).toEqual([0, expected]);
});

test.each([
  [['Nx'], 'letter 2 is "x"'],
  [['--moves', 'NF'], 'letter 2 of the moves'],
  [[], 'Give either a route'],
  [['N', '--order', '13'], 'from 3 to 12'],
])('room %j is refused', async (args, cause) => {
  expect(await holonomy('room', ...args, '--json')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
