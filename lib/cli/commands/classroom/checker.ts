// Runs an exercise's checks on solutions, through the launcher.
import { join } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { CheckResult } from "../../../classroom/check/scorecard.ts";
import { JVM_FLAGS } from "../../../classroom/check/spy/java_runner.ts";
import type { Exercise, Solution } from "../../../classroom/exercise.ts";
import type { ProgramRunner } from "../../../classroom/programs.ts";
import type { Arguments } from "../../args/arguments.ts";
import { stringFlag } from "../../args/flag.ts";
import { ChildProgram } from "../../launcher/child.ts";
import { findInterpreter, PYTHON_NAMES } from "../../launcher/interpreters.ts";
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
const VERSION_TEST = "import sys; sys.exit(sys.version_info < (3, 9) and 'it is too old')";
const COMPILE_TIMEOUT_MS = 30_000;
/** Starts the compiler through `java`, so that both come from the same JDK. */
const JAVAC = [...JVM_FLAGS, "--module", "jdk.compiler/com.sun.tools.javac.Main"];

export interface CheckOutcome {
  readonly checks: CheckResult[];
  /** Whether some run reached the time limit, which a busy computer can cause. */
  readonly hasTimedOut: boolean;
}

export type Checker = (solution: Solution) => Promise<CheckOutcome>;

function findPython(given: string | undefined, confinement: Confinement): Promise<string> {
  const names = given === undefined ? PYTHON_NAMES : [given];
  const formatError = (failure: string): string =>
    `Python 3.9 or later is needed, and ${failure}; name another with --python`;
  return findInterpreter(names, ["-I", "-c", VERSION_TEST], confinement, formatError);
}

function formatJdkError(failure: string): string {
  return `a Java Development Kit (JDK) of version 11 or later is needed, and ${failure}; ` +
    "install one, and put it on the PATH or in JAVA_HOME";
}

/** Returns the JDK's `java`, after compiling the sources in `folder` with it. */
async function prepareJava(
  folder: string,
  sources: readonly string[],
  confinement: Confinement,
): Promise<string> {
  const { env } = confinement;
  const names = env.JAVA_HOME ? [join(env.JAVA_HOME, "bin", "java"), "java"] : ["java"];
  const test = [...JVM_FLAGS, "--describe-module", "jdk.compiler"];
  const java = await findInterpreter(names, test, confinement, formatJdkError);
  // These sources are part of graphgames, and a confined compiler could not keep its output.
  const command = [java, ...JAVAC, "-proc:none", ...sources];
  const start = (): ChildProgram => new ChildProgram(command, { env, cwd: folder });
  const { error } = await ChildProgram.run(start, "", COMPILE_TIMEOUT_MS);
  if (!error) return java;
  const failure = `${quote(java)} cannot compile the checker (${error.message})`;
  throw new InputError(formatJdkError(failure));
}

/** Runs `check` on a program with these files. The program may also read the `readable` paths. */
export async function runChecks(
  args: Arguments,
  confinement: Confinement,
  files: ProgramFiles,
  check: (environment: ProgramRunner) => Promise<CheckResult[]>,
  readable: readonly string[] = [],
): Promise<CheckOutcome> {
  const workspace = new Workspace(confinement, files);
  const inputs = new TemporaryFolder();
  const timeoutMs = args.get(TIMEOUT);
  const start = (command: readonly string[]): ChildProgram =>
    workspace.start(command, [inputs.path, ...readable]);
  let hasTimedOut = false;
  try {
    const checks = await check({
      timeoutMs,
      start,
      recordTimeout(): void {
        hasTimedOut = true;
      },
      async run(command, input, pacer) {
        const result = await ChildProgram.run(() => start(command), input, timeoutMs, pacer);
        hasTimedOut ||= result.error?.fault === "timeout";
        return result;
      },
      writeTempFile: (name, text) => inputs.write(name, text),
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
  const supportFolder = new TemporaryFolder(exercise.supportFiles).path;
  const interpreter = exercise.language === "java"
    ? await prepareJava(supportFolder, [...exercise.supportFiles.keys()], confinement)
    : await findPython(args.get(PYTHON), confinement);
  return async (solution) => {
    const folder = new TemporaryFolder(solution.files);
    try {
      const files = { cwd: folder.path, paths: [folder.path] };
      const check = (environment: ProgramRunner): Promise<CheckResult[]> =>
        exercise.check(solution, { ...environment, interpreter, supportFolder });
      return await runChecks(args, confinement, files, check, [supportFolder]);
    } finally {
      folder.remove();
    }
  };
}
