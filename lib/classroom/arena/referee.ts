import { quote } from "../../base/format.ts";
import { Random } from "../../base/random.ts";
import { CommandInterpreter, type CommandListener } from "../../play/interpreter.ts";
import { formatJsonReply } from "../../play/json_loop.ts";
import { Match } from "../../play/match.ts";
import type { PlayableGame } from "../../play/playable.ts";
import type { Coach } from "../../play/presenter.ts";
import type { Presenter, TurnContext } from "../../play/presenter.ts";
import { PIPE_DISPLAY } from "../../play/display.ts";
import type { GameTypes, Seat } from "../../play/rules.ts";
import { formatSave } from "../../play/save.ts";

export const BUILT_IN_BOTS = ["builtin:random", "builtin:best"] as const;
export const FORFEIT_KINDS = ["illegal", "timeouts", "crashes"] as const;
/** A bot loses if it reaches the same position more often than this. */
const MAX_REPETITIONS = 100;
/** A large team has millions of moves, so the random bot chooses among the first ones only. */
const MAX_RANDOM_MOVES = 20_000;
/** The games use the random streams from 0 upwards. */
const RANDOM_BOT_STREAM = -1;

export type BotKind = typeof BUILT_IN_BOTS[number] | "program";

/** Why a bot loses a game that is not played to its end. */
export interface Forfeit {
  readonly kind: typeof FORFEIT_KINDS[number];
  readonly reason: string;
}

/** A line of JSON for a program. `player` is an index into the game's list of bots. */
interface BotMessage {
  readonly player: number;
  readonly line: string;
}

export interface ArenaResult {
  /** The index of the winning bot. Undefined if the computer won, or nobody did. */
  readonly winner?: number;
  readonly forfeit?: Forfeit & { readonly player: number };
  /** These tell each program the outcome. */
  readonly finalMessages: readonly BotMessage[];
  /** Undefined unless the game was set up with `keepsSave`. */
  readonly save?: string;
}

/** Either a message that a program must answer, or the result of the game. */
export type RefereeOutput = BotMessage | ArenaResult;

export interface RefereeOptions {
  /** The bots fill the open seats in this order. */
  readonly bots: readonly BotKind[];
  readonly seed: number;
  readonly keepsSave: boolean;
}

/** Runs one game between bots. A bot is told only what its seat sees, and can only make moves. */
export class Referee {
  readonly #match: Match;
  readonly #presenter: Presenter<GameTypes>;
  readonly #coach?: Coach<GameTypes>;
  /** It has only the game's own commands, so a bot cannot use hint, undo or save. */
  readonly #interpreter: CommandInterpreter;
  readonly #random: Random;
  /** For the seat of each program, the text that has not been sent to it yet. */
  readonly #unsentText = new Map<Seat, string[]>();
  readonly #contactedSeats = new Set<Seat>();
  readonly #positionCounts = new Map<string, number>();
  readonly #listener: CommandListener<GameTypes> = {
    print: () => {},
    onMove: ({ events, after }) => {
      const { rules } = this.#match.playable;
      for (const [seat, lines] of this.#unsentText) {
        lines.push(...this.#presenter.describeEvents(events, rules.observe(after, seat)));
      }
    },
  };

  constructor(playable: PlayableGame, private readonly options: RefereeOptions) {
    this.#match = new Match(playable);
    this.#presenter = playable.presenter(PIPE_DISPLAY);
    this.#coach = this.#presenter.coach;
    this.#interpreter = new CommandInterpreter(this.#match, this.#presenter);
    this.#random = new Random(options.seed, RANDOM_BOT_STREAM);
    for (const seat of this.#match.playerSeats.filter((_, i) => options.bots[i] === "program")) {
      this.#unsentText.set(seat, this.#presenter.introduction(this.#match.view(seat)));
    }
  }

  start(): RefereeOutput {
    this.#match.finishTurn(this.#listener.onMove);
    return this.#advance();
  }

  /** Takes the line with which the program to move answered, or the reason why it did not. */
  receive(answer: string | Forfeit): RefereeOutput {
    if (typeof answer !== "string") return this.#forfeit(answer);
    const { revision } = this.#match;
    const error = this.#interpreter.execute(answer, this.#listener);
    if (this.#match.revision !== revision) return this.#advance();
    const detail = error ? `: ${error.message}` : "";
    const reason = `${quote(answer.trim())} is not a legal move${detail}`;
    return this.#forfeit({ kind: "illegal", reason });
  }

  /** Makes the moves of built-in bots until a program must move or the game is over. */
  #advance(): RefereeOutput {
    const match = this.#match;
    for (let seat = match.toMove; seat !== undefined; seat = match.toMove) {
      const bot = this.options.bots[match.playerSeats.indexOf(seat)];
      const isStalling = this.#countPosition(seat) > MAX_REPETITIONS;
      if (bot === "program") {
        if (!isStalling) return this.#createMessage(seat);
        const reason = `it reached one position more than ${MAX_REPETITIONS} times`;
        return this.#forfeit({ kind: "illegal", reason });
      }
      const { revision } = match;
      if (!isStalling) {
        this.#interpreter.runTurn((turn) => this.#playBuiltIn(bot, turn), this.#listener);
      }
      if (match.revision === revision) this.#interpreter.resign(this.#listener);
    }
    return this.#finish();
  }

  #playBuiltIn(bot: BotKind, turn: TurnContext<GameTypes>): void {
    if (bot === "builtin:best") return this.#coach?.auto(turn);
    const moves: unknown[] = [];
    for (const move of this.#match.playable.rules.legalMoves(this.#match.state)) {
      moves.push(move);
      if (moves.length === MAX_RANDOM_MOVES) break;
    }
    if (moves.length > 0) turn.makeMove(this.#random.pick(moves));
  }

  /** Counts one more visit to the position that a seat sees, and returns the new count. */
  #countPosition(seat: Seat): number {
    const position = JSON.stringify(this.#presenter.scene(this.#match.view(seat)).position().state);
    const count = (this.#positionCounts.get(position) ?? 0) + 1;
    this.#positionCounts.set(position, count);
    return count;
  }

  #createMessage(seat: Seat, error?: string): BotMessage {
    const { outcome, playerSeats } = this.#match;
    const view = this.#match.view(seat);
    const remarks = this.#presenter.linesAfterTurn?.(view) ?? [];
    const messages = [...this.#unsentText.get(seat)!.splice(0), ...remarks];
    const isFirst = !this.#contactedSeats.has(seat);
    this.#contactedSeats.add(seat);
    const line = formatJsonReply(this.#presenter, { messages, view, outcome, isFirst, error });
    return { player: playerSeats.indexOf(seat), line };
  }

  /** Makes the seat to move lose. The game records this as a resignation. */
  #forfeit(forfeit: Forfeit): ArenaResult {
    const player = this.#match.playerSeats.indexOf(this.#match.toMove!);
    this.#interpreter.resign(this.#listener);
    return this.#finish({ ...forfeit, player });
  }

  #finish(forfeit?: ArenaResult["forfeit"]): ArenaResult {
    const { playable, history, outcome, playerSeats } = this.#match;
    const finalMessages = [...this.#unsentText.keys()].map((seat) => {
      const hasForfeited = playerSeats.indexOf(seat) === forfeit?.player;
      return this.#createMessage(seat, hasForfeited ? forfeit.reason : undefined);
    });
    const winner = playerSeats.findIndex((seat) => seat === outcome!.winner);
    const progress = { ...history, hintsAsked: 0, aids: [] };
    const save = this.options.keepsSave ? formatSave(playable.setup(), progress) : undefined;
    return { winner: winner < 0 ? undefined : winner, forfeit, finalMessages, save };
  }
}
