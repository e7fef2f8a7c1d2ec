// Keeps the finished results of a class in the state folder, so that an interrupted run can resume.
import { createHash } from "node:crypto";
import { join } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import type { CheckResult } from "../../../classroom/check/scorecard.ts";
import type { FileTree } from "../../../classroom/exercise.ts";
import { isLink, tryStat } from "../../io/paths.ts";
import { warn } from "../../io/streams.ts";
import { withFileErrors } from "../../io/system_errors.ts";
import { writeAtomically } from "../../io/write_file.ts";
import { listPaths } from "../../launcher/locations.ts";
import { statePath } from "../../play/state_folder.ts";

function hashBytes(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function hashJson(value: unknown): string {
  return hashBytes(JSON.stringify(value));
}

export function hashFiles(files: FileTree): string {
  return hashJson([...files].map(([path, content]) => [path, hashBytes(content)]).sort());
}

/** Returns a hash that changes when a file at or below one of the paths does. It reads no file. */
export function hashFileTimes(paths: readonly string[]): string {
  return hashJson(paths.map((path) => {
    const info = tryStat(path);
    if (!info?.isDirectory) return [path, info?.size, info?.mtime, info?.ctime];
    // Following links to folders could lead to a loop.
    const isFolderLink = (child: string) => tryStat(child)?.isDirectory && isLink(child);
    return hashFileTimes(listPaths(path).filter((child) => !isFolderLink(child)).sort());
  }));
}

/** A failure to save is reported once, and does not stop the run. */
export class SavedResults {
  #canSave = true;

  /** `run` identifies the class. `settings` is a hash of the checker and all that affects it. */
  constructor(private readonly run: string, private readonly settings: string) {}

  load(solutionHash: string): CheckResult[] | undefined {
    try {
      const path = this.#pathOf(solutionHash);
      return JSON.parse(withFileErrors(path, () => Deno.readTextFileSync(path)));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
    }
  }

  save(solutionHash: string, checks: readonly CheckResult[]): void {
    // If nothing passed, the cause may be a missing package that is installed before the next run.
    if (!checks.some(({ passed }) => passed)) return;
    this.#change(() => writeAtomically(this.#pathOf(solutionHash), JSON.stringify(checks)));
  }

  /** Also removes the results that earlier runs of this class saved with other settings. */
  remove(): void {
    this.#change(() => {
      const folder = this.#folder;
      if (!tryStat(folder)) return;
      withFileErrors(folder, () => Deno.removeSync(folder, { recursive: true }));
    });
  }

  get #folder(): string {
    return statePath(join("checks", hashBytes(this.run)));
  }

  #pathOf(solutionHash: string): string {
    return join(this.#folder, `${hashJson([this.settings, solutionHash])}.json`);
  }

  #change(action: () => void): void {
    try {
      if (this.#canSave) action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#canSave = false;
      warn(`This run cannot be resumed if it is interrupted: ${error.message}`);
    }
  }
}
