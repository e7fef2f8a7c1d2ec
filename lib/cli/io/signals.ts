// Handles the signals that end the program, so that finished work can be kept.

/** The exit status for a process that a signal ended: 128 plus the signal's number. */
export const SIGNAL_EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

type ExitSignal = keyof typeof SIGNAL_EXIT_STATUS;

const EXIT_SIGNALS = Object.keys(SIGNAL_EXIT_STATUS) as ExitSignal[];
const handlers = new Set<() => void>();
const listeners = new Map<ExitSignal, () => void>();

function runHandlersAndExit(signal: ExitSignal): never {
  for (const handler of [...handlers].reverse()) {
    try {
      handler();
    } catch {
      // The terminal may be closed. The other handlers must still run.
    }
  }
  Deno.exit(SIGNAL_EXIT_STATUS[signal]);
}

function startListening(): void {
  for (const signal of Deno.build.os === "windows" ? ["SIGINT" as const] : EXIT_SIGNALS) {
    listeners.set(signal, () => runHandlersAndExit(signal));
    Deno.addSignalListener(signal, listeners.get(signal)!);
  }
}

function stopListening(): void {
  for (const [signal, listener] of listeners) Deno.removeSignalListener(signal, listener);
  listeners.clear();
}

/**
 * Calls `handler` before the program exits on Ctrl-C, SIGTERM or a closed terminal. The newest
 * handler runs first. Returns a function that removes the handler.
 */
export function onInterrupt(handler: () => void): () => void {
  if (handlers.size === 0) startListening();
  handlers.add(handler);
  return () => {
    handlers.delete(handler);
    if (handlers.size === 0) stopListening();
  };
}
