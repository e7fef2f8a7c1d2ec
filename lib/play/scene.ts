// What a game shows of one position. The front ends in `lib/cli/ui` decide how it is drawn.
import type { Size } from "../base/width.ts";

/** The meaning of a colour. A mark in the text must always give the same information. */
export type PlaceStyle =
  | "own"
  | "opponent"
  | "reachable"
  | "danger"
  | "lastMove"
  | "fog"
  | "lowOdds"
  | "mediumOdds"
  | "highOdds";

/** Where a vertex or a room is drawn. `x` and `y` are the column and row of its label. */
export interface Place {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** The width of the label together with its mark. */
  readonly width: number;
  readonly labelWidth: number;
  readonly style?: PlaceStyle;
}

export interface SceneBoard {
  readonly lines: readonly string[];
  readonly places: readonly Place[];
  /** What each mark in use means, such as "[C] cop". */
  readonly key?: readonly string[];
  /**
   * If set, the board may be larger than the size that was asked for, and the screen scrolls it to
   * show the place with this id. Plain lines leave such a board out.
   */
  readonly scrollsTo?: number;
}

export type Arrow = "up" | "down" | "left" | "right";

/** One place that a piece can go to. */
export interface MoveOption {
  /** What a player would type to choose it. */
  readonly text: string;
  /** The id of its place on the board. */
  readonly place?: number;
  /** The key that chooses it. By default this follows from where the places are drawn. */
  readonly arrow?: Arrow;
}

export interface PieceChoices {
  /** The id of the piece's place. Without one, the arrows go from each option to the next. */
  readonly from?: number;
  readonly options: readonly MoveOption[];
  /** The index of the option that applies until the player chooses one, such as staying. */
  readonly defaultIndex?: number;
}

/** What the player can do. A move is `prefix`, followed by one option's text for each piece. */
export interface SceneChoices {
  readonly prefix?: string;
  readonly pieces: readonly PieceChoices[];
  /** Whole commands that are not chosen by place, such as `onspy` or a potion. */
  readonly actions?: readonly string[];
}

/** The parts are functions, so that a front end pays only for those that it shows. */
export interface Scene {
  /** Short facts such as "Turn 2 of 4", the most important first. */
  status?(): string[];
  board?(size: Size): SceneBoard;
  /** Returns one line of at most `columns` columns that lists the choices. */
  summary?(columns: number): string | undefined;
  /** Details for the side panel, which is left out if there is no room for it. */
  panel?(): string[];
  choices?(): SceneChoices;
}

/** A position and its legal moves, as they appear in the JSON output. */
export interface JsonPosition {
  readonly state: Record<string, unknown>;
  readonly moves: string[] | string[][];
}

export interface GameScene extends Scene {
  position(): JsonPosition;
}

/** One move of a finished game, and the position after it. */
export interface ReviewStep {
  readonly caption: string;
  readonly scene: Scene;
}
