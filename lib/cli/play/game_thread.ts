// Runs a game's command line in a worker. The main thread only handles keys, drawing and signals,
// so it can echo typing, restore the terminal and exit even while the game is in a long search.
import type { Arguments } from "../args/arguments.ts";
import { startWorker } from "../args/resources.ts";
import { RECORD } from "../args/shared_flags.ts";
import { type EditorMessage, type PromptMessage, requestCompletions } from "../ui/remote_editor.ts";
import { handlePendingSignals, onInterrupt } from "../io/signals.ts";
import { isInteractive, isTerminal, showProgressNow } from "../io/streams.ts";
import type { LineReader } from "../ui/line_console.ts";
import { isWorker, waitAtMost } from "../io/threads.ts";
import type { MessageFromScreen, MessageToScreen, ScreenEnvelope } from "../ui/screen/messages.ts";
import type { Screen } from "../ui/screen/screen.ts";

/** How long an interrupted game may take to finish writing. A game in a search never answers. */
const STOP_WAIT_MS = 200;
const RECORDING_STOP_WAIT_MS = 1000;

export type MessageToGame = EditorMessage | ScreenEnvelope<MessageFromScreen> | {
  readonly kind: "start" | "stop";
};

export type MessageFromGame =
  | PromptMessage
  | ScreenEnvelope<MessageToScreen>
  | { readonly kind: "clearHistory" }
  | { readonly kind: "stopped" }
  | { readonly kind: "finished"; readonly status: number };

/** Starts the worker and answers its prompts. Resolves with its exit status. */
async function superviseGame(stopWaitMs: number): Promise<number> {
  const worker = startWorker("game");
  const send = (message: MessageToGame): void => worker.postMessage(message);
  const stopped = Promise.withResolvers<void>();
  const finished = Promise.withResolvers<number>();
  let isStopping = false;
  onInterrupt(async () => {
    isStopping = true;
    send({ kind: "stop" });
    await waitAtMost(stopWaitMs, stopped.promise);
    worker.terminate();
    // This replaces the worker's progress line with an empty one.
    showProgressNow("");
  });

  const editor: LineReader | undefined = isInteractive()
    ? new (await import("../ui/line_editor.ts")).LineEditor()
    : undefined;
  const screenModule = isInteractive() ? await import("../ui/screen/screen.ts") : undefined;
  let screen: Screen | undefined;
  worker.onerror = () => screen?.close();
  worker.onmessage = async ({ data: message }: MessageEvent<MessageFromGame>) => {
    if (message.kind === "stopped") stopped.resolve();
    else if (message.kind === "finished") finished.resolve(message.status);
    else if (message.kind === "clearHistory") editor!.clearHistory();
    else if (message.kind === "screen") {
      screen ??= new screenModule!.Screen((reply) => send({ kind: "screen", message: reply }));
      screen.receive(message.message);
    } else if (!isStopping) {
      const complete = requestCompletions.bind(undefined, worker);
      send({ kind: "line", line: await editor!.readLine(message.prompt, complete) });
    }
  };
  send({ kind: "start" });
  const status = await finished.promise;
  editor?.close();
  await handlePendingSignals();
  return status;
}

/**
 * Calls `play` if a signal would leave nothing to restore or write. Otherwise runs the command line
 * again in a worker, where this function calls `play`, and exits with the worker's status.
 */
export async function playInterruptibly(args: Arguments, play: () => Promise<void>): Promise<void> {
  const isRecording = args.has(RECORD);
  const needsHandler = isRecording || isInteractive() || isTerminal("stderr");
  if (isWorker() || !needsHandler) return play();
  Deno.exit(await superviseGame(isRecording ? RECORDING_STOP_WAIT_MS : STOP_WAIT_MS));
}
