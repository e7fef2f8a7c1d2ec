// What `check spy` and `check cop` share: their flags, the folder of submissions, and the report.
import { join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { compareNames, formatCount, formatNumber } from "../../../base/format.ts";
import { csvLines, type Graded, reportLines } from "../../../classroom/check/report.ts";
import {
  type CheckResult,
  isAcceptable,
  type Workbench,
} from "../../../classroom/check/scorecard.ts";
import type { Arguments } from "../../args/arguments.ts";
import { type Flag, text } from "../../args/flag.ts";
import { JOBS, JSON_RESULT } from "../../args/flags.ts";
import { jobCount } from "../../args/resources.ts";
import { runProgram } from "../../io/child.ts";
import { statOf } from "../../io/paths.ts";
import { printAll, printJson, showProgress } from "../../io/streams.ts";
import { onFile } from "../../io/system_errors.ts";
import { inLanes, timeoutFlag } from "./program_flags.ts";

export const EACH = text("each", "DIR", "check every submission in DIR, and print a CSV table");
const TIMEOUT = timeoutFlag("the time for each run of a submission", 5);
const SUBMISSION_JOBS = {
  ...JOBS,
  about: "submissions to check at once (default: one for each core)",
};
export const CHECK_FLAGS: readonly Flag[] = [EACH, TIMEOUT, SUBMISSION_JOBS, JSON_RESULT];

/** Hidden files, and what Python and archivers leave, such as `__pycache__` and `__MACOSX`. */
const LITTER = /^(\.|__)/;

export interface Entry {
  readonly name: string;
  /** Absolute. */
  readonly path: string;
  readonly isFolder: boolean;
}

export interface Candidate {
  readonly name: string;
  /** Where it runs; by default, here. */
  readonly cwd?: string;
  check(bench: Workbench): Promise<CheckResult[]>;
}

export function entriesOf(folder: string): Entry[] {
  if (statOf(folder)?.isFile) throw new InputError("this is a file, not a folder", folder);
  return onFile(folder, () => [...Deno.readDirSync(folder)])
    .map(({ name }) => name).filter((name) => !LITTER.test(name)).sort(compareNames)
    .map((name) => {
      const path = resolve(folder, name);
      return { name, path, isFolder: statOf(path)?.isDirectory ?? false };
    });
}

async function graded({ name, cwd, check }: Candidate, timeoutMs: number): Promise<Graded> {
  const scratch = onFile(
    "the temporary folder",
    () => Deno.makeTempDirSync({ prefix: "graphgames-" }),
  );
  const removeScratch = (): void => {
    if (statOf(scratch)) Deno.removeSync(scratch, { recursive: true });
  };
  // Ctrl-C ends the program without unwinding it.
  addEventListener("unload", removeScratch);
  try {
    const checks = await check({
      timeoutMs,
      run: (words, options) => runProgram(words, { ...options, cwd }),
      write(file, content): string {
        const path = join(scratch, file);
        onFile(path, () => Deno.writeTextFileSync(path, content));
        return path;
      },
    });
    return { name, checks };
  } finally {
    removeEventListener("unload", removeScratch);
    removeScratch();
  }
}

export async function checkOne(args: Arguments, candidate: Candidate): Promise<void> {
  const { checks } = await graded(candidate, args.get(TIMEOUT));
  if (args.get(JSON_RESULT)) printJson({ checks });
  else printAll(reportLines(checks));
  const failed = checks.filter(({ passed, optional, reached }) => reached && !passed && !optional);
  if (isAcceptable(checks)) return;
  throw new InputError(
    failed.length > 0
      ? `${formatCount(failed.length, "required check")} failed`
      : "it kept timing out",
  );
}

export async function checkEach(args: Arguments, candidates: readonly Candidate[]): Promise<void> {
  if (candidates.length === 0) throw new InputError("it holds no submission", args.get(EACH));
  const submissions: Graded[] = [];
  const all = formatCount(candidates.length, "submission");
  let done = 0;
  await inLanes(candidates, jobCount(args), async (candidate, index) => {
    submissions[index] = await graded(candidate, args.get(TIMEOUT));
    done++;
    showProgress(() => `${formatNumber(done)} of ${all}`);
  });
  if (args.get(JSON_RESULT)) printJson({ submissions });
  else printAll(csvLines(submissions));
  const failed = submissions.filter(({ checks }) => !isAcceptable(checks)).length;
  if (failed > 0) throw new InputError(`${formatNumber(failed)} of ${all} failed a required check`);
}
