import { dirname } from "node:path";
import { isMissing, resolveLinks } from "./paths.ts";
import { withFileErrors } from "./system_errors.ts";

function openLockFile(path: string): Deno.FsFile {
  const folder = dirname(path);
  if (isMissing(folder)) Deno.mkdirSync(folder, { recursive: true });
  return Deno.openSync(path, { write: true, create: true });
}

/**
 * Runs `action` while no other process runs one for the same `path`. The lock is on a separate
 * file, because an atomic write replaces `path`. The system releases it if the process is killed.
 */
export function withFileLock(path: string, action: () => void): void {
  const lockFile = withFileErrors(path, () => openLockFile(`${resolveLinks(path)}.lock`));
  try {
    lockFile.lockSync(/* exclusive */ true);
  } catch {
    // Some network file systems have no locks. Writing without one is better than not writing.
  }
  try {
    action();
  } finally {
    lockFile.close();
  }
}
