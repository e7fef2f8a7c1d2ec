// Standard output and standard error. No control character in a line reaches either one raw.
import { isatty } from "node:tty";
import { InputError } from "../../base/errors.ts";
import { cutToWidth } from "../../base/width.ts";
import { escapeControls } from "../../base/format.ts";
import { wrapLine } from "../../base/wrap.ts";
import { PIPE } from "../../play/presenter.ts";
import { systemReason } from "./system_errors.ts";

/** Whoever read the output has gone, as `head` does. */
export class ClosedOutput extends Error {}

const BUFFER_LENGTH = 1 << 16;
const PROGRESS_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

const encoder = new TextEncoder();
let buffered = "";
let isProgressShown = false;
let areWarningsMuted = false;
let nextProgressAt: number | undefined;

export function isTerminal(stream: "stdin" | "stdout" | "stderr"): boolean {
  return isatty(["stdin", "stdout", "stderr"].indexOf(stream));
}

export function isInteractive(): boolean {
  return isTerminal("stdin") && isTerminal("stdout");
}

export function terminalSize(): { columns: number; rows: number } {
  try {
    const size = Deno.consoleSize();
    return size.columns > 0 && size.rows > 0 ? size : PIPE;
  } catch {
    return PIPE;
  }
}

function writeAll(stream: { writeSync(bytes: Uint8Array): number }, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += stream.writeSync(bytes.subarray(written));
    } catch (error) {
      if (error instanceof Deno.errors.BrokenPipe) throw new ClosedOutput();
      if (!(error instanceof Deno.errors.WouldBlock)) {
        throw new InputError(`cannot write the output: ${systemReason(error)}`);
      }
      // Another program has made the stream non-blocking, and it is full for now.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** A message that cannot be delivered is no reason to stop. */
function writeError(text: string): void {
  try {
    writeAll(Deno.stderr, encoder.encode(text));
  } catch (error) {
    if (!(error instanceof ClosedOutput || error instanceof InputError)) throw error;
  }
}

function clearProgress(): void {
  if (isProgressShown) writeError(CLEAR_LINE);
  isProgressShown = false;
}

export function flush(): void {
  clearProgress();
  nextProgressAt = undefined;
  const text = buffered;
  buffered = "";
  writeAll(Deno.stdout, encoder.encode(text));
}

/** For text that is already safe to show. */
export function write(text: string): void {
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

/** For prose and lists, which a terminal would otherwise break in mid-word. */
export function printWrapped(lines: Iterable<string>): void {
  if (!isTerminal("stdout")) return printAll(lines);
  for (const line of lines) printAll(wrapLine(escapeControls(line), terminalSize().columns));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** For a thread that repeats work whose warnings were already shown. */
export function muteWarnings(): void {
  areWarningsMuted = true;
}

export function warn(line: string): void {
  if (areWarningsMuted) return;
  flush();
  const text = escapeControls(line);
  const rows = isTerminal("stderr") ? wrapLine(text, terminalSize().columns) : [text];
  writeError(`${rows.join("\n")}\n`);
}

/** Shows a passing line on a terminal, once the work has gone on for a while. */
export function showProgress(line: () => string): void {
  const now = performance.now();
  nextProgressAt ??= isTerminal("stderr") ? now + PROGRESS_DELAY_MS : Infinity;
  if (now < nextProgressAt) return;
  nextProgressAt = now + PROGRESS_INTERVAL_MS;
  showProgressNow(line());
}

/** Shows a passing line on a terminal, ahead of work that cannot report as it goes. */
export function showProgressNow(line: string): void {
  if (!isTerminal("stderr")) return;
  isProgressShown = true;
  writeError(CLEAR_LINE + cutToWidth(escapeControls(line), terminalSize().columns - 1));
}
