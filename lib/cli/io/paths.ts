// `existsSync` of @std/fs is not used here. It returns true where permission is denied, and throws
// on a link loop or a long name, and in those cases a built-in name must still work.
import { dirname, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { toFileError, withFileErrors } from "./system_errors.ts";

const MAX_LINKS = 40;

/** Returns undefined if the path does not exist or cannot be accessed. */
export function tryStat(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Returns whether the path does not exist. Throws an `InputError` if it cannot be accessed. */
export function isMissing(path: string): boolean {
  try {
    Deno.statSync(path);
    return false;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return true;
    throw toFileError(error, path);
  }
}

export function isLink(path: string): boolean {
  try {
    return Deno.lstatSync(path).isSymlink;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return false;
    throw error;
  }
}

/** Follows symbolic links. Unlike `realPath`, it works when the final target does not exist. */
export function resolveLinks(path: string): string {
  return withFileErrors(path, () => {
    let target = path;
    for (let links = 0; isLink(target); links++) {
      if (links === MAX_LINKS) throw new InputError("its symbolic links form a loop", path);
      target = resolve(Deno.realPathSync(dirname(target)), Deno.readLinkSync(target));
    }
    return target;
  });
}
