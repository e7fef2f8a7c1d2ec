// Lets a game in a worker read lines from the main thread's `LineEditor`.
import type { LineCompleter, LineReader } from "./line_console.ts";
import type { LineCompletions } from "./completion.ts";
import { postToParent } from "../io/threads.ts";

const MAX_COMPLETION_BYTES = 1 << 20;
const MAX_COMPLETION_WAIT_MS = 2000;

/** The worker's request for a line. */
export interface PromptMessage {
  readonly kind: "prompt";
  readonly prompt: string;
}

interface CompletionRequest {
  readonly kind: "complete";
  readonly line: string;
  /** Shared memory for the answer, as JSON, and for its length in bytes. */
  readonly answer: Uint8Array;
  readonly length: Int32Array;
}

/** What the main thread sends while the worker waits for a line. */
export type EditorMessage =
  | { readonly kind: "line"; readonly line: string | null }
  | CompletionRequest;

/**
 * Asks the worker for completions, and blocks until it answers. Otherwise a key that is pressed
 * just after Tab could be handled before the completion.
 */
export function requestCompletions(worker: Worker, line: string): LineCompletions {
  const answer = new Uint8Array(new SharedArrayBuffer(MAX_COMPLETION_BYTES));
  const length = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  worker.postMessage({ kind: "complete", line, answer, length } satisfies CompletionRequest);
  Atomics.wait(length, 0, 0, MAX_COMPLETION_WAIT_MS);
  const json = new TextDecoder().decode(answer.slice(0, Atomics.load(length, 0)));
  return json ? JSON.parse(json) : [[], line];
}

function answerCompletions(
  { line, answer, length }: CompletionRequest,
  complete: LineCompleter,
): void {
  const bytes = new TextEncoder().encode(JSON.stringify(complete(line)));
  if (bytes.length <= answer.length) {
    answer.set(bytes);
    Atomics.store(length, 0, bytes.length);
  }
  Atomics.notify(length, 0);
}

/** The worker's side of the line editor. */
export class RemoteEditor implements LineReader {
  readLine(prompt: string, complete: LineCompleter): Promise<string | null> {
    return new Promise((resolve) => {
      const listener = (event: Event): void => {
        const message = (event as MessageEvent<EditorMessage>).data;
        if (message.kind === "complete") answerCompletions(message, complete);
        if (message.kind !== "line") return;
        removeEventListener("message", listener);
        resolve(message.line);
      };
      addEventListener("message", listener);
      postToParent<PromptMessage>({ kind: "prompt", prompt });
    });
  }

  clearHistory(): void {
    postToParent({ kind: "clearHistory" });
  }

  /** Does nothing, because the main thread closes its editor when the worker has finished. */
  close(): void {}
}
