/**
 * Input that cannot be used. The message names the cause, after `file:line:` where those are known.
 *
 * ```ts
 * import { InputError, readConfig } from "../mod.ts";
 * try {
 *   readConfig("MOVES twelve", { file: "config.txt" });
 * } catch (error) {
 *   if (!(error instanceof InputError)) throw error;
 *   console.log(error.message);
 * }
 * ```
 */
export class InputError extends Error {
  override name = "InputError";

  constructor(readonly reason: string, readonly file?: string, readonly line?: number) {
    super(prefixLocation(reason, file, line));
  }
}

/** Input that is valid but too large. It is thrown before the memory is allocated. */
export class LimitError extends InputError {
  override name = "LimitError";
}

export function prefixLocation(message: string, file?: string, line?: number): string {
  if (file === undefined) return message;
  return `${file}${line ? `:${line}` : ""}: ${message}`;
}

/** Runs `action`, and adds the file and line to any `InputError` that has no file. */
export function withLocation<T>(file: string, line: () => number | undefined, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError) || error.file !== undefined) throw error;
    const ErrorClass = error instanceof LimitError ? LimitError : InputError;
    throw new ErrorClass(error.reason, file, line());
  }
}
