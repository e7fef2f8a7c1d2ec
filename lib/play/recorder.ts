import { InputError } from "../base/errors.ts";
import type { Print } from "../base/format.ts";
import type { Session } from "./session.ts";

/** Writing may take this long, and beyond that this share of the time that has passed. */
const FREE_WRITING_MS = 1000;
const WRITING_SHARE = 0.1;
const CATCH_UP_MS = 100;

/** Where a recording goes. */
export interface RecordFile {
  readonly name: string;
  /** Throws an `InputError` that says why it could not. */
  write(text: string): void;
}

/**
 * Keeps a file up with a session. A save is written whole, so when a program makes thousands of
 * moves in a burst, one write serves several of them. A failure is told once, and the game goes on.
 */
export class Recorder {
  readonly file: RecordFile;
  readonly #session: Session;
  readonly #warn: Print;
  readonly #startedAt = performance.now();
  #writingMs = 0;
  #writtenRevision = 0;
  #failure?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(session: Session, file: RecordFile, warn: Print) {
    this.#session = session;
    this.file = file;
    this.#warn = warn;
  }

  /** Writes now, or else very soon. */
  update(): void {
    const allowedMs = FREE_WRITING_MS + WRITING_SHARE * (performance.now() - this.#startedAt);
    if (this.#writingMs <= allowedMs) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), CATCH_UP_MS);
  }

  /** Whether the file now holds the game. */
  flush(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { revision } = this.#session.match;
    if (revision === this.#writtenRevision) return true;
    const begunAt = performance.now();
    try {
      this.file.write(this.#session.saveText());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.#failure !== error.message) {
        this.#warn(`warning: the game is not recorded: ${error.message}`);
      }
      this.#failure = error.message;
      return false;
    } finally {
      this.#writingMs += performance.now() - begunAt;
    }
    if (this.#failure) this.#warn(`The game is recorded again, in ${this.file.name}.`);
    this.#failure = undefined;
    this.#writtenRevision = revision;
    return true;
  }
}
