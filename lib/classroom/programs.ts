// The interface to a user's program. `lib/cli/launcher/child.ts` implements it.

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
