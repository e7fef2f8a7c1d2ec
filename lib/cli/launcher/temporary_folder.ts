import { dirname, join } from "node:path";
import { onInterrupt } from "../io/signals.ts";
import { withFileErrors } from "../io/system_errors.ts";

const OWNER_ONLY = 0o700;
/** A zip does not always record which files are programs, so every file may be run. */
const FILE_MODE = 0o755;

/** A program may have removed its own permissions from a folder. This follows no link. */
function restorePermissions(folder: string): void {
  Deno.chmodSync(folder, OWNER_ONLY);
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) restorePermissions(join(folder, name));
  }
}

/** A new folder, which is removed when graphgames exits if it has not been removed before. */
export class TemporaryFolder {
  readonly path = withFileErrors(
    "the temporary folder",
    () => Deno.realPathSync(Deno.makeTempDirSync({ prefix: "graphgames-" })),
  );
  // Handling the signals makes them exit in a way that dispatches the `unload` event.
  readonly #stopHandlingSignals = onInterrupt(() => {});

  constructor(files: ReadonlyMap<string, string | Uint8Array> = new Map()) {
    addEventListener("unload", this.remove);
    for (const [name, content] of files) this.write(name, content);
  }

  /** Writes a file at a relative path, and returns its absolute path. Throws an `InputError`. */
  write(name: string, content: string | Uint8Array): string {
    const path = join(this.path, name);
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    withFileErrors(path, () => {
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(path, bytes, { mode: FILE_MODE });
    });
    return path;
  }

  readonly remove = (): void => {
    removeEventListener("unload", this.remove);
    this.#stopHandlingSignals();
    try {
      if (Deno.build.os !== "windows") restorePermissions(this.path);
      Deno.removeSync(this.path, { recursive: true });
    } catch {
      // A process that escaped may still be writing there. That must not stop the other programs.
    }
  };
}
