import { createInterface, type Interface, type Key } from "node:readline";
import { PassThrough, Writable } from "node:stream";

const HISTORY_SIZE = 1000;

function createEditor(): Interface {
  return createInterface({
    input: new PassThrough(),
    output: new Writable({ write: (_chunk, _encoding, done) => done() }),
    terminal: true,
    historySize: HISTORY_SIZE,
  });
}

/** The line that is being typed. Readline edits it and keeps the history, but draws nothing. */
export class PromptLine {
  #editor = createEditor();

  get text(): string {
    return this.#editor.line;
  }

  /** The text to the left of the cursor. */
  get beforeCursor(): string {
    return this.text.slice(0, this.#editor.cursor);
  }

  press(character: string | undefined, key: Key): void {
    this.#editor.write(character ?? "", key);
  }

  insert(text: string): void {
    this.#editor.write(text);
  }

  replace(text: string): void {
    for (const name of ["e", "u"]) this.press(undefined, { ctrl: true, name });
    this.insert(text);
  }

  /** Adds the line to the history, empties it, and returns what it held. */
  take(): string {
    const { text } = this;
    this.press("\r", { name: "return" });
    return text;
  }

  /** Forgets the line, the history, and the deleted text that Ctrl-Y would bring back. */
  forget(): void {
    this.#editor = createEditor();
  }
}
