import { setTimeout as sleep } from 'node:timers/promises';
import { checkShape } from '../../shared/document/shape';
import { CALLS } from '../../shared/protocol/calls/calls';
import { fromConsoleSchema } from '../../shared/protocol/console';
import { fromParticipantSchema } from '../../shared/protocol/participant';
import { connect } from '../support/host';
import { pageSocket } from '../support/scripted-page';

/** These would open a window or a program on this machine. */
const OPENS_SOMETHING = /^(show|choose|restart|preflight)/;

function fits(schema, text) {
  try {
    checkShape(schema, JSON.parse(text));
    return true;
  } catch {
    return false;
  }
}

/** Sends odd messages down one socket, and opens it again whenever the host sends it away. */
async function badger(dice, open, schema, messages, settle) {
  const heard = [];
  let link;
  for (const meant of messages) {
    if (link?.socket.readyState !== 1) {
      link = open();
      link.socket.on('message', (bytes) => heard.push(JSON.parse(bytes.toString())));
      await Promise.race([new Promise((done) => link.socket.once('open', done)), link.closed]);
    }
    const message = dice.oneIn(5) ? dice.spoil(meant) : meant;
    const isGarbled = dice.oneIn(20);
    const whole = JSON.stringify(message) ?? '';
    const text = isGarbled ? whole.slice(0, dice.below(whole.length)) : whole;
    link.socket.send(text, () => undefined);
    await Promise.race([link.closed, ...(fits(schema, text) ? [settle(link, JSON.parse(text))] : [])]);
  }
  link.socket.terminate();
  await link.closed;
  return heard;
}

/** Returns all that the host said. `words` are names that it knows, and never a path. */
export function badgerAsConsole(dice, host, words, count) {
  const names = Object.keys(CALLS).filter((name) => !OPENS_SOMETHING.test(name));
  const messages = Array.from({ length: count }, (_, id) => {
    const name = dice.pick(names);
    const input = dice.valueOf(CALLS[name].input, words);
    return dice.oneIn(2) ? { type: 'call', id, name, input } : dice.valueOf(fromConsoleSchema, words);
  });
  const open = () => connect(host.origin, `/console?${new URL(host.address).hash.slice(1)}`);
  return badger(dice, open, fromConsoleSchema, messages, async (link, { type, id }) => {
    if (type === 'call') await link.next('reply', (reply) => reply.id === id);
  });
}

export function badgerAsPage(dice, address, words, count) {
  const messages = Array.from({ length: count }, () => dice.valueOf(fromParticipantSchema, words));
  const open = () => pageSocket(address, { epoch: 1 });
  return badger(dice, open, fromParticipantSchema, messages, () => sleep(2));
}
