// Makes the copy of graphgames that goes into an autograder.
import { basename, dirname, fromFileUrl, join } from "@std/path";
import { decode } from "../../../base/decode.ts";
import { InputError } from "../../../base/errors.ts";
import type { PackagedProgram } from "../../../classroom/handout/autograder.ts";
import { withFileErrors } from "../../io/system_errors.ts";

const AUTOGRADER_TARGET = "x86_64-unknown-linux-gnu";
const OFFLINE_FOLDER = ".ci/offline";

/** Returns the source and the packages that it imports, as one module. */
function bundleSource(): Uint8Array {
  const main = fromFileUrl(Deno.mainModule);
  const isOffline = import.meta.resolve("@std/path").includes(OFFLINE_FOLDER);
  const importMap = isOffline ? join(OFFLINE_FOLDER, "import_map.json") : "deno.json";
  const { success, stdout, stderr } = new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--import-map", importMap, main],
    cwd: dirname(main),
    env: { NO_COLOR: "1" },
  }).outputSync();
  if (!success) throw new InputError(`"deno bundle" failed: ${decode(stderr).trim()}`);
  return stdout;
}

/** `command` is the user's own, for the error that says how to run it from source instead. */
export function packageProgram(command: string): PackagedProgram {
  const executable = Deno.execPath();
  const isFromSource = basename(executable, ".exe") === "deno";
  if (isFromSource) return { bytes: bundleSource(), denoVersion: Deno.version.deno };
  if (Deno.build.target !== AUTOGRADER_TARGET) {
    throw new InputError(
      "Gradescope needs Linux x86-64, and this executable is for another system; " +
        `in the source folder of graphgames, run: deno task start ${command}`,
    );
  }
  return { bytes: withFileErrors(executable, () => Deno.readFileSync(executable)) };
}
