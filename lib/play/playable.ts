// The interfaces through which the shared code sets up a game and its levels.
import type { Size } from "../base/width.ts";
import type { Presenter } from "./presenter.ts";
import type { Tier } from "./puzzles.ts";
import type { Agent, GameTypes, PlayedMove, Rules, Seat } from "./rules.ts";
import type { Save, SavedSetup } from "./save.ts";

/** The difficulties that a level generator accepts. */
export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

/** Converts moves to and from the text in a save. It is never called for a resignation. */
export interface MoveNotation<G extends GameTypes> {
  format(move: G["move"], state: G["state"]): string;
  /** Returns undefined if the text is not a move. It does not check that the move is legal. */
  parse(text: string, state: G["state"]): G["move"] | undefined;
}

/** How well the player did in a finished game. */
export interface Score {
  readonly isWon: boolean;
  /** The number of moves or turns that the player used. Lower is better. */
  readonly count: number;
  /** What `count` counts, in the singular. */
  readonly unit: string;
  /** The solver's count, if it is known. */
  readonly par?: number;
}

/** One level of one game with its options and seats chosen, ready to be played. */
export interface PlayableGame<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  /** The seats that the computer plays, including `CHANCE`. People or bots play the others. */
  readonly agents: ReadonlyMap<Seat, Agent<G>>;
  readonly notation: MoveNotation<G>;
  /** If true, people who share a keyboard must not see each other's views. */
  readonly hasSecretViews?: boolean;
  /** The exercise's dialogue, for pipes, bots and replays. `size` limits the maps that it prints. */
  presenter(size: Size): Presenter<G>;
  /** The text for a person who also sees the scenes. `size` changes when the terminal's does. */
  interactivePresenter?(size: Size): Presenter<G>;
  /** Returns undefined unless exactly one person played. */
  score?(moves: readonly PlayedMove<G>[]): Score | undefined;
  /** For a game of chance, the total chance of winning that the player's moves gave away. It is slow. */
  chanceGivenAway?(moves: readonly PlayedMove<G>[]): number | undefined;
  /** If the player has lost or is stuck, returns the move to go back to. It is for `rewind`. */
  findLosingMove?(moves: readonly PlayedMove<G>[]): PlayedMove<G> | undefined;
  setup(): SavedSetup;
}

/** The memory, threads and progress display that a game's solvers may use. */
export interface SolverResources {
  /** The maximum size of the solver's tables, in bytes. */
  readonly memory: number;
  /** Extra threads. Each one starts when it gets its first job. */
  readonly workerPool?: { readonly size: number; postJob(index: number, job: unknown): void };
  /** Shows a progress line if the work takes long. `line` is called only when it is shown. */
  showProgress(line: () => string): void;
}

/** Creates a game. Calling `seed` may print the seed, so only a game with chance calls it. */
export type PlayableFactory = (seed: () => number, resources: SolverResources) => PlayableGame;

export interface LadderLevel {
  /** The key of the player's stored results. It must never change, even if the level moves. */
  readonly id: string;
  readonly title: string;
  /** The idea that the level teaches, in at most about 40 characters. */
  readonly lesson: string;
  readonly start: PlayableFactory;
}

/** A game's built-in levels, in the order in which they are played. */
export interface Ladder {
  readonly levels: readonly LadderLevel[];
  /** Generates a level of that tier from the seed, for `new`, `daily` and after the last level. */
  generate(tier: Tier): PlayableFactory;
  /** The flags that `new` needs to repeat such a level, if the ladder is not the game's default. */
  readonly flags?: string;
}

/** What each game's `mod.ts` exports as `GAME`. */
export interface GameDefinition {
  readonly ladder: Ladder;
  /** Recreates a saved game's level. Throws an `InputError` if its level or options are invalid. */
  restore(save: Save, resources: SolverResources): PlayableGame;
}
