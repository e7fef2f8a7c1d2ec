// Runs an exercise's checks on solutions, through the launcher.
import { dirname, join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { CheckEnvironment, CheckResult } from "../../../classroom/check/scorecard.ts";
import type { Exercise, Solution } from "../../../classroom/exercise.ts";
import type { Arguments } from "../../args/arguments.ts";
import { stringFlag } from "../../args/flag.ts";
import { withFileErrors } from "../../io/system_errors.ts";
import { ChildProgram } from "../../launcher/child.ts";
import { IS_WINDOWS, isPath } from "../../launcher/locations.ts";
import type { ProgramFiles } from "../../launcher/own_files.ts";
import { TemporaryFolder } from "../../launcher/temporary_folder.ts";
import { type Confinement, Workspace } from "../../launcher/workspace.ts";
import { timeoutFlag } from "./batch.ts";

export const TIMEOUT = timeoutFlag("the time limit for each run of a submission");
export const PYTHON = stringFlag(
  "python",
  "PROGRAM",
  "the Python to run it with (default: find one)",
);
const PYTHON_NAMES = IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"];
const VERSION_TEST = "import sys; sys.exit(sys.version_info < (3, 9) and 'it is too old')";
const VERSION_TIMEOUT_MS = 30_000;

export interface CheckOutcome {
  readonly checks: CheckResult[];
  /** Whether some run reached the time limit, which a busy computer can cause. */
  readonly hasTimedOut: boolean;
}

export type Checker = (solution: Solution) => Promise<CheckOutcome>;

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

function writeFiles(folder: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  for (const [name, content] of files) {
    const path = join(folder, name);
    withFileErrors(path, () => {
      Deno.mkdirSync(dirname(path), { recursive: true });
      if (typeof content === "string") Deno.writeTextFileSync(path, content);
      else Deno.writeFileSync(path, content);
    });
  }
}

/** Runs `check` on a program with these files. The program may also read the `readable` paths. */
export async function runChecks(
  args: Arguments,
  confinement: Confinement,
  files: ProgramFiles,
  check: (environment: CheckEnvironment) => Promise<CheckResult[]>,
  readable: readonly string[] = [],
): Promise<CheckOutcome> {
  const workspace = new Workspace(confinement, files);
  const inputs = new TemporaryFolder();
  let hasTimedOut = false;
  try {
    const checks = await check({
      async run(command, input) {
        const start = (): ChildProgram => workspace.start(command, [inputs.path, ...readable]);
        const result = await ChildProgram.run(start, input, args.get(TIMEOUT));
        hasTimedOut ||= result.error?.fault === "timeout";
        return result;
      },
      writeTempFile(name, content): string {
        writeFiles(inputs.path, new Map([[name, content]]));
        return join(inputs.path, name);
      },
    });
    return { checks, hasTimedOut };
  } finally {
    inputs.remove();
  }
}

/** Throws an `InputError` if the exercise's language is not installed. */
export async function createChecker(
  exercise: Exercise,
  args: Arguments,
  confinement: Confinement,
): Promise<Checker> {
  const interpreter = await findPython(args.get(PYTHON), confinement);
  const supportFolder = new TemporaryFolder().path;
  writeFiles(supportFolder, exercise.supportFiles);
  return async (solution) => {
    const folder = new TemporaryFolder();
    try {
      writeFiles(folder.path, solution.files);
      const files = { cwd: folder.path, paths: [folder.path] };
      const check = (environment: CheckEnvironment): Promise<CheckResult[]> =>
        exercise.check(solution, { ...environment, interpreter, supportFolder });
      return await runChecks(args, confinement, files, check, [supportFolder]);
    } finally {
      folder.remove();
    }
  };
}
