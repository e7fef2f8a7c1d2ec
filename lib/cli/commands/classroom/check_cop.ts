import { dirname, join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { CLASS_NAME } from "../../../classroom/check/cop/script.ts";
import { checkCop } from "../../../classroom/check/cop/check_cop.ts";
import type { Arguments } from "../../args/arguments.ts";
import { stringFlag, UsageError, withDefault } from "../../args/flag.ts";
import type { Subcommand } from "../../catalog.ts";
import { ChildProgram } from "../../io/child.ts";
import { tryStat } from "../../io/paths.ts";
import { withFileErrors } from "../../io/system_errors.ts";
import { CHECK_FLAGS, checkEach, checkOne, EACH, listFolder, type Submission } from "./check.ts";

const PYTHON = withDefault(stringFlag("python", "PROGRAM", "the Python to run it with"), "python3");
const VERSION_TEST = "import sys; sys.exit(sys.version_info < (3, 9) and 'it is too old')";
const VERSION_TIMEOUT_MS = 30_000;
const CLASS_DEFINITION = new RegExp(`^\\W*class\\s+${CLASS_NAME}\\b`, "m");

/** Tests the interpreter first, so that a missing Python does not fail every submission. */
async function findPython(given: string): Promise<string> {
  // A relative path would not work, because each submission runs in its own folder.
  const python = given.includes("/") ? resolve(given) : given;
  const command = [python, "-I", "-c", VERSION_TEST];
  const { error } = await ChildProgram.run(command, { timeoutMs: VERSION_TIMEOUT_MS });
  if (!error) return python;
  throw new InputError(
    `Python 3.9 or later is needed, and ${quote(given)} does not work (${error.message}); ` +
      "name another with --python",
  );
}

function isPythonFile({ name, isFolder }: { name: string; isFolder: boolean }): boolean {
  return !isFolder && name.toLowerCase().endsWith(".py");
}

/** Returns the file in a folder that defines the class, or else a path whose check will fail. */
function findSolution(folder: string): string {
  try {
    const paths = listFolder(folder).filter(isPythonFile).map(({ path }) => path);
    const definesClass = (path: string): boolean =>
      CLASS_DEFINITION.test(withFileErrors(path, () => Deno.readTextFileSync(path)));
    if (paths.length > 0) return paths.find(definesClass) ?? paths[0];
  } catch (error) {
    // An unreadable folder fails its own checks, and does not stop the others.
    if (!(error instanceof InputError)) throw error;
  }
  return join(folder, "*.py");
}

async function run(args: Arguments): Promise<void> {
  const file = args.operands.at(0);
  const folder = args.get(EACH);
  if (file === undefined && folder === undefined) throw new UsageError("missing FILE.py");
  const python = await findPython(args.get(PYTHON));
  const toSubmission = (name: string, path: string): Submission => ({
    name,
    cwd: tryStat(path) && dirname(path),
    check: (environment) => checkCop([python], path, environment),
  });
  if (folder === undefined) {
    // Reading the file gives the usual error for a folder, or a file that is missing or unreadable.
    withFileErrors(file!, () => Deno.readFileSync(file!));
    return checkOne(args, toSubmission(file!, resolve(file!)));
  }
  const entries = listFolder(folder).filter((entry) => entry.isFolder || isPythonFile(entry));
  const submissions = entries.map(({ name, path, isFolder }) => {
    if (!isFolder) return toSubmission(name, path);
    return toSubmission(name, file === undefined ? findSolution(path) : join(path, file));
  });
  return checkEach(args, submissions);
}

export const COMMAND: Subcommand = {
  operands: "[FILE.py]",
  description: "check a solution of the Cop and Robber exercise",
  flags: [...CHECK_FLAGS, PYTHON],
  examples: ["graphgames check cop game.py"],
  run,
};
