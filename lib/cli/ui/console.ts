// Chooses the front end.
import { textLines } from "../../base/byte_stream.ts";
import { MIB } from "../../base/limits.ts";
import type { GameConsole } from "../../play/console.ts";
import { PIPE_DISPLAY } from "../../play/display.ts";
import { chunksOf, nameOf, STANDARD_INPUT } from "../io/read_file.ts";
import { flush, isDumbTerminal, isInteractive, print, write } from "../io/streams.ts";
import { isWorker } from "../io/threads.ts";
import { toAscii } from "./ascii.ts";
import type { LineReader } from "./line_console.ts";

const MAX_LINE_BYTES = MIB;

/** The lines of standard input. All callers share this reader, because it reads ahead. */
export const INPUT_LINES: AsyncGenerator<string> = textLines(
  chunksOf(STANDARD_INPUT),
  nameOf(STANDARD_INPUT),
  MAX_LINE_BYTES,
);

export interface ConsoleOptions {
  /**
   * What a terminal gets: the full screen, plain lines, lines that are neither wrapped nor styled,
   * or the same as a pipe. The full screen is only for a game that runs in a worker.
   */
  readonly mode: "screen" | "plain" | "verbatim" | "pipe";
  readonly isAscii?: boolean;
}

type ClosableConsole = GameConsole & { close(): void | Promise<void> };

async function readInputLine(): Promise<string | null> {
  flush();
  return (await INPUT_LINES.next()).value ?? null;
}

/** The input is not echoed, so each prompt is printed as a whole line. */
function createPipeConsole({ isAscii }: ConsoleOptions): ClosableConsole {
  return {
    ...PIPE_DISPLAY,
    print(line: string): void {
      print(isAscii ? toAscii(line) : line);
      // A buffered line would be lost if a later search were interrupted.
      flush();
    },
    ask(prompt: string): Promise<string | null> {
      if (prompt) print(prompt);
      return readInputLine();
    },
    close: flush,
  };
}

/** Leaves the editing of lines to the terminal, so that no escape codes are needed. */
const DUMB_READER: LineReader = {
  readLine(prompt: string): Promise<string | null> {
    write(prompt);
    return readInputLine();
  },
  clearHistory() {},
  close() {},
};

async function createLineReader(): Promise<LineReader> {
  if (isDumbTerminal()) return DUMB_READER;
  if (isWorker()) return new (await import("./remote_editor.ts")).RemoteEditor();
  return new (await import("./line_editor.ts")).LineEditor();
}

async function createConsole(options: ConsoleOptions): Promise<ClosableConsole> {
  const { mode, isAscii = false } = options;
  if (mode === "pipe" || !isInteractive()) return createPipeConsole(options);
  if (mode === "screen" && !isDumbTerminal()) {
    return new (await import("./screen/screen_console.ts")).ScreenConsole(isAscii);
  }
  const { LineConsole } = await import("./line_console.ts");
  return new LineConsole(await createLineReader(), { isVerbatim: mode === "verbatim", isAscii });
}

/** Calls `use` with a console, and closes the console afterwards. */
export async function withConsole<T>(
  use: (io: GameConsole) => Promise<T>,
  options: ConsoleOptions,
): Promise<T> {
  const io = await createConsole(options);
  try {
    return await use(io);
  } finally {
    await io.close();
  }
}
