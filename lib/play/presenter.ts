// A game's wording: typed lines become moves, and events, reasons and views become lines.
import { formatColumns, type Print } from "../base/format.ts";
import type { GameTypes, Step } from "./rules.ts";

/** A command that cannot be carried out. It changes nothing. */
export class Refusal extends Error {
  /** `advice` follows the reason on a line of its own. */
  constructor(reason: string, readonly advice?: string) {
    super(reason);
  }

  get lines(): string[] {
    return this.advice ? [this.message, this.advice] : [this.message];
  }
}

/** The command that gives up, and its move in a save, in every game. */
export const QUIT = "quit";

/** On a terminal, the command that starts a game afresh. */
export const RETRY = "retry";

/** The commands that every game has, wherever it is played. */
export const SHARED_WORDS = ["hint", "auto", "undo", "redo", "save", "help", QUIT];

/** Their short forms. */
export const SHARED_ALIASES = { undo: ["u"], help: ["h", "?"], quit: ["q", "exit"] } as const;

/** Where lines are shown. A terminal's size may change between turns. */
export interface Display {
  readonly isTerminal: boolean;
  readonly columns: number;
  readonly rows: number;
}

export const PIPE: Display = { isTerminal: false, columns: 80, rows: 24 };

/** Where a game is played: a terminal or a pair of pipes. */
export interface Console extends Display {
  print(line: string, tone?: "refusal" | "status"): void;
  /** The next line, or null at the end of input. `complete` offers words for a line's end. */
  ask(prompt: string, complete?: (line: string) => readonly string[]): Promise<string | null>;
}

/** What a command can see and do. */
export interface Turn<G extends GameTypes> {
  /** The position now, as the seat that typed the command sees it. */
  readonly view: G["view"];
  readonly say: Print;
  /** Makes a move and tells its events, or throws the `Refusal` that explains why not. */
  make(move: G["move"]): void;
}

export interface CommandName {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What follows the name, as the help shows it. In brackets, it may be left out. */
  readonly operand?: string;
  readonly about: string;
}

export interface Command<G extends GameTypes> extends CommandName {
  /** A place or a thing of the same name wins over the command, as it does over every alias. */
  readonly yieldsToNames?: boolean;
  /** It makes no move, and still works once the game is over. */
  readonly worksAfterEnd?: boolean;
  run(operand: string, turn: Turn<G>): void;
}

/** A position as programs get it. */
export interface Report {
  readonly state: Record<string, unknown>;
  readonly moves: string[] | string[][];
}

/** It sees only views until the game is over, so it cannot give a secret away. */
export interface Presenter<G extends GameTypes> {
  readonly commands: readonly Command<G>[];
  /** Handles a line that begins with no command. `commands` are the words to suggest. */
  interpret(line: string, turn: Turn<G>, commands: readonly string[]): void;
  isName?(word: string): boolean;
  /** The names that Tab offers after `command`, or at the start of a line. */
  names?(view: G["view"], command?: string): readonly string[];
  /** By default, a table of the commands. */
  help?(shared: readonly CommandName[]): string[];

  prompt(view: G["view"]): string;
  /** One line, shown on a terminal before the prompt whenever the position has changed. */
  status?(view: G["view"]): string;
  explain(illegal: G["illegal"], view: G["view"]): Refusal;
  /** Tells the events of one move. `view` is the position after it. */
  narrate(events: readonly G["event"][], view: G["view"]): string[];
  /** Said once, before the first move. */
  opening(view: G["view"]): string[];
  /** Said on coming back to a position, by undo or from a save. */
  situation(view: G["view"]): string[];
  /** Said whenever a person has the turn again, or the game has ended: the place for a board. */
  remarks?(view: G["view"]): string[];
  /** Said after the last remarks of a finished game. */
  review?(steps: readonly Step<G>[]): string[];
  /** What a replay adds to a finished game. */
  secrets?(steps: readonly Step<G>[]): string[];

  report(view: G["view"]): Report;
  /** The board, which a program is sent once. */
  graph?(): unknown;
}

export function sayAll(say: Print, lines: readonly string[]): void {
  for (const line of lines) say(line);
}

/** The action of a command that only prints. */
export function telling<G extends GameTypes>(
  lines: (view: G["view"], operand: string) => readonly string[],
): Command<G>["run"] {
  return (operand, { view, say }) => sayAll(say, lines(view, operand));
}

export function usageOf({ name, operand }: CommandName): string {
  return operand ? `${name} ${operand}` : name;
}

/** Commands as a two-column table, with their short forms. */
export function commandTable(commands: readonly CommandName[]): string[] {
  return formatColumns(commands.map((command) => {
    const aliases = command.aliases ? ` (${command.aliases.join(", ")})` : "";
    return [usageOf(command) + aliases, command.about];
  }));
}
