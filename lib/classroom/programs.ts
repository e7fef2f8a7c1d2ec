// The interface to a user's program. `lib/cli/launcher/child.ts` implements it.

/** In a command for a whole class, this stands for each student's file or folder. */
export const PLACEHOLDER = "{}";
/** `java Bot`, `python3 -m bot` and `node bot` name a file without its extension. */
export const IMPLIED_EXTENSIONS = ["", ".class", ".py", ".js"];
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+\S+[\s\\]+)?import\b[^#\r\n]*/gm;

/** Returns every word of the import statements in Python code. Each may be a module's name. */
export function listImportedNames(code: string): string[] {
  return code.match(PYTHON_IMPORT)?.join(" ").match(/[\p{L}\d_]+/gu) ?? [];
}

export type ProgramFault = "timeout" | "crash" | "tooMuchOutput";

export class ProgramError extends Error {
  constructor(readonly fault: ProgramFault, message: string) {
    super(message);
  }
}

/** A running program that is sent lines and answers with lines. */
export interface Program {
  sendLine(line: string): void;
  /** Rejects with a `ProgramError` if the program fails before it has printed a line. */
  readLine(timeoutMs: number): Promise<string>;
  /** Closes the program's input, waits at most `graceMs`, and kills it and its child processes. */
  stop(graceMs: number): Promise<void>;
}

/** The result of running a program to its end. */
export interface ProgramResult {
  readonly output: string;
  /** Undefined if the program exited by itself with status 0. */
  readonly error?: ProgramError;
}

/** Returns whether a program that has printed `output` is waiting for another line of input. */
export type InputPacer = (output: string, linesSent: number) => boolean;

/** The operations that a checker needs from the operating system. */
export interface ProgramRunner {
  /** Runs a command with that standard input, which a `pacer` may send a line at a time. */
  run(command: readonly string[], input: string, pacer?: InputPacer): Promise<ProgramResult>;
  /** Writes a temporary file, and returns its absolute path. */
  writeTempFile(name: string, text: string): string;
  /** The time limit for each run of a submission. */
  readonly timeoutMs: number;
  /** Starts a program that the caller must stop. Throws a `ProgramError` if it cannot start. */
  start(command: readonly string[]): Program;
  /** Records that a request to a started program reached the time limit. */
  recordTimeout(): void;
}

export function timeoutError(timeoutMs: number): ProgramError {
  return new ProgramError("timeout", `it took longer than ${timeoutMs / 1000} s`);
}
