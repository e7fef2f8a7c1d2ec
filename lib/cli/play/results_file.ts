import { decodeFile } from "../../base/decode.ts";
import { InputError } from "../../base/errors.ts";
import { BestResults } from "../../play/results.ts";
import { withFileLock } from "../io/file_lock.ts";
import { isMissing } from "../io/paths.ts";
import { readBytes } from "../io/read_file.ts";
import { warn } from "../io/streams.ts";
import { writeAtomically } from "../io/write_file.ts";
import { statePath } from "./state_folder.ts";

const FILE_NAME = "results.json";

/** The stored results. After one failure to read or write the file, it warns and stops using it. */
export class ResultsFile {
  readonly #results = new BestResults();
  #isUsable = true;

  constructor(readonly getPath: () => string = () => statePath(FILE_NAME)) {}

  /** Reads the file on every call, because another process may have changed it. */
  read(): BestResults {
    this.#withPath((path) => this.#addFromFile(path));
    return this.#results;
  }

  /** Stores a change. The lock stops another process from writing between the read and the write. */
  update(change: (results: BestResults) => void): BestResults {
    change(this.#results);
    this.#withPath((path) =>
      withFileLock(path, () => {
        this.#addFromFile(path);
        writeAtomically(path, this.#results.toFileText());
      })
    );
    return this.#results;
  }

  #addFromFile(path: string): void {
    if (!isMissing(path)) this.#results.addFromFile(decodeFile(readBytes(path), path));
  }

  #withPath(action: (path: string) => void): void {
    if (!this.#isUsable) return;
    let path = FILE_NAME;
    try {
      path = this.getPath();
      action(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#isUsable = false;
      warn(`warning: results are not saved: ${path}: ${error.reason}`);
    }
  }
}
