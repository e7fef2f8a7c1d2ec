import { textLines } from "../../base/byte_stream.ts";
import { MIB } from "../../base/limits.ts";
import type { GameConsole } from "../../play/presenter.ts";
import { PIPE_DISPLAY } from "../../play/display.ts";
import { chunksOf, nameOf, STANDARD_INPUT } from "./read_file.ts";
import { flush, isInteractive, print } from "./streams.ts";
import type { LineReader } from "./terminal_console.ts";
import { isWorker } from "./threads.ts";

const MAX_LINE_BYTES = MIB;

/** The lines of standard input. All callers share this reader, because it reads ahead. */
export const INPUT_LINES: AsyncGenerator<string> = textLines(
  chunksOf(STANDARD_INPUT),
  nameOf(STANDARD_INPUT),
  MAX_LINE_BYTES,
);

/** Prints a line without buffering, so that it is not lost if a later search is interrupted. */
function printAndFlush(line: string): void {
  print(line);
  flush();
}

/** The console for pipes. The input is not echoed, so each prompt is printed as a whole line. */
const PIPE_CONSOLE = {
  ...PIPE_DISPLAY,
  print: printAndFlush,
  async ask(prompt: string): Promise<string | null> {
    if (prompt) print(prompt);
    flush();
    return (await INPUT_LINES.next()).value ?? null;
  },
  close: flush,
};

async function createLineReader(): Promise<LineReader> {
  if (isWorker()) return new (await import("./remote_editor.ts")).RemoteEditor();
  return new (await import("./line_editor.ts")).LineEditor();
}

/**
 * Calls `use` with a console, and closes the console afterwards. It is the terminal if there is
 * one, unless `json` is set. `plain` turns off the terminal's wrapping and colour.
 */
export async function withConsole<T>(
  use: (io: GameConsole) => Promise<T>,
  { json = false, plain = false }: { json?: boolean; plain?: boolean } = {},
): Promise<T> {
  const io = isInteractive() && !json
    ? new (await import("./terminal_console.ts")).TerminalConsole(await createLineReader(), plain)
    : PIPE_CONSOLE;
  try {
    return await use(io);
  } finally {
    io.close();
  }
}
