// The public `run` function loads this file without an import map, so it cannot use @std.
import { closeSync, fsyncSync, openSync } from "node:fs";
import { dirname, join } from "node:path";
import { isMissing, resolveLinks, tryStat } from "./paths.ts";
import { withFileErrors } from "./system_errors.ts";

const PERMISSION_BITS = 0o777;

/** Writes the temporary file that will replace `target`, with the same permissions. */
function writeTemporary(temporary: string, target: string, content: string | Uint8Array): void {
  const old = tryStat(target);
  // This fails if the target is read-only. The rename alone would replace it anyway.
  if (old) Deno.openSync(target, { write: true }).close();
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
    const temporary = join(dirname(target), `.graphgames-${crypto.randomUUID()}.tmp`);
    return { path, content, target, temporary };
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
