import { useMemo, useReducer } from 'preact/hooks';
import {
  MOST_TRAIL_POINTS,
  toConsoleSchema,
  WATCHED_EVENTS,
  type FromConsole,
  type LibraryEntry,
  type ToConsole,
  type TrailNews,
  type Watch,
} from '../../shared/protocol/console';
import type { Plan } from '../../shared/run/plan';
import { addressSecrets, Connection } from '../connection';
import { Caller, type CallHost } from './caller';
import { FIRST_LEVEL, lastSelected } from './run/start-choices';

type Message<Type extends ToConsole['type']> = Extract<ToConsole, { type: Type }>;

/** What the host has said. The console keeps nothing else, so a reload loses nothing. */
export interface HostState {
  readonly connection: 'connecting' | 'open' | 'lost';
  readonly refusal?: string;
  readonly problem?: string;
  readonly station?: Message<'station'>;
  readonly library: readonly LibraryEntry[];
  /** Changes whenever a run is added, remarked on or erased. */
  readonly revision?: number;
  /** From the press of Start or Resume until the host's answer. */
  readonly isStarting?: boolean;
  readonly plan?: Plan;
  readonly trial?: Message<'trial'>;
  readonly watch?: Watch;
  readonly trail?: Omit<TrailNews, 'isWhole'>;
}

export type Send = (message: FromConsole) => void;

type Change =
  Exclude<ToConsole, { type: 'reply' | 'progress' }> | { type: 'local'; change: Partial<HostState> };

const NO_RUN = { plan: undefined, trial: undefined, watch: undefined, trail: undefined };

function reduce(state: HostState, message: Change): HostState {
  switch (message.type) {
    case 'local':
      return { ...state, ...message.change };
    case 'station':
      return { ...state, station: message };
    case 'library': {
      const known = new Map(state.library.map((entry) => [entry.id, entry]));
      return { ...state, library: message.entries.map((entry) => known.get(entry.id) ?? entry) };
    }
    case 'level':
      return {
        ...state,
        library: state.library.map((entry) => (entry.id === message.entry.id ? message.entry : entry)),
      };
    case 'revision':
      return { ...state, revision: message.revision };
    case 'run':
      // The same run comes again when its code is corrected.
      return { ...state, ...(message.plan?.run !== state.plan?.run && NO_RUN), plan: message.plan };
    case 'trial':
      return { ...state, trial: message };
    case 'trail': {
      const { isWhole, floor, moves } = message.news;
      if (isWhole || !state.trail) return { ...state, trail: { floor, moves } };
      const points = [...state.trail.floor, ...floor].slice(-MOST_TRAIL_POINTS);
      return { ...state, trail: { floor: points, moves: state.trail.moves + moves } };
    }
    case 'watch': {
      const events = [...(state.watch?.events ?? []), ...message.watch.events].slice(-WATCHED_EVENTS);
      return { ...state, watch: { ...message.watch, events } };
    }
    case 'problem':
      return { ...state, problem: message.text, isStarting: false };
    case 'started':
      return { ...state, isStarting: false };
  }
}

export function openParticipantWindow(address: string): void {
  open(address, '_blank', 'noopener,popup,width=1280,height=800');
}

export function useHost(): [HostState, Send, CallHost] {
  const [state, dispatch] = useReducer(reduce, { connection: 'connecting', library: [] });
  const [send, call] = useMemo((): [Send, CallHost] => {
    const change = (changed: Partial<HostState>): void => dispatch({ type: 'local', change: changed });
    const connection = new Connection<typeof toConsoleSchema, FromConsole>('/console', toConsoleSchema, {
      query: addressSecrets,
      onOpen: () => change({ connection: 'open', ...NO_RUN }),
      onClose: (refusal) => {
        caller.hangUp();
        change({ connection: 'lost', refusal, isStarting: false });
      },
      onMessage: (message) => {
        if (message.type === 'started' && message.opens) openParticipantWindow(message.address);
        if (message.type === 'library')
          connection.send({ type: 'check_levels', first: lastSelected() ?? FIRST_LEVEL });
        if (message.type === 'reply' || message.type === 'progress') caller.hear(message);
        else dispatch(message);
      },
    });
    const caller: Caller = new Caller(connection);
    // A level that was saved in an editor meanwhile is there when the operator comes back.
    addEventListener('focus', () => connection.send({ type: 'refresh' }));
    // Pasting a new secret over the old one changes only the fragment.
    addEventListener('hashchange', () => location.reload());
    const tell: Send = (message) => {
      change({
        problem: undefined,
        ...((message.type === 'start' || message.type === 'resume_run') && { isStarting: connection.isOpen }),
      });
      connection.send(message);
    };
    return [tell, caller.call];
  }, []);
  return [state, send, call];
}
