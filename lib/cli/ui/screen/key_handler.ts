// Applies key presses to the screen, and decides when a line is sent to the game.
import type { Key } from "node:readline";
import { ESCAPE_LINE } from "../../../play/console.ts";
import type { Arrow } from "../../../play/scene.ts";
import type { LineCompletions } from "../completion.ts";
import type { MessageFromScreen } from "./messages.ts";
import type { ScreenView } from "./view.ts";

const ARROWS: readonly string[] = ["up", "down", "left", "right"];
const SHORTCUTS: Readonly<Record<string, string>> = { f1: "help", f2: "hint", f3: "undo" };
/** What these keys do depends on the position, so they wait until the game has shown it. */
const POSITION_KEYS = [...ARROWS, "tab", "escape", ...Object.keys(SHORTCUTS)];

function commonPrefix([first = "", ...others]: readonly string[]): string {
  const characters = [...first];
  while (!others.every((word) => word.startsWith(characters.join("")))) characters.pop();
  return characters.join("");
}

export class KeyHandler {
  /** Keys that were pressed but cannot be handled yet. */
  readonly #keys: [character: string | undefined, key: Key][] = [];
  /** Lines that were entered while the game was busy. Null is the end of the input. */
  readonly #lines: (string | null)[] = [];
  #isAsked = false;
  #isCompleting = false;
  #lastKeyName?: string;

  constructor(readonly view: ScreenView, readonly send: (message: MessageFromScreen) => void) {}

  press(character: string | undefined, key: Key): void {
    // Pasted text may end each line with both a carriage return and a line feed.
    const isSameLineEnd = key.name === "enter" && this.#lastKeyName === "return";
    this.#lastKeyName = key.name;
    if (isSameLineEnd) return;
    this.#keys.push([character, key]);
    this.#handleWaitingKeys();
  }

  /** Called when the game asks for a line. */
  ask(prompt: string): void {
    this.view.prompt = prompt;
    this.view.tip = undefined;
    this.#isAsked = true;
    this.#sendWaitingLine();
    this.#handleWaitingKeys();
  }

  complete([words, lastWord]: LineCompletions): void {
    this.view.promptLine.insert(commonPrefix(words).slice(lastWord.length));
    if (words.length > 1) this.view.tip = words.join("  ");
    this.#isCompleting = false;
    this.#handleWaitingKeys();
  }

  #handleWaitingKeys(): void {
    while (this.#keys.length > 0 && !this.#isCompleting) {
      const [character, key] = this.#keys[0];
      if (!this.#isAsked && POSITION_KEYS.includes(key.name ?? "")) return;
      this.#keys.shift();
      this.#handle(character, key);
    }
  }

  #sendWaitingLine(): void {
    if (!this.#isAsked || this.#lines.length === 0) return;
    const line = this.#lines.shift()!;
    const { log, prompt, snapshot, picker } = this.view;
    const isEchoed = line !== null && line !== ESCAPE_LINE && snapshot?.kind !== "menu";
    if (isEchoed) log.addCommand(prompt + line);
    else log.startNewOutput();
    picker.reset();
    this.#isAsked = false;
    this.send({ kind: "answer", line });
  }

  #enter(line: string | null): void {
    this.#lines.push(line);
    this.#sendWaitingLine();
  }

  #handle(character: string | undefined, key: Key): void {
    const { view } = this;
    const { promptLine, logState, snapshot } = view;
    const { name = "", ctrl, shift } = key;
    if (this.#isAsked) view.tip = undefined;
    if (name === "pageup" || name === "pagedown") return this.#turnPage(name === "pageup" ? -1 : 1);
    // Enter or Escape alone only uncovers the board.
    const onlyUncovers = logState.isCovering && this.#isAsked && promptLine.text === "";
    view.log.markAsRead();
    logState.isCovering = false;

    if (name === "return" || name === "enter") {
      if (!onlyUncovers) this.#pressEnter();
    } else if (name === "escape") {
      if (promptLine.text !== "") this.#clearLine();
      else if (!onlyUncovers && snapshot?.takesEscape) this.#enter(ESCAPE_LINE);
    } else if (Object.hasOwn(SHORTCUTS, name)) {
      if (snapshot?.kind === "game") this.#runShortcut(SHORTCUTS[name]);
    } else if (ctrl && name === "d" && promptLine.text === "") this.#enter(null);
    else if (ARROWS.includes(name) && (shift || ctrl) && this.view.isPicking) {
      view.boardView?.scroll(name as Arrow);
    } else if (ARROWS.includes(name) && this.view.isPicking) {
      this.#pick(() => view.picker.pressArrow(name as Arrow));
    } else if (name === "tab") this.#pressTab(key);
    else promptLine.press(character, key);
  }

  /** In a game, Enter on an empty prompt fills in the default that the board highlights, if any. */
  #pressEnter(): void {
    const { promptLine, picker, snapshot } = this.view;
    const isIdle = this.#isAsked && promptLine.text === "" && snapshot?.kind === "game";
    if (isIdle && picker.line === "" && picker.selectedPlace !== undefined) {
      return this.#pick(() => picker.pickDefaults());
    }
    this.#enter(promptLine.take());
  }

  #pick(change: () => void): void {
    const { promptLine, picker } = this.view;
    if (promptLine.text !== picker.line) picker.reset();
    change();
    promptLine.replace(picker.line);
  }

  #clearLine(): void {
    this.view.picker.reset();
    this.view.promptLine.replace("");
  }

  #runShortcut(command: string): void {
    if (this.view.isPicking) this.#clearLine();
    this.#enter(command);
  }

  #pressTab({ shift }: Key): void {
    const { picker, promptLine } = this.view;
    const { pieces, actions = [] } = picker.choices;
    if (this.view.isPicking && (pieces.length > 1 || actions.length > 0)) {
      return this.#pick(() => picker.pressTab(shift ? "left" : "right"));
    }
    this.#isCompleting = true;
    this.send({ kind: "completeLine", line: promptLine.beforeCursor });
  }

  /** After a game the page keys step through the review, unless there is more text to read. */
  #turnPage(pages: 1 | -1): void {
    const { log, logState, snapshot } = this.view;
    const hasMoreText = logState.isCovering && logState.rowsBelow > 0 && pages > 0;
    if (!snapshot?.hasReview || hasMoreText) return log.scroll(pages, logState.rows);
    if (pages > 0 && !snapshot.reviewStep) return log.markAsUnread();
    log.markAsRead();
    this.send({ kind: "review", steps: pages });
  }
}
