// Handles the signals that end the program, so that finished work can be kept. A listener runs only
// when the main thread is idle, so a command that has a handler does its long work in a worker.
import { flush } from "./streams.ts";
import { isWorker, waitAtMost } from "./threads.ts";

/** The exit status for a process that a signal ended: 128 plus the signal's number. */
export const SIGNAL_EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

type ExitSignal = keyof typeof SIGNAL_EXIT_STATUS;

const IS_WINDOWS = Deno.build.os === "windows";
const EXIT_SIGNALS = IS_WINDOWS
  ? ["SIGINT" as const]
  : Object.keys(SIGNAL_EXIT_STATUS) as ExitSignal[];
/** Deno 1 ignores a signal after its listener is removed, instead of ending the process. */
const CAN_REMOVE_LISTENERS = !Deno.version.deno.startsWith("1.");
const MAX_HANDLER_MS = 3000;
/** The program sends this signal to itself. It has no effect without a listener. */
const MARKER_SIGNAL = "SIGURG";
const MAX_MARKER_MS = 1000;
const SIGNAL_DELIVERY_MS = 5;

const handlers = new Set<() => unknown>();
const listeners = new Map<ExitSignal, () => void>();
/** `EXIT_SIGNALS` without an ignored SIGHUP. It is set before the first listener is added. */
let handledSignals: readonly ExitSignal[] | undefined;
let exiting: Promise<never> | undefined;

function canSendSignals(): boolean {
  return !IS_WINDOWS && Deno.permissions.querySync({ name: "run" }).state === "granted";
}

/** Returns whether SIGHUP is ignored, as under `nohup`. A child process inherits that setting. */
function isHangupIgnored(): boolean {
  if (!canSendSignals()) return false;
  try {
    return new Deno.Command("/bin/sh", { args: ["-c", "kill -HUP $$"] }).outputSync().success;
  } catch {
    // There is no shell, or no process can be started.
    return false;
  }
}

function chooseHandledSignals(): readonly ExitSignal[] {
  if (!isHangupIgnored()) return EXIT_SIGNALS;
  // Once any signal has a listener, Deno 2 ends the process on a SIGHUP that has none.
  Deno.addSignalListener("SIGHUP", () => {});
  return EXIT_SIGNALS.filter((signal) => signal !== "SIGHUP");
}

function startListening(): void {
  if (isWorker() || listeners.size > 0) return;
  handledSignals ??= chooseHandledSignals();
  for (const signal of handledSignals) {
    listeners.set(signal, () => interrupt(signal));
    Deno.addSignalListener(signal, listeners.get(signal)!);
  }
}

function stopListening(): void {
  for (const [signal, listener] of listeners) Deno.removeSignalListener(signal, listener);
  listeners.clear();
}

/** Runs this thread's handlers, newest first, and then writes its buffered output. */
export async function runInterruptHandlers(): Promise<void> {
  for (const handler of [flush, ...handlers].reverse()) {
    try {
      const result: unknown = handler();
      if (result instanceof Promise) await waitAtMost(MAX_HANDLER_MS, result);
    } catch {
      // The terminal may be closed. The other handlers must still run.
    }
  }
}

/** Runs the handlers and exits with the signal's status. A second call has no effect. */
export function interrupt(signal: ExitSignal): void {
  exiting ??= runInterruptHandlers().then(() => Deno.exit(SIGNAL_EXIT_STATUS[signal]));
}

/**
 * Calls `handler` before the program exits on Ctrl-C, SIGTERM or a closed terminal. The newest
 * handler runs first. If it returns a promise, the program waits a few seconds at most for that.
 * Returns a function that removes the handler.
 */
export function onInterrupt(handler: () => unknown): () => void {
  startListening();
  handlers.add(handler);
  return () => {
    handlers.delete(handler);
    if (handlers.size === 0 && CAN_REMOVE_LISTENERS && !exiting) stopListening();
  };
}

/** Sends this process a signal and waits for its listener, which runs after those of earlier ones. */
async function waitForMarkerSignal(): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  Deno.addSignalListener(MARKER_SIGNAL, resolve);
  Deno.kill(Deno.pid, MARKER_SIGNAL);
  await waitAtMost(MAX_MARKER_MS, promise);
  Deno.removeSignalListener(MARKER_SIGNAL, resolve);
}

/**
 * Handles any signal that has already been sent, and returns only if there was none. Call it before
 * treating work as complete: Ctrl-C also ends the other programs in a pipeline, and the end of the
 * input can be noticed before the signal.
 */
export async function handlePendingSignals(): Promise<void> {
  if (listeners.size > 0 && canSendSignals()) await waitForMarkerSignal();
  await new Promise((resolve) => setTimeout(resolve, SIGNAL_DELIVERY_MS));
  await exiting;
}
