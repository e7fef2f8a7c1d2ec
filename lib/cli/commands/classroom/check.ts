// Shared by `check spy` and `check cop`: their flags, the folder of submissions, and the report.
import { join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { compareNames, formatCount, formatNumber } from "../../../base/format.ts";
import * as report from "../../../classroom/check/report.ts";
import type { CheckEnvironment, CheckResult } from "../../../classroom/check/scorecard.ts";
import type { Arguments } from "../../args/arguments.ts";
import { type Flag, stringFlag } from "../../args/flag.ts";
import { JSON_RESULT } from "../../args/shared_flags.ts";
import { tryStat } from "../../io/paths.ts";
import { printAll, printJson } from "../../io/streams.ts";
import { withFileErrors } from "../../io/system_errors.ts";
import { ChildProgram } from "../../launcher/child.ts";
import { LAUNCHER_FLAGS } from "../../launcher/confinement.ts";
import type { ProgramFiles } from "../../launcher/own_files.ts";
import { TemporaryFolder } from "../../launcher/temporary_folder.ts";
import { type Confinement, Workspace } from "../../launcher/workspace.ts";
import { jobsFlag, runBatch, timeoutFlag } from "./batch.ts";

export const EACH = stringFlag(
  "each",
  "DIR",
  "check every submission in DIR, and print a CSV table",
);
const TIMEOUT = timeoutFlag("the time limit for each run of a submission");
const JOBS = jobsFlag("submissions to check");

export const CHECK_FLAGS: readonly Flag[] = [EACH, TIMEOUT, JOBS, ...LAUNCHER_FLAGS, JSON_RESULT];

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
  readonly files: ProgramFiles;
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

async function runChecks(
  args: Arguments,
  confinement: Confinement,
  { files, check }: Submission,
): Promise<CheckResult[]> {
  const workspace = new Workspace(confinement, files);
  const inputs = new TemporaryFolder();
  try {
    return await check({
      run: (command, input) =>
        ChildProgram.run(() => workspace.start(command, [inputs.path]), input, args.get(TIMEOUT)),
      writeTempFile(name, content): string {
        const path = join(inputs.path, name);
        withFileErrors(path, () => Deno.writeTextFileSync(path, content));
        return path;
      },
    });
  } finally {
    inputs.remove();
  }
}

export async function checkOne(
  args: Arguments,
  confinement: Confinement,
  submission: Submission,
): Promise<void> {
  const checks = await runChecks(args, confinement, submission);
  if (args.get(JSON_RESULT)) printJson({ checks });
  else printAll(report.formatCheckReport(checks));
  const failed = checks.filter(({ passed, optional, reached }) => reached && !passed && !optional);
  if (failed.length > 0) {
    throw new InputError(`${formatCount(failed.length, "required check")} failed`);
  }
  if (!report.passesRequiredChecks(checks)) throw new InputError("it kept timing out");
}

export async function checkEach(
  args: Arguments,
  confinement: Confinement,
  submissions: Submission[],
): Promise<void> {
  if (submissions.length === 0) throw new InputError("it holds no submission", args.get(EACH));
  const results: report.SubmissionResult[] = [];
  await runBatch(args, {
    tasks: submissions,
    taskNoun: "submission",
    async runTask(submission, index) {
      const files = { ...submission.files, excluded: [resolve(args.get(EACH)!)] };
      const checks = await runChecks(args, confinement, { ...submission, files });
      results[index] = { name: submission.name, checks };
    },
    report(status) {
      const finished = Object.values(results);
      if (args.get(JSON_RESULT)) printJson({ ...status, submissions: finished });
      else if (finished.length > 0) printAll(report.formatCheckCsv(finished));
    },
  });
  const failed = results.filter(({ checks }) => !report.passesRequiredChecks(checks)).length;
  const all = formatCount(results.length, "submission");
  if (failed > 0) throw new InputError(`${formatNumber(failed)} of ${all} failed a required check`);
}
