import { InputError } from "../../base/errors.ts";

const MESSAGES_BY_CODE: Record<string, string> = {
  ENOENT: "no such file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "this is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EROFS: "the folder is read-only",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the name is too long",
};

/** Returns the cause of an operating system error, for a message to the user. */
export function describeSystemError(error: unknown): string {
  if (!(error instanceof Error)) throw error;
  const { code = "" } = error as { code?: string };
  return MESSAGES_BY_CODE[code] ?? error.message.replace(/ \(os error .*/s, "").toLowerCase();
}

export function toFileError(error: unknown, file: string): InputError {
  return error instanceof InputError ? error : new InputError(describeSystemError(error), file);
}

/** Runs a file operation, and converts any error from it to an `InputError` for `file`. */
export function withFileErrors<T>(file: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw toFileError(error, file);
  }
}
