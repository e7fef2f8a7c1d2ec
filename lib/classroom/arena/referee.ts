import { Random } from "../../base/random.ts";
import { quote } from "../../base/format.ts";
import { type Audience, Interpreter } from "../../play/interpreter.ts";
import { jsonLine } from "../../play/loop.ts";
import { Match } from "../../play/match.ts";
import type { Coach, Playable } from "../../play/playable.ts";
import { PIPE, type Presenter, type Turn } from "../../play/presenter.ts";
import type { GameTypes, Seat } from "../../play/rules.ts";
import { saveText } from "../../play/save.ts";

export const BUILT_IN_BOTS = ["builtin:random", "builtin:best"] as const;
/** A bot that comes to one position more often than this is going nowhere. */
const MOST_REPETITIONS = 100;
/** A large team has millions of moves, and the random bot picks among the first so many. */
const MOST_RANDOM_MOVES = 20_000;
/** The games draw on the streams from 0 up. */
const RANDOM_BOT_STREAM = -1;

export type Entrant = typeof BUILT_IN_BOTS[number] | "program";

/** An index into a game's entrants. A seat's name will not do: a puzzle's side varies by seed. */
export type Player = number;

/** Why a player lost without the game's being played out. */
export interface Forfeit {
  readonly player: Player;
  readonly kind: "illegal" | "timeouts" | "crashes";
  readonly detail: string;
}

/** A line of the protocol for a program. */
export interface Dispatch {
  readonly player: Player;
  readonly line: string;
}

export interface Verdict {
  /** Undefined if the computer won, or nobody did. */
  readonly winner?: Player;
  readonly forfeit?: Forfeit;
  /** The line that tells each program the outcome. */
  readonly lastLines: readonly Dispatch[];
  readonly save: string;
}

/** What the referee needs next: an answer to a line, or nothing. */
export type Call = { readonly ask: Dispatch } | { readonly verdict: Verdict };

/** Holds one game between bots. A bot is told only what its seat sees, and may only move. */
export class Referee {
  readonly #match: Match;
  readonly #presenter: Presenter<GameTypes>;
  readonly #coach?: Coach<GameTypes>;
  /** Without the commands of a session, so that there is no hint, undo or save. */
  readonly #interpreter: Interpreter;
  readonly #entrants: ReadonlyMap<Seat, Entrant>;
  readonly #random: Random;
  readonly #untold = new Map<Seat, string[]>();
  readonly #greeted = new Set<Seat>();
  readonly #visits = new Map<string, number>();
  readonly #audience: Audience<GameTypes> = {
    say: () => {},
    onStep: ({ events, after }) => {
      const { rules } = this.#match.playable;
      for (const [seat, lines] of this.#untold) {
        lines.push(...this.#presenter.narrate(events, rules.observe(after, seat)));
      }
    },
  };

  /** `entrants` fill the open seats, in order. */
  constructor(playable: Playable, entrants: readonly Entrant[], seed: number) {
    const match = this.#match = new Match(playable);
    this.#presenter = playable.presenter(PIPE);
    this.#coach = playable.coach?.(PIPE);
    this.#interpreter = new Interpreter(match, this.#presenter);
    this.#entrants = new Map(match.openSeats.map((seat, i) => [seat, entrants[i]]));
    this.#random = new Random(seed, RANDOM_BOT_STREAM);
    for (const [seat, entrant] of this.#entrants) {
      if (entrant === "program") this.#untold.set(seat, this.#presenter.opening(match.view(seat)));
    }
  }

  begin(): Call {
    this.#match.finishTurn(this.#audience.onStep);
    return this.#nextCall();
  }

  /** Takes the line with which the program to move answered. */
  answer(line: string): Call {
    const before = this.#match.revision;
    const refusal = this.#interpreter.command(line, this.#audience);
    if (this.#match.revision !== before) return this.#nextCall();
    const reason = refusal ? `: ${refusal.message}` : "";
    return this.forfeit("illegal", `${quote(line.trim())} is not a legal move${reason}`);
  }

  /** The seat to move loses. The game records that as a resignation. */
  forfeit(kind: Forfeit["kind"], detail: string): Call {
    const player = this.#playerIn(this.#match.toMove!);
    this.#interpreter.resign(this.#audience);
    return this.#verdict({ player, kind, detail });
  }

  #nextCall(): Call {
    const match = this.#match;
    for (let seat = match.toMove; seat !== undefined; seat = match.toMove) {
      const entrant = this.#entrants.get(seat)!;
      const isStalling = this.#countVisit(seat) > MOST_REPETITIONS;
      if (entrant === "program") {
        if (!isStalling) return { ask: this.#dispatch(seat) };
        return this.forfeit("illegal", `it came to one position over ${MOST_REPETITIONS} times`);
      }
      const before = match.revision;
      if (!isStalling) this.#interpreter.act((turn) => this.#moveAs(entrant, turn), this.#audience);
      if (match.revision === before) this.#interpreter.resign(this.#audience);
    }
    return this.#verdict();
  }

  #moveAs(builtIn: Entrant, turn: Turn<GameTypes>): void {
    if (builtIn === "builtin:best") return this.#coach?.auto(turn);
    const moves: unknown[] = [];
    for (const move of this.#match.playable.rules.legalMoves(this.#match.state)) {
      if (moves.push(move) === MOST_RANDOM_MOVES) break;
    }
    if (moves.length > 0) turn.make(this.#random.pick(moves));
  }

  #playerIn(seat: Seat): Player {
    return this.#match.openSeats.indexOf(seat);
  }

  #countVisit(seat: Seat): number {
    const position = JSON.stringify(this.#presenter.report(this.#match.view(seat)).state);
    const visits = (this.#visits.get(position) ?? 0) + 1;
    this.#visits.set(position, visits);
    return visits;
  }

  #dispatch(seat: Seat, error?: string): Dispatch {
    const { outcome } = this.#match;
    const view = this.#match.view(seat);
    const remarks = this.#presenter.remarks?.(view) ?? [];
    const messages = [...this.#untold.get(seat)!.splice(0), ...remarks];
    const isFirst = !this.#greeted.has(seat);
    this.#greeted.add(seat);
    const line = jsonLine(this.#presenter, { messages, view, outcome, isFirst, error });
    return { player: this.#playerIn(seat), line };
  }

  #verdict(forfeit?: Forfeit): Call {
    const { playable, history, outcome, openSeats } = this.#match;
    const lastLines = [...this.#untold.keys()].map((seat) =>
      this.#dispatch(seat, this.#playerIn(seat) === forfeit?.player ? forfeit.detail : undefined)
    );
    const winningSeat = openSeats.find((seat) => seat === outcome!.winner);
    const winner = winningSeat === undefined ? undefined : this.#playerIn(winningSeat);
    const save = saveText(playable.setup(), { ...history, hintsAsked: 0, aids: [] });
    return { verdict: { winner, forfeit, lastLines, save } };
  }
}
