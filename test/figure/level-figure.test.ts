import { drawLevel } from '../../shared/figure/level-figure';
import { traceWalk } from '../../shared/figure/walk';
import { vet } from '../../shared/solver/vet';
import { cssColour, Palette } from '../../shared/world/palette';
import { parseMoves } from '../../shared/world/route';
import { readShipped, SHIPPED } from '../level/shipped';
import { labyrinthOf } from '../support/play';

const draw = (level, options?) => drawLevel(labyrinthOf(level), options);

/** A layer ends where the next begins. */
const layerOf = (svg, id) => svg.split('<g id="').find((part) => part.startsWith(`${id}"`));
const textsOf = (svg) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, words]) => words);
const proseOf = (svg) => /<desc>(.*)<\/desc>/.exec(svg)[1];
const countOf = (svg, kind) => svg.split(`class="${kind}"`).length - 1;

/** Takes away sound elements from the inside out, until nothing should be left. */
function expectWellFormed(svg) {
  const element = /<(\w+)(?: [\w-]+="[^"<]*")*(?:\/>|>(?:[^<>&]|&#\d+;)*<\/\1>)/g;
  let rest = svg;
  for (let depth = 0; depth < 6; depth++) rest = rest.replace(element, '');
  expect(rest.trim()).toBe('');
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
}

test.each(SHIPPED)('%s is drawn with every object in its room, and every step numbered', async (name) => {
  const labyrinth = await readShipped(name);
  const walk = vet(labyrinth);
  const svg = drawLevel(labyrinth, walk);
  expectWellFormed(svg);
  expect(proseOf(svg)).not.toContain('too far out');
  for (const kind of labyrinth.level.endless ? [] : ['flag', 'key', 'chest']) {
    const objects = labyrinth.objectives.filter((objective) => objective.kind === kind);
    expect(countOf(layerOf(svg, 'contents'), kind)).toBe(objects.length);
  }
  const steps = walk?.moves.map((_, index) => String(index + 1)) ?? [];
  expect(textsOf(layerOf(svg, 'labels'))).toEqual(expect.arrayContaining(steps));
});

test('rooms have the colours that the player sees', () => {
  const labyrinth = labyrinthOf({ world: 'spherical', rooms: {} });
  const palette = new Palette(labyrinth.world);
  for (const room of [0, 1, 2, 3, 4, 5])
    expect(drawLevel(labyrinth)).toContain(cssColour(palette.colour(room)));
});

test('the legend lists just what is shown', () => {
  const legendOf = (level) => textsOf(layerOf(draw(level), 'legend'));
  expect(legendOf({ rooms: { N: 'flag' } })).toEqual(['Start, pointing north', 'Flag']);
  expect(legendOf({ rooms: { N: { standFor: 1 } }, doors: ['O:N'], floor: { blocked: [[0, 0]] } })).toEqual([
    'Start, pointing north',
    'Pad to wait on',
    'Door',
    'Blocked cell of the floor',
  ]);
});

test('each wall is drawn once, and a lock bears the number of its key', () => {
  const locks = [{ doorway: 'O:E', openedBy: 'W' }];
  const svg = draw({ rooms: { O: 'chest', S: 'key', W: 'key' }, walls: ['O:N', 'Nr:S'], locks });
  expect(countOf(layerOf(svg, 'passages'), 'wall')).toBe(2);
  for (const id of ['contents', 'labels']) expect(textsOf(layerOf(svg, id)).filter(Number)).toEqual(['1']);
});

test.each([
  ['torus', 'aabbccddeeff'],
  ['wormhole-maze', 'aabb'],
  ['wormhole-control', ''],
])('the joins of %s are lettered in pairs', async (name, letters) => {
  expect(
    textsOf(layerOf(drawLevel(await readShipped(name)), 'labels'))
      .sort()
      .join(''),
  ).toBe(letters);
});

test.each(['hyperbolic', 'euclidean'])(
  'far objects of a %s world stand apart at the rim, with their distances',
  (world) => {
    const far = 'E'.padEnd(40, 'f');
    const svg = draw({ world, rooms: { [far]: 'flag', [`${far}l`]: 'flag' }, walls: [`${far}:S`] });
    const callouts = layerOf(svg, 'callouts');
    expect(textsOf(callouts)).toEqual(['40', '41']);
    const [one, other] = [...callouts.matchAll(/"flag"><circle cx="(.*?)" cy="(.*?)"/g)].map(([, x, y]) => [
      +x,
      +y,
    ]);
    expect(Math.min(one[0], other[0])).toBeGreaterThan(330);
    expect(Math.abs(one[1] - other[1])).toBeGreaterThan(24);
    expect(proseOf(svg)).toContain('Some walls, doors or locks lie too far out');
  },
);

test('a linked world too large for the page says what it leaves out', () => {
  const links = Array.from({ length: 9999 }, (_, index) => [`${index || 'O'}:N`, `${index + 1}:S`]);
  const rooms = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => [1111 * digit, 'flag']));
  const svg = draw({ world: { links }, rooms });
  expectWellFormed(svg);
  expect(proseOf(svg)).toContain('Not shown: the flag in &#34;9999&#34;');
});

describe('a walk', () => {
  const LEVEL = { rooms: { Nf: 'flag' } };

  test.each([
    [true, 'Shortest walk: 5 steps, proven.'],
    [false, 'Best walk found: 5 steps, not proven shortest.'],
    [undefined, 'A walk of 5 steps.'],
  ])('claims no more than is known (proven: %s)', (proven, caption) => {
    expect(textsOf(draw(LEVEL, { moves: parseMoves('ENWSW'), proven })).join(' ')).toContain(caption);
  });

  test('takes a new lane each time through a doorway', () => {
    const visits = traceWalk(labyrinthOf(LEVEL), parseMoves('NSNSNS')).filter(({ room }) => room === 0);
    const lanes = visits.flatMap(({ entrance, exit }) => [entrance, exit].flatMap((end) => end?.lane ?? []));
    expect(new Set(lanes).size).toBe(6);
  });

  test('is refused if it meets a wall', () => {
    expect(() => draw(LEVEL, { moves: parseMoves('NN') })).toThrow('step 2 of the walk meets a wall');
  });

  test('says so when it leaves the view', () => {
    const labyrinth = labyrinthOf({ rooms: { ['N'.padEnd(30, 'f')]: 'flag' } });
    expect(proseOf(drawLevel(labyrinth, vet(labyrinth)))).toContain('Part of the walk lies too far out');
  });
});

test("a level's name stays text, and a long one is cut short", () => {
  const svg = draw({ name: `</text><b a="&">\u0007\ud800${'W'.repeat(150)}`, rooms: {} });
  expectWellFormed(svg);
  expect(textsOf(svg)[0]).toMatch(/^&#60;\/text&#62;&#60;b a=&#34;&#38;&#34;&#62; {2}W{10,40}…$/);
});
