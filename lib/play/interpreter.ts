import type { Print } from "../base/format.ts";
import { normalize } from "../base/normalize.ts";
import type { Match } from "./match.ts";
import { type Command, type Presenter, Refusal, type Turn, usageOf } from "./presenter.ts";
import type { GameTypes, Step } from "./rules.ts";

const GAME_OVER = "The game is over.";

function splitCommand(line: string): [word: string, operand: string] {
  const end = line.search(/\s|$/);
  return [line.slice(0, end), line.slice(end).trim()];
}

/** Receives the lines that a command prints and the moves that it leads to. */
export interface Audience<G extends GameTypes> {
  readonly say: Print;
  onStep(played: Step<G>): void;
}

/** Finds the command for each line that a person or a bot types, and runs it on a match. */
export class Interpreter<G extends GameTypes = GameTypes> {
  readonly #commands: readonly Command<G>[];

  constructor(
    readonly match: Match<G>,
    readonly presenter: Presenter<G>,
    extraCommands: readonly Command<G>[] = [],
  ) {
    this.#commands = [...presenter.commands, ...extraCommands];
  }

  /** Runs a typed line. If that fails, returns the error and leaves the match as it was. */
  command(line: string, listener: Audience<G>): Refusal | undefined {
    return this.act((turn) => this.#dispatch(normalize(line).trim(), turn), listener);
  }

  /** Runs `action`. Its moves and the computer's replies become one turn, unless it fails. */
  act(action: (turn: Turn<G>) => void, listener: Audience<G>): Refusal | undefined {
    const { match, presenter } = this;
    const seat = match.viewer;
    try {
      action({
        get view(): G["view"] {
          return match.view(seat);
        },
        say: listener.say,
        make(move) {
          if (match.outcome) throw new Refusal(GAME_OVER);
          const illegal = match.playable.rules.whyIllegal(match.state, move);
          if (illegal !== undefined) throw presenter.explain(illegal, match.view(seat));
          listener.onStep(match.makeMove(move));
        },
      });
    } catch (error) {
      match.cancelTurn();
      if (!(error instanceof Refusal)) throw error;
      return error;
    }
    match.finishTurn(listener.onStep);
    return undefined;
  }

  /** Resigns for the seat that moves next. */
  resign(listener: Audience<G>): void {
    this.act((turn) => turn.make(this.match.playable.rules.resignation), listener);
  }

  /** Returns the words that Tab may offer for the end of a partly typed line. */
  completions(line: string): readonly string[] {
    const [word] = splitCommand(line.trimStart());
    const isFirstWord = word === line.trimStart();
    const command = isFirstWord ? undefined : this.#findCommand(word);
    const names = this.presenter.names?.(this.match.view(), command?.name) ?? [];
    return isFirstWord ? [...this.#commandNames(), ...names] : names;
  }

  #commandNames(): string[] {
    return this.#commands.map(({ name }) => name);
  }

  /** Returns the command that `word` names, unless a name that equals `word` or `line` hides it. */
  #findCommand(word: string, line = word): Command<G> | undefined {
    const lowerCase = word.toLowerCase();
    const byName = this.#commands.find(({ name }) => name === lowerCase);
    if (byName && !byName.yieldsToNames) return byName;
    const command = byName ?? this.#commands.find(({ aliases }) => aliases?.includes(lowerCase));
    const isHidden = command && [word, line].some((text) => this.presenter.isName?.(text));
    return isHidden ? undefined : command;
  }

  #dispatch(line: string, turn: Turn<G>): void {
    if (line === "") throw new Refusal('Type a command; "help" lists them.');
    const [word, operand] = splitCommand(line);
    const command = this.#findCommand(word, line);
    if (this.match.outcome && !command?.worksAfterEnd) throw new Refusal(GAME_OVER);
    if (!command) return this.presenter.interpret(line, turn, this.#commandNames());
    if (operand && !command.operand) throw new Refusal(`"${command.name}" takes nothing after it.`);
    const needsOperand = command.operand && !command.operand.startsWith("[");
    if (needsOperand && !operand) {
      throw new Refusal(`Something is missing: type "${usageOf(command)}".`);
    }
    command.run(operand, turn);
  }
}
