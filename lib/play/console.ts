// The interface between the games and a front end.
import type { Display } from "./display.ts";
import type { ReviewStep, Scene } from "./scene.ts";

/** The line that `ask` returns when the player presses Escape. */
export const ESCAPE_LINE = "\x1b";
export const QUIT_PATTERN = /^\s*(q|quit|exit)\s*$/i;

export type LineStyle = "error" | "status";

/** Returns the words that Tab may offer for the end of a partly typed line. */
export type Completer = (line: string) => readonly string[];

/** A scene, and what a front end shows around it. */
export interface Page {
  readonly kind: "game" | "menu";
  readonly title?: string;
  readonly scene: Scene;
  /** Whether Escape leaves this menu. In a game, Escape always opens a menu. */
  readonly canGoBack?: boolean;
  /** Returns the steps of a finished game. */
  review?(): readonly ReviewStep[];
}

/** The output that only a terminal has. */
export interface PageOutput {
  show(page: Page): void;
  /** Starts an empty screen, for a new game or another player. */
  clear(options: { readonly isSecret: boolean }): void;
  /** Sets the lines that stay in the terminal if the program ends now. They were printed before. */
  setExitLines(lines: readonly string[]): void;
}

/** The input and output of a game: a terminal, or a pair of pipes. */
export interface GameConsole extends Display {
  readonly pages?: PageOutput;
  print(line: string, style?: LineStyle): void;
  /** Returns the next line of input, or null at the end of the input. */
  ask(prompt: string, complete?: Completer): Promise<string | null>;
}
