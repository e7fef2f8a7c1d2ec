import { normalize } from "../base/normalize.ts";
import type { Print } from "../base/format.ts";
import type { Match } from "./match.ts";
import { type Command, type Presenter, Refusal, type Turn, usageOf } from "./presenter.ts";
import type { GameTypes, Step } from "./rules.ts";

const GAME_OVER = "The game is over.";

function splitCommand(line: string): [word: string, operand: string] {
  const end = line.search(/\s|$/);
  return [line.slice(0, end), line.slice(end).trim()];
}

/** Who hears what a command says, and each move that it leads to. */
export interface Audience<G extends GameTypes> {
  readonly say: Print;
  onStep(step: Step<G>): void;
}

/** Carries out the lines that a person or a program types in a match. */
export class Interpreter<G extends GameTypes = GameTypes> {
  readonly #match: Match<G>;
  readonly #presenter: Presenter<G>;
  readonly #commands: readonly Command<G>[];

  /** `extras` are offered besides the game's own commands. */
  constructor(match: Match<G>, presenter: Presenter<G>, extras: readonly Command<G>[] = []) {
    this.#match = match;
    this.#presenter = presenter;
    this.#commands = [...presenter.commands, ...extras];
  }

  /** Carries out a typed line, or returns why not, having changed nothing. */
  command(typed: string, audience: Audience<G>): Refusal | undefined {
    return this.act((turn) => this.#dispatch(normalize(typed).trim(), turn), audience);
  }

  /** The moves that `action` makes, with the computer's replies, become one turn. */
  act(action: (turn: Turn<G>) => void, audience: Audience<G>): Refusal | undefined {
    const match = this.#match;
    const seat = match.viewer;
    try {
      action({
        get view(): G["view"] {
          return match.view(seat);
        },
        say: audience.say,
        make: (move) => {
          if (match.outcome) throw new Refusal(GAME_OVER);
          const illegal = match.playable.rules.whyIllegal(match.state, move);
          if (illegal !== undefined) throw this.#presenter.explain(illegal, match.view(seat));
          audience.onStep(match.make(move));
        },
      });
    } catch (error) {
      match.abandonTurn();
      if (!(error instanceof Refusal)) throw error;
      return error;
    }
    match.finishTurn(audience.onStep);
    return undefined;
  }

  /** The seat to move gives up. */
  resign(audience: Audience<G>): void {
    this.act((turn) => turn.make(this.#match.playable.rules.resignation), audience);
  }

  /** The words that could end a line that is being typed. */
  completions(line: string): readonly string[] {
    const names = (command?: string): readonly string[] =>
      this.#presenter.names?.(this.#match.view(), command) ?? [];
    const [word] = splitCommand(line.trimStart());
    const isFirstWord = word === line.trimStart();
    return isFirstWord ? [...this.#commandNames(), ...names()] : names(this.#find(word)?.name);
  }

  #commandNames(): string[] {
    return this.#commands.map(({ name }) => name);
  }

  /** `line` may be a name of several words, of which `word` is the first. */
  #find(word: string, line = word): Command<G> | undefined {
    const lower = word.toLowerCase();
    const named = this.#commands.find(({ name }) => name === lower);
    if (named && !named.yieldsToNames) return named;
    const command = named ?? this.#commands.find(({ aliases }) => aliases?.includes(lower));
    const isName = (text: string): boolean => this.#presenter.isName?.(text) ?? false;
    return command && (isName(word) || isName(line)) ? undefined : command;
  }

  #dispatch(line: string, turn: Turn<G>): void {
    if (line === "") throw new Refusal('Type a command; "help" lists them.');
    const [word, operand] = splitCommand(line);
    const command = this.#find(word, line);
    if (this.#match.outcome && !command?.worksAfterEnd) throw new Refusal(GAME_OVER);
    if (!command) return this.#presenter.interpret(line, turn, this.#commandNames());
    if (operand && !command.operand) throw new Refusal(`"${command.name}" takes nothing after it.`);
    if (!operand && command.operand && !command.operand.startsWith("[")) {
      throw new Refusal(`Something is missing: type "${usageOf(command)}".`);
    }
    command.run(operand, turn);
  }
}
