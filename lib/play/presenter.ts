// The interfaces of a game's text: the commands that it reads and the lines that it prints.
import type { Print } from "../base/format.ts";
import { formatColumns } from "../base/columns.ts";
import type { GameTypes, PlayedMove, Seat } from "./rules.ts";
import type { GameScene, Scene } from "./scene.ts";

/** Thrown when a player's command cannot be carried out. The game stays as it was. */
export class CommandError extends Error {
  /** `advice` is printed on its own line after the reason. */
  constructor(reason: string, readonly advice?: string) {
    super(reason);
  }

  get lines(): string[] {
    return this.advice ? [this.message, this.advice] : [this.message];
  }
}

/** The command that resigns. A save writes a resignation as the same word. */
export const QUIT = "quit";
export const REWIND = "rewind";
/** The commands that every game has, both on a terminal and on a pipe. */
export const SHARED_COMMAND_NAMES = ["hint", "auto", "undo", "redo", "save", "help", QUIT];
export const SHARED_ALIASES = { undo: ["u"], help: ["h", "?"], quit: ["q", "exit"] } as const;

/** What a command can see and do while it runs. */
export interface TurnContext<G extends GameTypes> {
  /** The current position, as seen by the seat that typed the command. */
  readonly view: G["view"];
  readonly print: Print;
  /** Makes a move and prints its events. Throws a `CommandError` if the move is illegal. */
  makeMove(move: G["move"]): void;
}

/** What the in-game help shows about a command. */
export interface CommandInfo {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** A placeholder such as `FILE` for the text after the name. Brackets make it optional. */
  readonly operand?: string;
  readonly description: string;
}

export interface PlayerCommand<G extends GameTypes> extends CommandInfo {
  /** If true, a place or item with the same name hides this command. It always hides an alias. */
  readonly isHiddenByNames?: boolean;
  /** If true, the command is accepted after the game is over. It must not make a move. */
  readonly worksAfterGameOver?: boolean;
  /** If true, the operand is a path, so its spaces and accents are not normalised. */
  readonly takesPath?: boolean;
  run(operand: string, turn: TurnContext<G>): void;
}

/** A hint names the idea, then the piece or place, and then the move. */
export const HINT_STEPS = ["idea", "place", "move"] as const;
export type HintStep = typeof HINT_STEPS[number];

/** Implements the `hint` and `auto` commands, using only what the player can see. */
export interface Coach<G extends GameTypes> {
  /** Returns one step of a hint. It must not give away a later step. */
  hint(view: G["view"], step: HintStep): string[];
  /** Makes the advised move, or throws a `CommandError`. */
  auto(turn: TurnContext<G>): void;
}

/** A game's text interface. It gets only views until the game ends, so it cannot leak secrets. */
export interface Presenter<G extends GameTypes> {
  readonly commands: readonly PlayerCommand<G>[];
  readonly coach?: Coach<G>;
  /** Counts the changes to the player's notes. They are not moves, but scenes and saves hold them. */
  readonly noteRevision?: number;
  /** Handles a line that does not begin with a command. `commandNames` are for suggestions. */
  handleOtherInput(line: string, turn: TurnContext<G>, commandNames: readonly string[]): void;
  /** Returns whether the text is the name of a place or item in this level. */
  isName?(text: string): boolean;
  /** Returns whether a line is one command although it contains a semicolon. */
  isOneCommand?(line: string, view: G["view"]): boolean;
  /** Returns the names that Tab offers after `command`, or at the start of a line. */
  completionNames?(view: G["view"], command?: string): readonly string[];
  /** Returns the text of `help`. The default is a table of the commands. */
  help?(sharedCommands: readonly CommandInfo[]): string[];

  prompt(view: G["view"]): string;
  /** Returns the seat whose turn would follow this move, if the rules secretly skip that turn. */
  findSkippedSeat?(move: PlayedMove<G>): Seat | undefined;
  /** Returns what the players call a seat, if that is not the seat's own name. */
  seatName?(seat: Seat): string;
  explainIllegalMove(illegal: G["illegal"], view: G["view"]): CommandError;
  /** Describes the events of one move. `view` is the position after the move. */
  describeEvents(events: readonly G["event"][], view: G["view"]): string[];
  /** Returns the lines that are printed once, before the first move. */
  introduction(view: G["view"]): string[];
  /** Describes the position after an undo, or after a save is loaded. */
  describePosition(view: G["view"]): string[];
  /** Returns the lines that are printed at the start and after each turn. */
  linesAfterTurn?(view: G["view"]): string[];
  /** Returns the lines that are printed last when the game ends. */
  review?(moves: readonly PlayedMove<G>[]): string[];
  /** Returns the hidden information that the replay of a finished game reveals. */
  revealSecrets?(moves: readonly PlayedMove<G>[]): string[];

  /** `previous` is the same seat's view before the last turn, for showing the last moves. */
  scene(view: G["view"], previous?: G["view"]): GameScene;
  /** Returns the scene after each move of a finished game, if they show more than the player saw. */
  reviewScenes?(moves: readonly PlayedMove<G>[]): Scene[];
  /** Returns the graph for the first line of the JSON output. */
  graph?(): unknown;
}

export function printLines(print: Print, lines: readonly string[]): void {
  for (const line of lines) print(line);
}

/** Returns the `run` function of a command that only prints lines. */
export function printAction<G extends GameTypes>(
  getLines: (view: G["view"], operand: string) => readonly string[],
): PlayerCommand<G>["run"] {
  return (operand, turn) => printLines(turn.print, getLines(turn.view, operand));
}

export function formatCommandUsage({ name, operand }: CommandInfo): string {
  return operand ? `${name} ${operand}` : name;
}

export function formatCommandTable(commands: readonly CommandInfo[]): string[] {
  return formatColumns(commands.map((command) => {
    const aliases = command.aliases ? ` (${command.aliases.join(", ")})` : "";
    return [formatCommandUsage(command) + aliases, command.description];
  }));
}
