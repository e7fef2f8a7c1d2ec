// The full screen as the game's thread sees it. `screen.ts` draws it on the main thread.
import type { Completer, GameConsole, LineStyle, Page, PageOutput } from "../../../play/console.ts";
import type { ReviewStep } from "../../../play/scene.ts";
import { flush, redirectErrorOutput, terminalSize } from "../../io/streams.ts";
import { postToParent } from "../../io/threads.ts";
import { completeLine } from "../completion.ts";
import type { MessageFromScreen, MessageToScreen, ScreenEnvelope } from "./messages.ts";
import { takeSnapshot } from "./snapshot.ts";

function send(message: MessageToScreen): void {
  postToParent<ScreenEnvelope<MessageToScreen>>({ kind: "screen", message });
}

export class ScreenConsole implements GameConsole, PageOutput {
  readonly isTerminal = true;
  readonly pages: PageOutput = this;
  readonly #closed = Promise.withResolvers<void>();
  #page?: Page;
  #reviewSteps?: readonly ReviewStep[];
  /** The index of the review's step that the board shows, or undefined for the final position. */
  #reviewIndex?: number;
  #question?: { readonly complete?: Completer; answer(line: string | null): void };

  constructor(isAscii: boolean) {
    addEventListener("message", (event) => {
      const { data } = event as MessageEvent<ScreenEnvelope<MessageFromScreen>>;
      if (data.kind === "screen") this.#receive(data.message);
    });
    redirectErrorOutput({
      notice: (line) => send({ kind: "notice", line }),
      progress: (line) => send({ kind: "progress", line }),
    });
    send({ kind: "open", isAscii });
  }

  get columns(): number {
    return terminalSize().columns;
  }

  get rows(): number {
    return terminalSize().rows;
  }

  print(line: string, style?: LineStyle): void {
    send({ kind: "print", line, style });
  }

  ask(prompt: string, complete?: Completer): Promise<string | null> {
    // This restarts the delay before a search shows its progress.
    flush();
    send({ kind: "ask", prompt });
    return new Promise((answer) => this.#question = { complete, answer });
  }

  show(page: Page): void {
    this.#page = page;
    this.#reviewSteps = undefined;
    this.#reviewIndex = undefined;
    this.#sendSnapshot();
  }

  clear({ isSecret }: { isSecret: boolean }): void {
    this.#page = undefined;
    send({ kind: "clear", isSecret });
  }

  setExitLines(lines: readonly string[]): void {
    send({ kind: "exitLines", lines });
  }

  /** Resolves when the terminal is restored, so that an error can then be printed. */
  close(): Promise<void> {
    redirectErrorOutput(undefined);
    send({ kind: "close" });
    return this.#closed.promise;
  }

  #receive(message: MessageFromScreen): void {
    switch (message.kind) {
      case "answer":
        return this.#question?.answer(message.line);
      case "completeLine": {
        const completions = completeLine(message.line, this.#question?.complete);
        return send({ kind: "completions", completions });
      }
      case "review":
        this.#stepReview(message.steps);
        return this.#sendSnapshot();
      case "resize":
        return this.#sendSnapshot();
      case "closed":
        return this.#closed.resolve();
    }
  }

  #stepReview(steps: number): void {
    this.#reviewSteps ??= this.#page?.review?.() ?? [];
    const { length } = this.#reviewSteps;
    const index = Math.max(0, (this.#reviewIndex ?? length) + steps);
    this.#reviewIndex = index < length ? index : undefined;
  }

  #sendSnapshot(): void {
    if (!this.#page) return;
    const index = this.#reviewIndex ?? -1;
    const steps = this.#reviewSteps ?? [];
    const step: ReviewStep | undefined = steps[index];
    const reviewStep = step && { number: index + 1, count: steps.length, caption: step.caption };
    const snapshot = { ...takeSnapshot(this.#page, terminalSize(), step?.scene), reviewStep };
    send({ kind: "show", snapshot });
  }
}
