// Shared by `check spy` and `check cop`: their flags, the folder of submissions, and the report.
import { join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { compareNames, formatCount, formatNumber } from "../../../base/format.ts";
import * as report from "../../../classroom/check/report.ts";
import type { CheckEnvironment, CheckResult } from "../../../classroom/check/scorecard.ts";
import type { Arguments } from "../../args/arguments.ts";
import { type Flag, stringFlag } from "../../args/flag.ts";
import { JSON_RESULT } from "../../args/shared_flags.ts";
import { ChildProgram } from "../../io/child.ts";
import { tryStat } from "../../io/paths.ts";
import { printAll, printJson } from "../../io/streams.ts";
import { withFileErrors } from "../../io/system_errors.ts";
import { jobsFlag, runConcurrently, timeoutFlag } from "./batch.ts";

export const EACH = stringFlag(
  "each",
  "DIR",
  "check every submission in DIR, and print a CSV table",
);
const TIMEOUT = timeoutFlag("the time limit for each run of a submission");
const JOBS = jobsFlag("submissions to check");

export const CHECK_FLAGS: readonly Flag[] = [EACH, TIMEOUT, JOBS, JSON_RESULT];

/** Matches hidden files, and generated folders such as `__pycache__` and `__MACOSX`. */
const IGNORED_NAME = /^(\.|__)/;

interface FolderEntry {
  readonly name: string;
  /** The absolute path. */
  readonly path: string;
  readonly isFolder: boolean;
}

export interface Submission {
  readonly name: string;
  /** The folder in which the submission runs. The default is the current folder. */
  readonly cwd?: string;
  check(environment: CheckEnvironment): Promise<CheckResult[]>;
}

export function listFolder(folder: string): FolderEntry[] {
  if (tryStat(folder)?.isFile) throw new InputError("this is a file, not a folder", folder);
  const names = withFileErrors(folder, () => [...Deno.readDirSync(folder)]).map(({ name }) => name);
  return names.filter((name) => !IGNORED_NAME.test(name)).sort(compareNames).map((name) => {
    const path = resolve(folder, name);
    return { name, path, isFolder: tryStat(path)?.isDirectory ?? false };
  });
}

async function runChecks({ cwd, check }: Submission, timeoutMs: number): Promise<CheckResult[]> {
  const makeTemp = (): string => Deno.makeTempDirSync({ prefix: "graphgames-" });
  const temp = withFileErrors("the temporary folder", makeTemp);
  const removeTemp = (): void => {
    if (tryStat(temp)) Deno.removeSync(temp, { recursive: true });
  };
  // Ctrl-C exits without running the `finally` block.
  addEventListener("unload", removeTemp);
  try {
    return await check({
      run: (command, input) => ChildProgram.run(command, { input, cwd, timeoutMs }),
      writeTempFile(name, content): string {
        const path = join(temp, name);
        withFileErrors(path, () => Deno.writeTextFileSync(path, content));
        return path;
      },
    });
  } finally {
    removeEventListener("unload", removeTemp);
    removeTemp();
  }
}

export async function checkOne(args: Arguments, submission: Submission): Promise<void> {
  const checks = await runChecks(submission, args.get(TIMEOUT));
  if (args.get(JSON_RESULT)) printJson({ checks });
  else printAll(report.formatCheckReport(checks));
  const failed = checks.filter(({ passed, optional, reached }) => reached && !passed && !optional);
  if (failed.length > 0) {
    throw new InputError(`${formatCount(failed.length, "required check")} failed`);
  }
  if (!report.passesRequiredChecks(checks)) throw new InputError("it kept timing out");
}

export async function checkEach(args: Arguments, submissions: Submission[]): Promise<void> {
  if (submissions.length === 0) throw new InputError("it holds no submission", args.get(EACH));
  const results: report.SubmissionResult[] = [];
  await runConcurrently(args, submissions, "submission", async (submission, index) => {
    const checks = await runChecks(submission, args.get(TIMEOUT));
    results[index] = { name: submission.name, checks };
  });
  if (args.get(JSON_RESULT)) printJson({ submissions: results });
  else printAll(report.formatCheckCsv(results));
  const failed = results.filter(({ checks }) => !report.passesRequiredChecks(checks)).length;
  const all = formatCount(results.length, "submission");
  if (failed > 0) throw new InputError(`${formatNumber(failed)} of ${all} failed a required check`);
}
