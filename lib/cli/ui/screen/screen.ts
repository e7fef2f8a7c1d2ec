// The full screen, on the main thread. It connects the terminal to the game's thread.
import type { Key } from "node:readline";
import { interrupt, onInterrupt } from "../../io/signals.ts";
import { flush, printNotice, terminalSize } from "../../io/streams.ts";
import { printWrapped } from "../../io/wrapping.ts";
import { toAscii } from "../ascii.ts";
import { KeyHandler } from "./key_handler.ts";
import type { MessageFromScreen, MessageToScreen } from "./messages.ts";
import { FullScreenTerminal } from "./terminal.ts";
import { ScreenView } from "./view.ts";

/** Not every system has a signal for a resized terminal, so its size is read this often. */
const SIZE_CHECK_MS = 100;
/** Messages from the game come in bursts, so the screen is drawn this long after the first. */
const DRAW_DELAY_MS = 10;

export class Screen {
  readonly #view = new ScreenView(terminalSize());
  readonly #keys: KeyHandler;
  /** Created when there is first something to show, because a graph may be typed in before that. */
  #terminal?: FullScreenTerminal;
  /** The seed and warnings, which are printed again when the screen closes. */
  readonly #notices = new Set<string>();
  #exitLines: readonly string[] = [];
  #isAscii = false;
  #isClosed = false;
  #drawTimer?: ReturnType<typeof setTimeout>;

  constructor(readonly send: (message: MessageFromScreen) => void) {
    this.#keys = new KeyHandler(this.#view, send);
    onInterrupt(() => this.close());
    for (const event of ["unload", "error"]) addEventListener(event, () => this.close());
  }

  receive(message: MessageToScreen): void {
    const view = this.#view;
    switch (message.kind) {
      case "open":
        this.#isAscii = message.isAscii;
        return;
      case "exitLines":
        this.#exitLines = message.lines;
        return;
      case "notice":
        if (this.#isClosed) return printNotice(message.line);
        this.#notices.add(message.line);
        view.log.add(message.line, "status");
        if (!this.#terminal) return;
        break;
      case "close":
        this.close();
        return this.send({ kind: "closed" });
      case "print":
        view.log.add(message.line, message.style);
        break;
      case "progress":
        view.tip = message.line;
        break;
      case "show":
        view.show(message.snapshot);
        break;
      case "ask":
        this.#keys.ask(message.prompt);
        break;
      case "completions":
        this.#keys.complete(message.completions);
        break;
      case "clear":
        view.clear();
        if (message.isSecret) view.promptLine.forget();
    }
    this.#scheduleDraw(DRAW_DELAY_MS);
  }

  /** Restores the terminal, and prints what should stay in it. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#terminal?.close();
    for (const line of this.#notices) printNotice(line);
    printWrapped(this.#isAscii ? this.#exitLines.map(toAscii) : this.#exitLines);
    flush();
  }

  #open(): FullScreenTerminal {
    const terminal = new FullScreenTerminal((character, key) => this.#onKey(character, key));
    setInterval(() => this.#checkSize(), SIZE_CHECK_MS);
    return terminal;
  }

  #scheduleDraw(delayMs: number): void {
    if (this.#isClosed) return;
    this.#terminal ??= this.#open();
    this.#drawTimer ??= setTimeout(() => {
      this.#drawTimer = undefined;
      const { frame, cursor } = this.#view.render();
      const lines = frame.toLines({ hasColor: !Deno.noColor });
      this.#terminal!.draw(this.#isAscii ? lines.map(toAscii) : lines, cursor);
    }, delayMs);
  }

  #onKey(character: string | undefined, key: Key): void {
    const controlKey = key.ctrl ? key.name : undefined;
    if (controlKey === "c") return interrupt("SIGINT");
    if (controlKey === "z") this.#terminal!.suspend();
    else if (controlKey === "l") this.#terminal!.forgetContent();
    else this.#keys.press(character, key);
    this.#scheduleDraw(0);
  }

  #checkSize(): void {
    const size = terminalSize();
    const { columns, rows } = this.#view.size;
    if (this.#isClosed || (size.columns === columns && size.rows === rows)) return;
    this.#view.resize(size);
    this.#view.show(this.#view.snapshot);
    this.#terminal!.forgetContent();
    this.send({ kind: "resize" });
    this.#scheduleDraw(0);
  }
}
