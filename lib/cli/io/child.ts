// The user's own programs. Each leads a process group, so that all it starts can be killed with it.
import { delimiter, resolve } from "node:path";
import { concatBytes, LF } from "../../base/byte_stream.ts";
import { decode } from "../../base/decode.ts";
import { InputError } from "../../base/errors.ts";
import { MIB } from "../../base/limits.ts";
import { formatBytes, quote } from "../../base/format.ts";
import {
  type Program,
  ProgramError,
  type RunOptions,
  type Transcript,
} from "../../classroom/programs.ts";
import { SIGNAL_STATUS } from "./job_control.ts";
import { statOf } from "./paths.ts";
import { missingPermission, systemReason } from "./system_errors.ts";

const LONGEST_LINE = 64 * 1024;
const MOST_OUTPUT = MIB;
const ERRORS_KEPT = 64 * 1024;
const LONGEST_REASON = 200;
/** The other lines of a trace are indented. */
const ERROR_LINE = /^(?!\s).*(Exception|Error)\b/;
/** How long a program that has ended may take to give up its last words. */
const LAST_WORDS_MS = 200;
const IS_WINDOWS = Deno.build.os === "windows";

const living = new Set<Child>();
let isGuarding = false;

/** A child in a group of its own does not hear the terminal's Ctrl-C. */
function guardExits(): void {
  if (isGuarding) return;
  isGuarding = true;
  addEventListener("unload", () => living.forEach((child) => child.kill()));
  for (const [signal, status] of Object.entries(SIGNAL_STATUS)) {
    if (IS_WINDOWS && signal !== "SIGINT") continue;
    Deno.addSignalListener(signal as Deno.Signal, () => Deno.exit(status));
  }
}

function onPath(program: string, cwd = "."): string | undefined {
  const folders = program.includes("/") ? [cwd] : (Deno.env.get("PATH") ?? "").split(delimiter);
  return folders.map((folder) => resolve(folder, program)).find((path) => statOf(path)?.isFile);
}

function spawn(words: readonly string[], cwd?: string): Deno.ChildProcess {
  if (!IS_WINDOWS && !onPath(words[0], cwd)) {
    throw new ProgramError("crash", `there is no program ${quote(words[0])}`);
  }
  // Deno 1 cannot detach a child, and has `setsid` do it.
  const setsid = Deno.version.deno.startsWith("1.") && onPath("setsid");
  const [program, ...args] = setsid ? [setsid, ...words] : words;
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  try {
    return new Deno.Command(program, { args, cwd, ...pipes, detached: !IS_WINDOWS }).spawn();
  } catch (error) {
    if (missingPermission(error)) throw new InputError(systemReason(error));
    throw new ProgramError("crash", `${quote(words[0])} cannot start: ${systemReason(error)}`);
  }
}

/** What `work` gives, or undefined if it takes longer than `ms`. */
async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expiry = new Promise<undefined>((expire) => {
    timer = setTimeout(() => expire(undefined), ms);
  });
  try {
    return await Promise.race([work, expiry]);
  } finally {
    clearTimeout(timer);
  }
}

/** The last line that names an error, as in a Python or a Java trace, or else the very last. */
function reasonIn(errors: string): string {
  const lines = errors.trim().split(/\r?\n/);
  const reason = lines.findLast((line) => ERROR_LINE.test(line)) ?? lines.at(-1)!;
  return reason.trim().slice(0, LONGEST_REASON);
}

/** A pipe breaks when its program ends, which the program's status already tells. */
function ignoreBrokenPipe(): void {}

class Child implements Program {
  readonly #process: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #output: ReadableStreamDefaultReader<Uint8Array>;
  readonly #errors: ReadableStreamDefaultReader<Uint8Array>;
  readonly #errorsEnded: Promise<void>;
  #unread: Uint8Array = new Uint8Array();
  #lastErrors: Uint8Array = new Uint8Array();

  constructor(words: readonly string[], cwd?: string) {
    guardExits();
    this.#process = spawn(words, cwd);
    living.add(this);
    this.#input = this.#process.stdin.getWriter();
    this.#output = this.#process.stdout.getReader();
    this.#errors = this.#process.stderr.getReader();
    this.#errorsEnded = this.#keepLastErrors().catch(ignoreBrokenPipe);
    // What it started may hold its pipes open.
    this.#process.status.then(() => this.kill());
  }

  /** Never waits, since a program need not read what it is sent. */
  write(text: string): void {
    this.#input.write(new TextEncoder().encode(text)).catch(ignoreBrokenPipe);
  }

  send(line: string): void {
    this.write(`${line}\n`);
  }

  async nextLine(timeoutMs: number): Promise<string> {
    const hasLine = (): boolean => this.#unread.includes(LF);
    await this.#read(timeoutMs, () => hasLine() || this.#unread.length > LONGEST_LINE);
    const length = hasLine() ? this.#unread.indexOf(LF) : this.#unread.length;
    if (length > LONGEST_LINE) {
      throw new ProgramError("flood", `it printed a line of over ${formatBytes(LONGEST_LINE)}`);
    }
    if (this.#unread.length === 0) {
      throw await this.#crash() ?? new ProgramError("crash", "it ended before the game did");
    }
    const line = decode(this.#unread.subarray(0, length));
    this.#unread = this.#unread.subarray(length + 1);
    return line;
  }

  /** Ends its input, and takes all its output. */
  async transcript(timeoutMs: number): Promise<Transcript> {
    this.#input.close().catch(ignoreBrokenPipe);
    const isFlood = (): boolean => this.#unread.length > MOST_OUTPUT;
    let failure: ProgramError | undefined;
    try {
      await this.#read(timeoutMs, isFlood);
      failure = isFlood()
        ? new ProgramError("flood", `it printed over ${formatBytes(MOST_OUTPUT)}`)
        : await this.#crash();
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      failure = error;
    }
    const output = decode(this.#unread.subarray(0, MOST_OUTPUT));
    await this.stop(0);
    return { output, failure };
  }

  async stop(graceMs: number): Promise<void> {
    this.#input.close().catch(ignoreBrokenPipe);
    await within(graceMs, this.#process.status);
    this.kill();
    await this.#process.status;
    for (const pipe of [this.#output, this.#errors]) pipe.cancel().catch(ignoreBrokenPipe);
  }

  kill(): void {
    if (!living.delete(this)) return;
    const { pid } = this.#process;
    // The group's id is the leader's, negated. It is yet to form if the leader has only just begun.
    for (const target of [-pid, pid]) {
      try {
        Deno.kill(target, "SIGKILL");
        return;
      } catch {
        // It has ended already, or this system has no groups.
      }
    }
  }

  /** Reads until there is enough, or the output ends. */
  async #read(timeoutMs: number, isEnough: () => boolean): Promise<void> {
    const deadline = performance.now() + timeoutMs;
    while (!isEnough()) {
      const chunk = await within(Math.max(0, deadline - performance.now()), this.#output.read());
      if (chunk?.done) return;
      if (chunk) this.#unread = concatBytes([this.#unread, chunk.value]);
      if (!chunk || (!isEnough() && performance.now() > deadline)) {
        throw new ProgramError("timeout", `it took longer than ${timeoutMs / 1000} s`);
      }
    }
  }

  async #keepLastErrors(): Promise<void> {
    for (let chunk; !(chunk = await this.#errors.read()).done;) {
      this.#lastErrors = concatBytes([this.#lastErrors, chunk.value]).slice(-ERRORS_KEPT);
    }
  }

  /** Undefined unless the program, whose output has ended, failed. */
  async #crash(): Promise<ProgramError | undefined> {
    const ended = Promise.all([this.#process.status, this.#errorsEnded]);
    const [status] = await within(LAST_WORDS_MS, ended) ?? [];
    if (!status || status.success) return undefined;
    const reason = reasonIn(decode(this.#lastErrors));
    const cause = status.signal
      ? `was killed by ${status.signal}`
      : `ended with status ${status.code}`;
    return new ProgramError("crash", `it ${cause}${reason && `: ${reason}`}`);
  }
}

/** Throws a `ProgramError` if it cannot start. No shell sees the words. */
export function startProgram(words: readonly string[]): Program {
  return new Child(words);
}

export async function runProgram(
  words: readonly string[],
  { input = "", cwd, timeoutMs }: RunOptions,
): Promise<Transcript> {
  try {
    const child = new Child(words, cwd);
    child.write(input);
    return await child.transcript(timeoutMs);
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    return { output: "", failure: error };
  }
}
