import { differenceEuclidean } from 'culori';
import { cssColour, Palette, swatch, TONES } from '../../shared/world/palette';
import { follow, parseRoute } from '../../shared/world/route';
import { makeTiling } from '../../shared/world/tilings';
import { move, roomOf, SIDES } from '../../shared/world/world';
import { anyMoves, anyOrder, forAll } from '../support/property';

test("a room's colour is the same however it is reached", () => {
  forAll([anyOrder, anyMoves(60)], (order, moves) => {
    const [walked, fresh] = [makeTiling(order), makeTiling(order)];
    const palette = new Palette(walked);
    for (let done = 0; done < moves.length; done++)
      palette.colour(roomOf(follow(walked, moves.slice(0, done))));
    const room = roomOf(follow(walked, moves));
    expect(new Palette(fresh).colour(roomOf(follow(fresh, parseRoute(walked.name(room)))))).toBe(
      palette.colour(room),
    );
  });
});

test('neighbours differ by at least three times what the eye can just tell apart', () => {
  const difference = differenceEuclidean('oklab');
  forAll(
    [anyOrder, anyMoves(40)],
    (order, moves) => {
      const world = makeTiling(order);
      const palette = new Palette(world);
      const place = follow(world, moves);
      const colourAt = (at) => cssColour(palette.colour(roomOf(at)));
      for (const side of SIDES) {
        expect(difference(colourAt(place), colourAt(move(world, place, side)))).toBeGreaterThan(0.06);
      }
    },
    1000,
  );
});

test('a seed gives other colours', () => {
  const world = makeTiling(5);
  expect(new Palette(world, 'a').colour(0)).not.toBe(new Palette(world, 'b').colour(0));
});

test('no colour is near enough to a rounding edge for engines to disagree on it', () => {
  let nearest = 1;
  for (let hue = 0; hue < 360; hue++) {
    for (let tone = 0; tone < TONES; tone++) {
      for (const byte of swatch(hue, tone)) nearest = Math.min(nearest, Math.abs((byte % 1) - 0.5));
    }
  }
  expect(nearest).toBeGreaterThan(1e-9);
});

test('a room 10,000 out has a colour', () => {
  const world = makeTiling(5);
  expect(
    cssColour(new Palette(world).colour(roomOf(follow(world, parseRoute(`Nl${'f'.repeat(9997)}l`))))),
  ).toMatch(/^#[0-9a-f]{6}$/);
});
