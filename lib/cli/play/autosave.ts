// Keeps each unfinished game in a file of its own, so that a new game never replaces an old one.
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import type { MatchController } from "../../play/controller.ts";
import { isMissing, tryStat } from "../io/paths.ts";
import { writeUnchecked } from "../io/save_file.ts";
import { warn } from "../io/streams.ts";
import { withFileErrors } from "../io/system_errors.ts";
import { statePath } from "./state_folder.ts";

export const MAX_AUTOSAVES = 50;

function removeFile(path: string): void {
  if (!isMissing(path)) withFileErrors(path, () => Deno.removeSync(path));
}

export class AutosaveFolder {
  constructor(readonly findPath = (): string => statePath("unfinished")) {}

  /** Returns the saves of the unfinished games, from the one that was played last. */
  list(): string[] {
    const folder = this.findPath();
    if (isMissing(folder)) return [];
    const entries = withFileErrors(folder, () => [...Deno.readDirSync(folder)]);
    return entries.filter(({ name }) => name.endsWith(".json"))
      .map(({ name }) => join(folder, name))
      .map((path) => ({ path, time: tryStat(path)?.mtime?.getTime() ?? 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ path }) => path);
  }

  createPath(game: string): string {
    return join(this.findPath(), `${game}-${crypto.randomUUID()}.json`);
  }

  /** Deletes the saves that were played longest ago, if there are too many. */
  prune(): void {
    this.list().slice(MAX_AUTOSAVES).forEach(removeFile);
  }
}

/** The autosave of one match. A failure gives one warning, and does not stop the game. */
export class Autosave {
  /** Whether the file holds the current position. */
  isSaved: boolean;
  #path?: string;
  #hasWarned = false;

  /** `path` is the autosave that the match was resumed from, if any. */
  constructor(readonly folder: AutosaveFolder, readonly game: string, path?: string) {
    this.#path = path;
    this.isSaved = path !== undefined;
  }

  /** Writes the save once a move has been made. A game that was quit can still be resumed. */
  update(controller: MatchController): void {
    const { match } = controller;
    if (match.outcome && !match.hasResigned) return this.remove();
    const hasMoved = match.history.turns.length > (match.hasResigned ? 2 : 1);
    if (!hasMoved && !controller.presenter.noteRevision && this.#path === undefined) return;
    this.#attempt(() => {
      const isNew = this.#path === undefined;
      this.#path ??= this.folder.createPath(this.game);
      writeUnchecked(this.#path, controller.saveText());
      this.isSaved = true;
      if (isNew) this.folder.prune();
    });
  }

  remove(): void {
    const path = this.#path;
    this.#attempt(() => {
      if (path) removeFile(path);
    });
  }

  #attempt(action: () => void): void {
    this.isSaved = false;
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.#hasWarned) warn(`warning: the game is not saved automatically: ${error.message}`);
      this.#hasWarned = true;
    }
  }
}
