import { decodeFile } from "../../base/decode.ts";
import { InputError, withLocation } from "../../base/errors.ts";
import { quote } from "../../base/format.ts";
import type { Ladder, PlayableFactory } from "../../play/playable.ts";
import { parseSave, type Save, withSaveErrors } from "../../play/save.ts";
import type { Catalog } from "../catalog.ts";
import { nameOf, readBytes } from "../io/read_file.ts";

export interface OpenedSave {
  readonly path: string;
  readonly text: string;
  readonly save: Save;
  readonly ladder: Ladder;
  /** Creates the saved level, before its first move. */
  readonly start: PlayableFactory;
}

/** Runs `action`, and adds the file's name to any `InputError` from it. */
export function inFile<T>(path: string, action: () => T): T {
  return withLocation(nameOf(path), () => undefined, action);
}

export async function openSave(path: string, catalog: Catalog): Promise<OpenedSave> {
  const text = decodeFile(readBytes(path), nameOf(path));
  const save = inFile(path, () => parseSave(text));
  const game = catalog.findGame(save.game);
  if (!game) {
    const reason = `this save is damaged: there is no game called ${quote(save.game)}`;
    throw new InputError(reason, nameOf(path));
  }
  const { GAME } = await game.load();
  const start: PlayableFactory = (seed, resources) =>
    inFile(path, () => withSaveErrors(() => GAME.restore({ ...save, seed: seed() }, resources)));
  return { path, text, save, ladder: GAME.ladder, start };
}
