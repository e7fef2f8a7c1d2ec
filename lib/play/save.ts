// The save format: one JSON object with a game's level, options, seed and moves.
import { InputError } from "../base/errors.ts";
import { escapeControls } from "../base/format.ts";
import { JsonValue } from "../base/json.ts";
import { type Tier, TIERS } from "./puzzles.ts";

export const SAVE_FORMAT = "graphgames-save";
/** Saves are written in this version. Earlier versions can still be read. */
const SAVE_VERSION = 2;

/** The kinds of help that a player can use. */
export const AIDS = ["hints", "undo"] as const;
export type Aid = typeof AIDS[number];

/** The part of a save that recreates the game before its first move. */
export interface SavedSetup {
  readonly game: string;
  readonly level: unknown;
  readonly options: unknown;
  readonly seed: number;
}

export interface MoveHistory {
  /** The moves of each turn. The first turn has the computer's moves before any player's. */
  readonly turns: string[][];
  /** The turns that `redo` can restore. It restores the last one first. */
  readonly undone: string[][];
}

/** The part of a save that records what the player has done. */
export interface SavedProgress extends MoveHistory {
  /** The number of hints given in the last position. */
  readonly hintsAsked: number;
  readonly aids: readonly Aid[];
  /** The id of the ladder level, if the game is one. */
  readonly levelId?: string;
  /** If the level was generated, the tier of the one that `next` generates. */
  readonly tier?: Tier;
}

/** A parsed save. Its game still has to validate `level` and `options`. */
export interface Save extends SavedSetup, SavedProgress {
  readonly version: number;
  readonly level: JsonValue;
  readonly options: JsonValue;
}

export function formatSave(
  { game, level, options, seed }: SavedSetup,
  progress: SavedProgress,
): string {
  const header = { format: SAVE_FORMAT, version: SAVE_VERSION, game, seed, options };
  const aids = progress.aids.length > 0 ? progress.aids : undefined;
  return `${escapeControls(JSON.stringify({ ...header, ...progress, aids, level }))}\n`;
}

/** Runs `action`, and rewords any `InputError` from it to say that the save is damaged. */
export function withSaveErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`this save is damaged: ${error.reason}`);
  }
}

export function parseSave(text: string): Save {
  if (text.trim() === "") throw new InputError("the file is empty");
  // Invalid JSON counts as a damaged save only if it contains the format's name.
  const json = text.includes(SAVE_FORMAT) && withSaveErrors(() => JsonValue.parse(text));
  if (!json || !withSaveErrors(() => json.at("format").is(SAVE_FORMAT))) {
    throw new InputError("this is not a graphgames save");
  }
  const version = withSaveErrors(() => json.at("version").integer(1));
  if (version > SAVE_VERSION) {
    const versions = `it has version ${version}, and this one reads ${SAVE_VERSION}`;
    throw new InputError(`this save is from a newer graphgames: ${versions}`);
  }
  const parseTurn = (turn: JsonValue): string[] => turn.list((move) => move.string());
  return withSaveErrors(() => ({
    version,
    game: json.at("game").string(),
    level: json.at("level"),
    options: json.at("options"),
    seed: json.at("seed").integer(),
    turns: json.at("turns").list(parseTurn),
    undone: json.at("undone").list(parseTurn),
    hintsAsked: json.at("hintsAsked").integer(0),
    aids: json.optional("aids")?.list((aid) => aid.oneOf(AIDS)) ?? [],
    levelId: json.optional("levelId")?.string(),
    tier: json.optional("tier")?.oneOf(TIERS),
  }));
}
