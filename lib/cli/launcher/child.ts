// Runs a user's program as a process. `workspace.ts` decides what the program can reach.
// Each program leads its own process group, so that its child processes can be killed with it.
import { concatBytes, LF } from "../../base/bytes.ts";
import { decode } from "../../base/decode.ts";
import { formatBytes, quote } from "../../base/format.ts";
import { MIB } from "../../base/limits.ts";
import {
  type InputPacer,
  type Program,
  ProgramError,
  type ProgramResult,
  timeoutError,
} from "../../classroom/programs.ts";
import { onInterrupt } from "../io/signals.ts";
import { describeSystemError } from "../io/system_errors.ts";
import { findExecutable, IS_WINDOWS } from "./locations.ts";
import { ActiveTimer, withTimeout } from "./timer.ts";

const MAX_LINE_BYTES = 64 * 1024;
const MAX_OUTPUT_BYTES = MIB;
const STDERR_BYTES_KEPT = 64 * 1024;
const MAX_REASON_LENGTH = 200;
/** Matches the line of a Python or Java stack trace that names the error. The rest are indented. */
const ERROR_LINE = /^(?!\s).*(Exception|Error)\b/;
/** How long to wait for a program's exit status and standard error after its output has ended. */
const EXIT_WAIT_MS = 200;
/** How long to wait for a prompt before sending the next line of input anyway. */
const PROMPT_WAIT_MS = 1000;

interface ChildOptions {
  /** The program gets no other environment variables. */
  readonly env: Readonly<Record<string, string>>;
  readonly cwd?: string;
  /** Called when the program has been stopped, or could not start. */
  readonly onExit?: () => void;
}

const running = new Set<ChildProgram>();
let hasExitHandlers = false;

/** Kills the programs when graphgames exits. Ctrl-C does not reach other process groups. */
function installExitHandlers(): void {
  if (hasExitHandlers) return;
  hasExitHandlers = true;
  const killAll = (): void => running.forEach((child) => child.kill());
  addEventListener("unload", killAll);
  onInterrupt(killAll);
}

function spawn(command: readonly string[], { env, cwd, onExit }: ChildOptions): Deno.ChildProcess {
  // Deno 1 ignores `detached`, so `setsid` creates the process group instead.
  const setsid = Deno.version.deno.startsWith("1.") && findExecutable("setsid");
  const [program, ...args] = setsid ? [setsid, ...command] : command;
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const options = { args, cwd, env, clearEnv: true, ...pipes, detached: !IS_WINDOWS };
  try {
    return new Deno.Command(program, options).spawn();
  } catch (error) {
    onExit?.();
    const cause = describeSystemError(error);
    throw new ProgramError("crash", `${quote(command[0])} cannot start: ${cause}`);
  }
}

/** A pipe breaks when its program exits, and the exit status already reports that. */
function ignoreBrokenPipe(): void {}

/** A running program. The constructor throws a `ProgramError` if it cannot start. */
export class ChildProgram implements Program {
  readonly #process: Deno.ChildProcess;
  readonly #stdin: WritableStreamDefaultWriter<Uint8Array>;
  readonly #stdout: ReadableStreamDefaultReader<Uint8Array>;
  readonly #stderr: ReadableStreamDefaultReader<Uint8Array>;
  readonly #stderrTail: Promise<string>;
  #buffer: Uint8Array = new Uint8Array();
  /** A read that timed out is continued by the next one, so that no output is lost. */
  #pendingRead?: Promise<ReadableStreamReadResult<Uint8Array>>;

  /** `command` is the program and its arguments. It is not passed to a shell. */
  constructor(command: readonly string[], readonly options: ChildOptions) {
    installExitHandlers();
    this.#process = spawn(command, options);
    running.add(this);
    this.#stdin = this.#process.stdin.getWriter();
    this.#stdout = this.#process.stdout.getReader();
    this.#stderr = this.#process.stderr.getReader();
    this.#stderrTail = this.#readStderrTail().catch(() => "");
    // After the program exits, its child processes could keep its pipes open.
    this.#process.status.then(() => this.kill());
  }

  /**
   * Runs a program to its end, with `input` as its standard input. With a `pacer`, the input is
   * sent a line at a time.
   */
  static async run(
    start: () => ChildProgram,
    input: string,
    timeoutMs: number,
    pacer?: InputPacer,
  ): Promise<ProgramResult> {
    let child: ChildProgram | undefined;
    try {
      child = start();
      if (pacer) await child.#writeLines(input, pacer, timeoutMs);
      else child.#write(input);
      child.#stdin.close().catch(ignoreBrokenPipe);
      await child.#readUntil((bytes) => bytes.length > MAX_OUTPUT_BYTES, timeoutMs);
      if (child.#buffer.length > MAX_OUTPUT_BYTES) {
        throw new ProgramError("tooMuchOutput", `it printed over ${formatBytes(MAX_OUTPUT_BYTES)}`);
      }
      await child.#checkExitStatus();
      return { output: decode(child.#buffer) };
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      return { output: child ? decode(child.#buffer.subarray(0, MAX_OUTPUT_BYTES)) : "", error };
    } finally {
      await child?.stop(0);
    }
  }

  sendLine(line: string): void {
    this.#write(`${line}\n`);
  }

  async readLine(timeoutMs: number): Promise<string> {
    const isEnough = (bytes: Uint8Array): boolean =>
      bytes.includes(LF) || bytes.length > MAX_LINE_BYTES;
    await this.#readUntil(isEnough, timeoutMs);
    const buffer = this.#buffer;
    if (buffer.length === 0) {
      await this.#checkExitStatus();
      throw new ProgramError("crash", "it ended before the game did");
    }
    const length = buffer.includes(LF) ? buffer.indexOf(LF) : buffer.length;
    if (length > MAX_LINE_BYTES) {
      const limit = formatBytes(MAX_LINE_BYTES);
      throw new ProgramError("tooMuchOutput", `it printed a line of over ${limit}`);
    }
    this.#buffer = buffer.subarray(length + 1);
    return decode(buffer.subarray(0, length));
  }

  async stop(graceMs: number): Promise<void> {
    this.#stdin.close().catch(ignoreBrokenPipe);
    await withTimeout(this.#process.status, graceMs);
    this.kill();
    await this.#process.status;
    for (const pipe of [this.#stdout, this.#stderr]) pipe.cancel().catch(ignoreBrokenPipe);
    this.options.onExit?.();
  }

  kill(): void {
    if (!running.delete(this)) return;
    // A negative id names the group, which does not exist yet if the program has only just started.
    for (const id of [-this.#process.pid, this.#process.pid]) {
      try {
        return Deno.kill(id, "SIGKILL");
      } catch {
        // The process has already exited, or this system has no process groups.
      }
    }
  }

  /** Does not wait for the write, because a program may never read its input. */
  #write(text: string): void {
    this.#stdin.write(new TextEncoder().encode(text)).catch(ignoreBrokenPipe);
  }

  /** Writes each line when the program asks for it, so that no reader can buffer a later one. */
  async #writeLines(input: string, pacer: InputPacer, timeoutMs: number): Promise<void> {
    const [first, ...rest] = input.split(/(?<=\n)/);
    this.#write(first);
    // A program that prints nothing in this time probably buffers its output until it ends.
    const hasStarted = await this.#tryReadUntil((bytes) => bytes.length > 0, timeoutMs / 2);
    for (const [index, line] of rest.entries()) {
      const isReady = (bytes: Uint8Array): boolean =>
        bytes.length > MAX_OUTPUT_BYTES || pacer(new TextDecoder().decode(bytes), index + 1);
      if (hasStarted) await this.#tryReadUntil(isReady, Math.min(PROMPT_WAIT_MS, timeoutMs));
      this.#write(line);
    }
  }

  async #readUntil(isEnough: (buffer: Uint8Array) => boolean, timeoutMs: number): Promise<void> {
    if (!await this.#tryReadUntil(isEnough, timeoutMs)) throw timeoutError(timeoutMs);
  }

  /** Reads into the buffer until it has enough or the output ends. Returns false on a timeout. */
  async #tryReadUntil(
    isEnough: (buffer: Uint8Array) => boolean,
    timeoutMs: number,
  ): Promise<boolean> {
    const timer = new ActiveTimer(timeoutMs);
    try {
      while (!isEnough(this.#buffer)) {
        const chunk = await timer.race(this.#pendingRead ??= this.#stdout.read());
        if (!chunk) return false;
        this.#pendingRead = undefined;
        if (chunk.done) break;
        this.#buffer = concatBytes([this.#buffer, chunk.value]);
      }
      return true;
    } finally {
      timer.stop();
    }
  }

  async #readStderrTail(): Promise<string> {
    let tail = new Uint8Array();
    while (true) {
      const chunk = await this.#stderr.read();
      if (chunk.done) return decode(tail);
      tail = concatBytes([tail, chunk.value]).slice(-STDERR_BYTES_KEPT);
    }
  }

  /** Throws a `ProgramError` with the program's own error message if it exited with a failure. */
  async #checkExitStatus(): Promise<void> {
    const exit = Promise.all([this.#process.status, this.#stderrTail]);
    const [status, stderr = ""] = await withTimeout(exit, EXIT_WAIT_MS) ?? [];
    if (!status || status.success) return;
    const lines = stderr.trim().split(/\r?\n/);
    const errorLine = lines.findLast((line) => ERROR_LINE.test(line)) ?? lines.at(-1)!;
    const reason = errorLine.trim().slice(0, MAX_REASON_LENGTH);
    const cause = status.signal
      ? `was killed by ${status.signal}`
      : `ended with status ${status.code}`;
    throw new ProgramError("crash", `it ${cause}${reason && `: ${reason}`}`);
  }
}
