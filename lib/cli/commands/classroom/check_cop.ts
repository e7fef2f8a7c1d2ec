import { dirname, join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { CLASS_NAME } from "../../../classroom/check/cop/script.ts";
import { checkCop } from "../../../classroom/check/cop/check_cop.ts";
import type { Arguments } from "../../args/arguments.ts";
import { stringFlag, UsageError } from "../../args/flag.ts";
import type { Subcommand } from "../../catalog.ts";
import { withFileErrors } from "../../io/system_errors.ts";
import { ChildProgram } from "../../launcher/child.ts";
import { chooseConfinement } from "../../launcher/confinement.ts";
import { IS_WINDOWS, isPath } from "../../launcher/locations.ts";
import { withDependencies } from "../../launcher/own_files.ts";
import { type Confinement, Workspace } from "../../launcher/workspace.ts";
import { CHECK_FLAGS, checkEach, checkOne, EACH, listFolder, type Submission } from "./check.ts";

const PYTHON = stringFlag("python", "PROGRAM", "the Python to run it with (default: find one)");
const PYTHON_NAMES = IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"];
const VERSION_TEST = "import sys; sys.exit(sys.version_info < (3, 9) and 'it is too old')";
const VERSION_TIMEOUT_MS = 30_000;
const CLASS_DEFINITION = new RegExp(`^\\W*class\\s+${CLASS_NAME}\\b`, "m");

/** Tests the interpreter first, so that a missing Python does not fail every submission. */
async function findPython(given: string | undefined, confinement: Confinement): Promise<string> {
  const workspace = new Workspace(confinement, { cwd: Deno.cwd(), paths: [] });
  const failures: string[] = [];
  for (const name of given === undefined ? PYTHON_NAMES : [given]) {
    // A relative path would not work, because each submission runs in its own folder.
    const python = isPath(name) ? resolve(name) : name;
    const start = (): ChildProgram => workspace.start([python, "-I", "-c", VERSION_TEST]);
    const { error } = await ChildProgram.run(start, "", VERSION_TIMEOUT_MS);
    if (!error) return python;
    failures.push(`${quote(name)} does not work (${error.message})`);
  }
  throw new InputError(
    `Python 3.9 or later is needed, and ${failures[0]}; name another with --python`,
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
  // Reading the file gives the usual error for a folder, or a file that is missing or unreadable.
  if (folder === undefined) withFileErrors(file!, () => Deno.readFileSync(file!));
  const entries = folder === undefined ? [] : listFolder(folder);
  const confinement = await chooseConfinement(args);
  const python = await findPython(args.get(PYTHON), confinement);
  const toSubmission = (name: string, solution: string, paths: string[]): Submission => ({
    name,
    files: { cwd: dirname(solution), paths },
    check: (environment) => checkCop([python], solution, environment),
  });
  if (folder === undefined) {
    const path = resolve(file!);
    return checkOne(args, confinement, toSubmission(file!, path, withDependencies(path)));
  }
  const submissions = entries.filter((entry) => entry.isFolder || isPythonFile(entry))
    .map(({ name, path, isFolder }) => {
      if (!isFolder) return toSubmission(name, path, [path]);
      return toSubmission(name, file === undefined ? findSolution(path) : join(path, file), [path]);
    });
  return checkEach(args, confinement, submissions);
}

export const COMMAND: Subcommand = {
  operands: "[FILE.py]",
  description: "check a solution of the Cop and Robber exercise",
  flags: [...CHECK_FLAGS, PYTHON],
  examples: ["graphgames check cop game.py"],
  run,
};
