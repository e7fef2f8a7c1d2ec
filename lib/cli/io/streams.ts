// Buffered standard output, warnings and progress. Control characters in a line are escaped.
import { InputError } from "../../base/errors.ts";
import { escapeControls } from "../../base/format.ts";
import { formatJson } from "../../base/json.ts";
import { PIPE_DISPLAY } from "../../play/display.ts";
import { describeSystemError } from "./system_errors.ts";

/** Thrown when the reader of the output, such as `head`, has closed the pipe. */
export class ClosedOutputError extends Error {}

const BUFFER_LENGTH = 1 << 16;
const MAX_JSON_WARNINGS = 100;
const PROGRESS_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = 100;
const CLEAR_LINE = "\r\x1b[K";
/** With auto-wrap off, a long progress line stays on one row, so `CLEAR_LINE` can erase it. */
const AUTO_WRAP_OFF = "\x1b[?7l";
const AUTO_WRAP_ON = "\x1b[?7h";

/** Receives what would go to standard error, while a game covers the whole terminal. */
interface ErrorRedirection {
  notice(line: string): void;
  progress(line: string): void;
}

const encoder = new TextEncoder();
let buffered = "";
/** The last argument of `printJson`. Until it is written, it can still get more warnings. */
let pendingJson: object | undefined;
/** The warnings that no line of JSON has included yet. */
const pendingWarnings: string[] = [];
let redirection: ErrorRedirection | undefined;
let isProgressShown = false;
let areWarningsMuted = false;
let nextProgressAt: number | undefined;

export function isTerminal(stream: "stdin" | "stdout" | "stderr"): boolean {
  return Deno[stream].isTerminal();
}

export function isInteractive(): boolean {
  return isTerminal("stdin") && isTerminal("stdout");
}

/** Returns whether the terminal cannot interpret escape codes. */
export function isDumbTerminal(): boolean {
  // A program that calls `run` may have no permission to read the environment.
  const { state } = Deno.permissions.querySync({ name: "env", variable: "TERM" });
  return state === "granted" && Deno.env.get("TERM") === "dumb";
}

export function redirectErrorOutput(target: ErrorRedirection | undefined): void {
  redirection = target;
}

export function terminalSize(): { columns: number; rows: number } {
  try {
    const size = Deno.consoleSize();
    return size.columns > 0 && size.rows > 0 ? size : PIPE_DISPLAY;
  } catch {
    return PIPE_DISPLAY;
  }
}

function writeAll(stream: { writeSync(bytes: Uint8Array): number }, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += stream.writeSync(bytes.subarray(written));
    } catch (error) {
      if (error instanceof Deno.errors.BrokenPipe) throw new ClosedOutputError();
      if (!(error instanceof Deno.errors.WouldBlock)) {
        throw new InputError(`cannot write the output: ${describeSystemError(error)}`);
      }
      // Another program has made the stream non-blocking, and it is full. Sleep for 1 ms.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Writes to standard error, and ignores a failure to do so. */
function writeError(text: string): void {
  try {
    writeAll(Deno.stderr, encoder.encode(text));
  } catch (error) {
    if (!(error instanceof ClosedOutputError || error instanceof InputError)) throw error;
  }
}

function bufferPendingJson(): void {
  if (!pendingJson) return;
  const warnings = pendingWarnings.length > 0 ? pendingWarnings.splice(0) : undefined;
  buffered += `${formatJson({ ...pendingJson, warnings })}\n`;
  pendingJson = undefined;
}

/** Clears the progress line and writes the buffered text. */
function flushText(): void {
  if (isProgressShown) writeError(CLEAR_LINE);
  isProgressShown = false;
  nextProgressAt = undefined;
  const text = buffered;
  buffered = "";
  writeAll(Deno.stdout, encoder.encode(text));
}

/** Clears the progress line and writes all the output so far. */
export function flush(): void {
  bufferPendingJson();
  flushText();
}

/** Writes text to standard output without escaping it. */
export function write(text: string): void {
  bufferPendingJson();
  buffered += text;
  if (buffered.length >= BUFFER_LENGTH) flush();
}

export function writeBytes(bytes: Uint8Array): void {
  if (bytes.length === 0) return;
  flush();
  writeAll(Deno.stdout, bytes);
}

export function print(line: string): void {
  write(`${escapeControls(line)}\n`);
}

export function printAll(lines: Iterable<string>): void {
  for (const line of lines) print(line);
}

/**
 * Prints an object as one line of JSON. The line gets the key `warnings` if there are any warnings
 * between the previous line of JSON and the next output or `flush`.
 */
export function printJson(value: object): void {
  bufferPendingJson();
  pendingJson = value;
}

/** Prints a line that is not a warning, such as an error or a seed, on standard error. */
export function printNotice(line: string): void {
  if (areWarningsMuted) return;
  if (redirection) return redirection.notice(line);
  flushText();
  writeError(`${escapeControls(line)}\n`);
}

/** Turns warnings and notices off, for a worker that repeats work that has already shown them. */
export function muteWarnings(): void {
  areWarningsMuted = true;
}

/** Prints a warning on standard error, and keeps it for the JSON output. */
export function warn(line: string): void {
  printNotice(line);
  if (pendingWarnings.length < MAX_JSON_WARNINGS) pendingWarnings.push(line);
  else pendingWarnings[MAX_JSON_WARNINGS] = "further warnings are only on standard error";
}

/** Updates the progress line on a terminal, once the work has taken a noticeable time. */
export function showProgress(line: () => string): void {
  const now = performance.now();
  nextProgressAt ??= isTerminal("stderr") ? now + PROGRESS_DELAY_MS : Infinity;
  if (now < nextProgressAt) return;
  nextProgressAt = now + PROGRESS_INTERVAL_MS;
  showProgressNow(line());
}

/** Shows a progress line on a terminal immediately, before work that cannot report progress. */
export function showProgressNow(line: string): void {
  if (redirection) return redirection.progress(line);
  if (!isTerminal("stderr") || isDumbTerminal()) return;
  isProgressShown = true;
  writeError(CLEAR_LINE + AUTO_WRAP_OFF + escapeControls(line) + AUTO_WRAP_ON);
}
