import { Head } from './head';

const NORTHWARD = { x: 0, y: 0, z: 0, w: 1 };
const DOWNWARD = { x: -Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };
const hand = (x, y, z, buttons = 0, orientation = NORTHWARD) => ({
  position: { x, y, z },
  orientation,
  buttons,
});
const takings = (head) => head.eventsOf('took').map(({ object, by }) => `${object} by ${by}`);

function playing(wanted, hands = {}) {
  const head = new Head({ rooms: { O: 'chest', N: 'key' } });
  head.trial.interaction.wanted = wanted;
  head.hands = hands;
  return head;
}

test('a hand takes the key only with the head in its room, and that makes the step', () => {
  const head = playing('touch', { left: hand(0, 1.1, -1) })
    .walkTo(0, -0.49)
    .stand(1);
  expect(takings(head)).toEqual([]);
  head.walkTo(0, -0.51);
  expect([takings(head), head.tally.steps]).toEqual([['key by touch'], 1]);
});

test('under touch, nearness and a hand 0.2 m off take nothing', () => {
  const head = playing('touch', { right: hand(0.2, 1.1, -1) })
    .walkTo(0, -1)
    .stand(1);
  expect(takings(head)).toEqual([]);
  head.hands = { right: hand(0.19, 1.1, -1) };
  expect(takings(head.stand(0.1))).toEqual(['key by touch']);
});

test('a ray highlights, and a fresh pull of the trigger takes, from the same room only', () => {
  const head = playing('ray', { right: hand(0, 1.1, -0.3, 1) }).stand(0.1);
  expect(head.trial.isAimed).toBe(false);
  head.walkTo(0, -0.6);
  expect([head.trial.isAimed, takings(head)]).toEqual([true, []]);
  for (const [x, z, buttons] of [
    [0.13, -0.6, 0],
    [0.13, -0.6, 1],
    [0, -1.2, 0],
    [0, -1.2, 1],
  ]) {
    head.hands = { right: hand(x, 1.1, z, buttons) };
    expect([head.stand(0.1).trial.isAimed, takings(head)]).toEqual([false, []]);
  }
  for (const buttons of [0, 1])
    Object.assign(head, { hands: { right: hand(0.11, 1.1, -0.6, buttons) } }).stand(0.1);
  head.walkTo(0, 0);
  for (const buttons of [0, 1])
    Object.assign(head, { hands: { left: hand(0, 1, 0, buttons, DOWNWARD) } }).stand(0.1);
  expect([takings(head), head.trial.outcome]).toEqual([['key by ray', 'chest by ray'], 'completed']);
});

test('with no controller, nearness stands in for touch and a gaze for the ray', () => {
  expect(takings(playing('touch').walkTo(0, -1))).toEqual(['key by near']);
  const head = playing('ray').walkTo(0, -1).stand(3);
  head.orientation = DOWNWARD;
  expect(takings(head.stand(1.1))).toEqual([]);
  expect(takings(head.stand(0.2))).toEqual(['key by gaze']);
});

test('a controller that is hidden for a moment does not change the way of taking', () => {
  const head = playing('touch', { right: hand(1, 1, 1) }).stand(0.1);
  head.hands = {};
  expect(takings(head.walkTo(0, -1).stand(1.5))).toEqual([]);
});
