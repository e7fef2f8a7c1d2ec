// How a subcommand sets up its game. The main menu uses this too.
import type { Ladder, LadderLevel } from "../../play/playable.ts";
import type { Subcommand } from "../catalog.ts";
import type { PlaySession } from "./play_session.ts";
import type { SelectedGame } from "./selected_game.ts";

/** What a subcommand gets for setting up its game. `io` is for questions before the game. */
export interface PrepareContext extends Pick<PlaySession, "args" | "io" | "seed" | "resources"> {
  /** The level that was chosen by number or from the menu. If it is set, ignore the operands. */
  readonly level?: LadderLevel;
}

export interface GameSubcommandOptions extends Omit<Subcommand, "run"> {
  /** The name of the game's entry in `GAMES`. */
  readonly game: string;
  /** Returns the game to play, or undefined if the player quits at a question. */
  prepare(context: PrepareContext): SelectedGame | undefined | Promise<SelectedGame | undefined>;
}

export type GameSubcommand = GameSubcommandOptions & Subcommand;

export function isGameSubcommand<S extends Subcommand>(
  subcommand: S,
): subcommand is S & GameSubcommand {
  return "prepare" in subcommand;
}

/** Sets up and plays the subcommand's game. Returns whether the player then wants the main menu. */
export async function prepareAndPlay(
  subcommand: GameSubcommandOptions,
  session: PlaySession,
  ladder: Ladder,
  level?: LadderLevel,
): Promise<boolean> {
  const { args, io, seed, resources } = session;
  const selected = await subcommand.prepare({ args, io, seed, resources, level });
  return selected ? session.play(subcommand.game, ladder, selected) : session.isFromMenu;
}
