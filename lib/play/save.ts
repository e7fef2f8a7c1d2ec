import { InputError } from "../base/errors.ts";
import { JsonValue } from "../base/json.ts";
import { escapeControls } from "../base/format.ts";

export const SAVE_FORMAT = "graphgames-save";
const NEWEST_VERSION = 2;
export const AIDS = ["hints", "undo"] as const;

export type Aid = typeof AIDS[number];

/** What a save needs, besides the moves, to make the game again. */
export interface Setup {
  readonly game: string;
  readonly level: unknown;
  readonly options: unknown;
  readonly seed: number;
  /** The oldest format that holds the game, so that an older reader refuses and never misreads. */
  readonly version?: number;
}

export interface History {
  /** The moves before anyone's first decision, then those that each decision led to. */
  readonly turns: string[][];
  /** Turns that `redo` can bring back, the next one last. */
  readonly undone: string[][];
}

export interface Progress extends History {
  /** In the last position. */
  readonly hintsAsked: number;
  readonly aids: readonly Aid[];
  /** The id of the ladder's level, if this is one. */
  readonly levelId?: string;
}

/** A save whose level and options its game has yet to check. */
export interface Save extends Setup, Progress {
  readonly level: JsonValue;
  readonly options: JsonValue;
}

export function saveText(setup: Setup, { aids, ...progress }: Progress): string {
  const { game, level, options, seed, version = 1 } = setup;
  const help = aids.length > 0 ? { aids } : {};
  const save = { format: SAVE_FORMAT, version, game, seed, options, ...progress, ...help, level };
  return `${escapeControls(JSON.stringify(save))}\n`;
}

/** Runs a step of opening a save, and words any fault in it as damage. */
export function checkingSave<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`this save is damaged: ${error.reason}`);
  }
}

export function parseSave(text: string): Save {
  if (!text.includes(SAVE_FORMAT)) {
    throw new InputError(text.trim() ? "this is not a graphgames save" : "the file is empty");
  }
  const json = checkingSave(() => JsonValue.parse(text));
  if (!checkingSave(() => json.at("format").is(SAVE_FORMAT))) {
    throw new InputError("this is not a graphgames save");
  }
  const version = checkingSave(() => json.at("version").integer(1));
  if (version > NEWEST_VERSION) {
    throw new InputError(
      `this save is from a newer graphgames: it has version ${version}, ` +
        `and this one reads ${NEWEST_VERSION}`,
    );
  }
  const turnsAt = (key: string): string[][] =>
    json.at(key).list((turn) => turn.list((move) => move.string()));
  return checkingSave(() => ({
    version,
    game: json.at("game").string(),
    level: json.at("level"),
    options: json.at("options"),
    seed: json.at("seed").integer(),
    turns: turnsAt("turns"),
    undone: turnsAt("undone"),
    hintsAsked: json.at("hintsAsked").integer(0),
    aids: json.optional("aids")?.list((aid) => aid.oneOf(AIDS)) ?? [],
    levelId: json.optional("levelId")?.string(),
  }));
}
