import { join } from "node:path";
import { onInterrupt } from "../io/signals.ts";
import { withFileErrors } from "../io/system_errors.ts";

const OWNER_ONLY = 0o700;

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

  constructor() {
    addEventListener("unload", this.remove);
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
