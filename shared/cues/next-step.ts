import type { Game } from '../play/game';
import { advance, collect, teleport, type PlayState } from '../play/play';
import { roomOf, WALL, type Side } from '../world/world';
import { makeQuestion, type WalkQuestion } from './walk-question';

/** A direction on the floor, or `here` for a pad or an object in this room. */
export type Advice = Side | 'here' | undefined;

/** A walk is unrolled only this far ahead of the player, so that a long one costs no more than a short one. */
const LEAD_STEPS = 8;

interface Walk {
  /** `undefined` if there is no way to win from its start. */
  readonly moves?: readonly Side[];
  /** How many rooms had closed when it was asked for. */
  readonly closedCount: number;
  /** For each state unrolled so far, the number of its move. */
  readonly turns: Map<string, number>;
  last?: PlayState;
}

/** Follows the player along a shortest walk, and asks for another when they leave it. It never solves. */
export class NextStep {
  private walk?: Walk;
  private asked?: { from: PlayState; closedCount: number };
  private known: { place: number; cell: number; revision: number; advice?: Advice } = UNKNOWN;

  /** Each question must be answered by one later call of `hear`. */
  constructor(
    private readonly game: Game,
    private readonly ask: (question: WalkQuestion) => void,
  ) {}

  /** For the game as it is now. Nothing while the answer is awaited. */
  advise(): Advice {
    const { known } = this;
    const { place, cell, revision } = this.game;
    if (place !== known.place || cell !== known.cell || revision !== known.revision)
      this.known = { place, cell, revision, advice: this.consult() };
    return this.known.advice;
  }

  hear(moves: readonly Side[] | undefined): void {
    if (!this.asked) return;
    const { from, closedCount } = this.asked;
    this.walk = { moves, closedCount, turns: new Map([[keyOf(from), 0]]), last: from };
    this.unroll(this.walk, 0);
    this.asked = undefined;
    this.known = UNKNOWN;
  }

  private consult(): Advice {
    const { game, walk } = this;
    const { labyrinth, closed } = game;
    const pad = game.padSeconds(game.room) !== undefined;
    if ((labyrinth.goal & ~game.progress) === 0) return game.canTake ? 'here' : undefined;
    // The solver starts from where a player is once they have done all that the room offers.
    const place = teleport(labyrinth, game.place);
    const state = { place, cell: game.cell, progress: collect(labyrinth, roomOf(place), game.progress) };
    const turn = walk?.closedCount === closed.size ? walk.turns.get(keyOf(state)) : undefined;
    if (!walk || turn === undefined) {
      if (!this.asked) {
        this.asked = { from: state, closedCount: closed.size };
        this.ask(makeQuestion(game));
      }
      return game.canTake ? 'here' : undefined;
    }
    this.unroll(walk, turn);
    return game.canTake || (pad && walk.moves) ? 'here' : walk.moves?.at(turn);
  }

  private unroll(walk: Walk, turn: number): void {
    const { moves = [], turns } = walk;
    const end = Math.min(turn + LEAD_STEPS, moves.length);
    for (let next = walk.last ? (turns.get(keyOf(walk.last)) ?? end) : end; walk.last && next < end; next++) {
      walk.last = advance(this.game.labyrinth, walk.last, moves[next]);
      if (walk.last) turns.set(keyOf(walk.last), next + 1);
    }
  }
}

const UNKNOWN = { place: WALL, cell: WALL, revision: 0 };

function keyOf({ place, cell, progress }: PlayState): string {
  return `${place} ${cell} ${progress}`;
}
