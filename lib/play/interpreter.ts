import type { Print } from "../base/format.ts";
import { normalize } from "../base/normalize.ts";
import type { Match } from "./match.ts";
import {
  CommandError,
  formatCommandUsage,
  type PlayerCommand,
  type Presenter,
  type TurnContext,
} from "./presenter.ts";
import type { GameTypes, PlayedMove } from "./rules.ts";

const GAME_OVER = "The game is over.";

/** Matches one command of a line. A semicolon inside double quotes does not end it. */
const COMMAND_IN_LINE = /(?:"(?:[^"\\]|\\.)*"|[^;])+/g;

function splitCommand(line: string): [word: string, operand: string] {
  const end = line.search(/\s|$/);
  return [line.slice(0, end), line.slice(end).trim()];
}

/** Receives the lines that a command prints and the moves that it leads to. */
export interface CommandListener<G extends GameTypes> {
  readonly print: Print;
  onMove(played: PlayedMove<G>): void;
}

/** Finds the command for each line that a person or a bot types, and runs it on a match. */
export class CommandInterpreter<G extends GameTypes = GameTypes> {
  readonly #commands: readonly PlayerCommand<G>[];

  constructor(
    readonly match: Match<G>,
    readonly presenter: Presenter<G>,
    extraCommands: readonly PlayerCommand<G>[] = [],
  ) {
    this.#commands = [...presenter.commands, ...extraCommands];
  }

  /** Runs a typed line. If that fails, returns the error and leaves the match as it was. */
  execute(line: string, listener: CommandListener<G>): CommandError | undefined {
    return this.runTurn((turn) => this.#dispatch(line.trim(), turn), listener);
  }

  /** Runs `action`. Its moves and the computer's replies become one turn, unless it fails. */
  runTurn(
    action: (turn: TurnContext<G>) => void,
    listener: CommandListener<G>,
  ): CommandError | undefined {
    const { match, presenter } = this;
    const seat = match.viewer;
    try {
      action({
        get view(): G["view"] {
          return match.view(seat);
        },
        print: listener.print,
        makeMove(move) {
          if (match.outcome) throw new CommandError(GAME_OVER);
          const illegal = match.playable.rules.whyIllegal(match.state, move);
          if (illegal !== undefined) throw presenter.explainIllegalMove(illegal, match.view(seat));
          listener.onMove(match.makeMove(move));
        },
      });
    } catch (error) {
      match.cancelTurn();
      if (!(error instanceof CommandError)) throw error;
      return error;
    }
    match.finishTurn(listener.onMove);
    return undefined;
  }

  /** Splits a line at its semicolons, unless they are part of a name or of one move. */
  splitLine(line: string): string[] {
    if (!line.includes(";")) return [line];
    const text = normalize(line).trim();
    const { presenter, match } = this;
    if (presenter.isName?.(text) || presenter.isOneCommand?.(text, match.view())) return [line];
    const commands = line.match(COMMAND_IN_LINE)?.filter((command) => command.trim() !== "");
    return commands?.length ? commands : [line];
  }

  /** Resigns for the seat that moves next. */
  resign(listener: CommandListener<G>): void {
    this.runTurn((turn) => turn.makeMove(this.match.playable.rules.resignation), listener);
  }

  /** Returns the words that Tab may offer for the end of a partly typed line. */
  completions(wholeLine: string): readonly string[] {
    const line = wholeLine.split(";").at(-1)!;
    const [word] = splitCommand(line.trimStart());
    const isFirstWord = word === line.trimStart();
    const command = isFirstWord ? undefined : this.#findCommand(word);
    const names = this.presenter.completionNames?.(this.match.view(), command?.name) ?? [];
    return isFirstWord ? [...this.#commandNames(), ...names] : names;
  }

  #commandNames(): string[] {
    return this.#commands.map(({ name }) => name);
  }

  /** Returns the command that `word` names, unless a name that equals `word` or `line` hides it. */
  #findCommand(word: string, line = word): PlayerCommand<G> | undefined {
    const lowerCase = word.toLowerCase();
    const byName = this.#commands.find(({ name }) => name === lowerCase);
    if (byName && !byName.isHiddenByNames) return byName;
    const command = byName ?? this.#commands.find(({ aliases }) => aliases?.includes(lowerCase));
    const isHidden = command && [word, line].some((text) => this.presenter.isName?.(text));
    return isHidden ? undefined : command;
  }

  #dispatch(typed: string, turn: TurnContext<G>): void {
    const line = normalize(typed).trim();
    if (line === "") throw new CommandError('Type a command; "help" lists them.');
    const [word, operand] = splitCommand(line);
    const command = this.#findCommand(word, line);
    if (this.match.outcome && !command?.worksAfterGameOver) throw new CommandError(GAME_OVER);
    if (!command) return this.presenter.handleOtherInput(line, turn, this.#commandNames());
    if (operand && !command.operand) {
      throw new CommandError(`"${command.name}" takes nothing after it.`);
    }
    const needsOperand = command.operand && !command.operand.startsWith("[");
    if (needsOperand && !operand) {
      throw new CommandError(`Something is missing: type "${formatCommandUsage(command)}".`);
    }
    const [, typedOperand] = splitCommand(typed);
    command.run(command.takesPath ? typedOperand : operand, turn);
  }
}
