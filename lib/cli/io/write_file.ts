// The public `run` function loads this file without an import map, so it cannot use @std.
import { closeSync, fsyncSync, openSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { InputError } from "../../base/errors.ts";
import { isMissing, resolveLinks, tryStat } from "./paths.ts";
import { withFileErrors } from "./system_errors.ts";

const PERMISSION_BITS = 0o777;

function temporaryPathIn(folder: string): string {
  return join(folder, `.graphgames-${crypto.randomUUID()}.tmp`);
}

/** Throws if the existing file is read-only. A rename alone would replace it anyway. */
function checkNotReadOnly(file: string): void {
  Deno.openSync(file, { write: true }).close();
}

/** Returns the nearest folder above `path` that exists. A dangling link counts as existing. */
function nearestExistingFolder(path: string): string {
  const folder = dirname(path);
  const mustBeCreated = folder !== path && isMissing(folder) && resolveLinks(folder) === folder;
  return mustBeCreated ? nearestExistingFolder(folder) : folder;
}

/**
 * Throws an `InputError` if `writeAtomically` could not write the file `path`. It writes a trial
 * file, with any missing folders, inside a temporary folder, and then removes that folder.
 */
export function checkWritable(path: string): void {
  const target = resolveLinks(path);
  withFileErrors(path, () => {
    const old = tryStat(target);
    if (old && !old.isFile) throw new InputError("this exists and is not a file", path);
    if (old) checkNotReadOnly(target);
    const folder = nearestExistingFolder(target);
    const trialFolder = temporaryPathIn(folder);
    // A leading ".." would put the trial file outside the temporary folder.
    const trialFile = join(trialFolder, join("/", relative(folder, target)));
    Deno.mkdirSync(trialFolder);
    try {
      Deno.mkdirSync(dirname(trialFile), { recursive: true });
      Deno.writeTextFileSync(trialFile, "\n");
    } finally {
      Deno.removeSync(trialFolder, { recursive: true });
    }
  });
}

/** Writes the temporary file that will replace `target`, with the same permissions. */
function writeTemporary(temporary: string, target: string, content: string | Uint8Array): void {
  const old = tryStat(target);
  if (old) checkNotReadOnly(target);
  if (isMissing(dirname(target))) Deno.mkdirSync(dirname(target), { recursive: true });
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const mode = old?.mode ? old.mode & PERMISSION_BITS : undefined;
  Deno.writeFileSync(temporary, bytes, { createNew: true, mode });
  const descriptor = openSync(temporary, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes every file under a temporary name before renaming any, so a full disk changes none. */
export function writeAllAtomically(
  files: readonly (readonly [path: string, content: string | Uint8Array])[],
): void {
  const writes = files.map(([path, content]) => {
    const target = resolveLinks(path);
    return { path, content, target, temporary: temporaryPathIn(dirname(target)) };
  });
  try {
    for (const { path, content, target, temporary } of writes) {
      withFileErrors(path, () => writeTemporary(temporary, target, content));
    }
    for (const { path, target, temporary } of writes) {
      withFileErrors(path, () => Deno.renameSync(temporary, target));
    }
  } finally {
    for (const { temporary } of writes) if (tryStat(temporary)) Deno.removeSync(temporary);
  }
}

/** Writes a file so that, even after a failure, it has either its old content or all the new. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  writeAllAtomically([[path, content]]);
}
