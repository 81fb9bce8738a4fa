import { scratchFolder } from '../support/cli';
import { FLAT, journal, studyOf, walkOf } from './journals';

// Three runs in which everything that could tell who took part holds the word "secret".
export const data = scratchFolder();
const secretly = { station: { name: 'secretstation' }, study: studyOf({ slot: 7654 }) };
export const first = journal(
  data,
  ({ walk, obey }) => (walk('W'), obey('message', { text: 'secretmessage' })),
  { participant: 'secret-1', ...secretly },
  [
    { type: 'note', text: '=secretnote()' },
    { type: 'invalid', trial: 1, attempt: 1, text: 'secretmark' },
    { type: 'excluded', text: 'secretreason' },
  ],
);
first.epoch('NE', { epoch: 2, trial: 1 });
journal(data, 'NE', { participant: 'SECRET-1', ...secretly });
journal(data, 'W', { participant: 'secret1', trials: [walkOf({ ...FLAT, name: 'Flag, seed secretseed' })] }, [
  { type: 'stopped', text: 'secretstop' },
]);
