import { dirname, join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { CLASS_NAME } from "../../../classroom/check/cop/calls.ts";
import { checkCop } from "../../../classroom/check/cop/check_cop.ts";
import type { Arguments } from "../../args/arguments.ts";
import { text, UsageError, withDefault } from "../../args/flag.ts";
import type { Subcommand } from "../../catalog.ts";
import { runProgram } from "../../io/child.ts";
import { statOf } from "../../io/paths.ts";
import { onFile } from "../../io/system_errors.ts";
import {
  type Candidate,
  CHECK_FLAGS,
  checkEach,
  checkOne,
  EACH,
  entriesOf,
  type Entry,
} from "./check.ts";

const PYTHON = withDefault(text("python", "PROGRAM", "the Python to run it with"), "python3");
const VERSION_TEST = "import sys; sys.exit(sys.version_info < (3, 9) and 'it is too old')";
const VERSION_TIMEOUT_MS = 30_000;
const DEFINITION = new RegExp(`^\\W*class\\s+${CLASS_NAME}\\b`, "m");

/** A missing Python is no fault of a submission's. */
async function checkedPython(given: string): Promise<string> {
  // Each submission runs in its own folder.
  const python = given.includes("/") ? resolve(given) : given;
  const { failure } = await runProgram([python, "-I", "-c", VERSION_TEST], {
    timeoutMs: VERSION_TIMEOUT_MS,
  });
  if (!failure) return python;
  throw new InputError(
    `Python 3.9 or later is needed, and ${quote(given)} will not do (${failure.message}); ` +
      "name another with --python",
  );
}

function isPython({ name, isFolder }: Entry): boolean {
  return !isFolder && name.toLowerCase().endsWith(".py");
}

/** The file in a folder that defines the class, or else a path that the check will fail on. */
function solutionIn(folder: string): string {
  try {
    const paths = entriesOf(folder).filter(isPython).map(({ path }) => path);
    const defines = (path: string): boolean =>
      DEFINITION.test(onFile(path, () => Deno.readTextFileSync(path)));
    if (paths.length > 0) return paths.find(defines) ?? paths[0];
  } catch (error) {
    // A folder that cannot be read fails alone.
    if (!(error instanceof InputError)) throw error;
  }
  return join(folder, "*.py");
}

async function run(args: Arguments): Promise<void> {
  const [file, folder] = [args.operands.at(0), args.get(EACH)];
  if (file === undefined && folder === undefined) throw new UsageError("missing FILE.py");
  const python = await checkedPython(args.get(PYTHON));
  const candidate = (name: string, path: string): Candidate => ({
    name,
    cwd: statOf(path) && dirname(path),
    check: (bench) => checkCop([python], path, bench),
  });
  if (folder === undefined) {
    // Reading it gives the usual error for a folder, or a file that is missing or forbidden.
    onFile(file!, () => Deno.readFileSync(file!));
    return checkOne(args, candidate(file!, resolve(file!)));
  }
  const pathOf = ({ path, isFolder }: Entry): string => {
    if (!isFolder) return path;
    return file === undefined ? solutionIn(path) : join(path, file);
  };
  const entries = entriesOf(folder).filter((entry) => entry.isFolder || isPython(entry));
  return checkEach(args, entries.map((entry) => candidate(entry.name, pathOf(entry))));
}

export const COMMAND: Subcommand = {
  operands: "[FILE.py]",
  about: "check a solution of the Cop and Robber exercise",
  flags: [...CHECK_FLAGS, PYTHON],
  examples: ["graphgames check cop game.py || echo 'Not yet.'"],
  run,
};
