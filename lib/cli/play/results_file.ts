import { join } from "@std/path";
import { decodeFile } from "../../base/decode.ts";
import { InputError } from "../../base/errors.ts";
import { type Result, Results } from "../../play/results.ts";
import { isMissing } from "../io/paths.ts";
import { readBytes } from "../io/read_file.ts";
import { warn } from "../io/streams.ts";
import { onFile } from "../io/system_errors.ts";
import { writeAtomically } from "../io/write_file.ts";

const FILE_NAME = "results.json";

/** The system's usual folder for a program's state. */
function stateFolder(): string | undefined {
  const chosen = Deno.env.get("XDG_STATE_HOME");
  if (chosen) return chosen;
  if (Deno.build.os === "windows") return Deno.env.get("LOCALAPPDATA");
  const home = Deno.env.get("HOME");
  return home &&
    join(home, Deno.build.os === "darwin" ? "Library/Application Support" : ".local/state");
}

function usualPath(): string {
  const folder = onFile(FILE_NAME, stateFolder);
  if (!folder) throw new InputError("there is no home folder", FILE_NAME);
  return join(folder, "graphgames", FILE_NAME);
}

/** A file that cannot be read or written is told of once and left alone, and play goes on. */
export class ResultsFile {
  readonly #results = new Results();
  readonly #locate: () => string;
  #isUsable = true;

  constructor(locate: () => string = usualPath) {
    this.#locate = locate;
  }

  /** Read afresh each time, since another game may be running. */
  get results(): Results {
    this.#use((path) => {
      if (!isMissing(path)) this.#results.merge(Results.parse(decodeFile(readBytes(path), path)));
    });
    return this.#results;
  }

  add(game: string, levelId: string, result: Result): void {
    this.results.add(game, levelId, result);
    this.#use((path) => writeAtomically(path, this.#results.text()));
  }

  #use(action: (path: string) => void): void {
    if (!this.#isUsable) return;
    let path = FILE_NAME;
    try {
      action(path = this.#locate());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#isUsable = false;
      warn(`warning: results are not kept: ${path}: ${error.reason}`);
    }
  }
}
