// Runs `check --each`, and reports a row for every student.
import { fromFileUrl, resolve } from "@std/path";
import manifest from "../../../../deno.json" with { type: "json" };
import { InputError } from "../../../base/errors.ts";
import { formatCount, formatNumber } from "../../../base/format.ts";
import { formatCheckCsv, passesRequiredChecks } from "../../../classroom/check/report.ts";
import type { CheckResult } from "../../../classroom/check/scorecard.ts";
import { SubmissionError } from "../../../classroom/exercise.ts";
import { computeGrade, type StudentGrade } from "../../../classroom/grading/grade.ts";
import { BYTE_ORDER_MARK } from "../../../classroom/grading/sheet.ts";
import type { Arguments } from "../../args/arguments.ts";
import { JSON_RESULT } from "../../args/shared_flags.ts";
import { onInterrupt } from "../../io/signals.ts";
import { isTerminal, printAll, printJson, printNotice, write } from "../../io/streams.ts";
import { chooseConfinement } from "../../launcher/confinement.ts";
import { listCommonSoftware } from "../../launcher/installations.ts";
import { findExecutable } from "../../launcher/locations.ts";
import type { Confinement } from "../../launcher/workspace.ts";
import { type Retry, runBatch } from "./batch.ts";
import type { CheckPlan } from "./check_plan.ts";
import { TIMEOUT } from "./checker.ts";
import { EACH, prepareResultFiles } from "./result_files.ts";
import { hashFileTimes, hashJson, SavedResults } from "./saved_results.ts";

/** Returns the paths of the checker's code: the executable, and the source if it runs from that. */
function listOwnCode(): string[] {
  const isSource = /^file:.*\/check_class\.ts$/.test(import.meta.url);
  const source = isSource ? [fromFileUrl(new URL("../../..", import.meta.url))] : [];
  return [Deno.execPath(), ...source];
}

/** Returns a hash of all that affects a result, apart from the solution. Weights apply later. */
function hashSettings(args: Arguments, plan: CheckPlan, confinement: Confinement): string {
  const programs = plan.programs.flatMap((name) => findExecutable(name) ?? []);
  const commonSoftware = listCommonSoftware();
  const shared = confinement.readable.filter((path) => !commonSoftware.includes(path));
  const software = hashFileTimes([...listOwnCode(), ...programs, ...shared]);
  return hashJson([manifest.version, plan.name, args.get(TIMEOUT), confinement, software]);
}

function printGrades(args: Arguments, grades: readonly StudentGrade[], status: object): void {
  if (args.get(JSON_RESULT)) {
    const submissions = grades.map(({ student, grade }) => {
      return { name: student.name, ...grade, late: student.isLate ?? false };
    });
    return printJson({ ...status, submissions });
  }
  if (grades.length === 0) return;
  const lines = formatCheckCsv(grades);
  const isAscii = lines.every((line) => /^\p{ASCII}*$/u.test(line));
  if (!isAscii && !isTerminal("stdout")) write(BYTE_ORDER_MARK);
  printAll(lines);
}

export async function checkClass(args: Arguments, plan: CheckPlan): Promise<void> {
  const { students } = plan;
  const path = args.get(EACH)!;
  if (students.length === 0) throw new InputError("it holds no submission", path);
  const writers = prepareResultFiles(args, students);
  const confinement = await chooseConfinement(args);
  const prepare = await plan.start(confinement);
  const run = `${plan.name} ${resolve(path)}`;
  const saved = new SavedResults(run, hashSettings(args, plan, confinement));
  const grades: StudentGrade[] = [];
  let resumedCount = 0;
  let isInterrupted = false;

  function record(index: number, checks: readonly CheckResult[], reason?: string): void {
    grades[index] = { student: students[index], grade: computeGrade(plan.checks, checks, reason) };
  }

  async function check(index: number, attempt: "first" | "retry"): Promise<Retry | void> {
    try {
      const prepared = await prepare(index);
      // Two students with the same solution each get a run of their own.
      const hash = hashJson([students[index].name, prepared.hash()]);
      const savedChecks = saved.load(hash);
      if (savedChecks) {
        resumedCount++;
        return record(index, savedChecks);
      }
      const { checks, hasTimedOut } = await prepared.run();
      if (hasTimedOut && attempt === "first") return async () => void await check(index, "retry");
      // An interruption kills the running programs, so their results are wrong.
      if (!isInterrupted) saved.save(hash, checks);
      record(index, checks);
    } catch (error) {
      if (!(error instanceof SubmissionError)) throw error;
      record(index, [], error.message);
    }
  }

  const stopHandlingSignals = onInterrupt(() => {
    isInterrupted = true;
    printNotice("Run the same command again to resume.");
  });
  await runBatch(args, {
    tasks: students,
    taskNoun: "submission",
    runTask: (_, index) => check(index, "first"),
    report(status): void {
      if (status.partial) printGrades(args, Object.values(grades), status);
    },
  }).finally(stopHandlingSignals);

  if (resumedCount > 0) {
    printNotice(`Resumed with ${formatCount(resumedCount, "result")} from an interrupted run.`);
  }
  try {
    for (const writeGrades of writers) writeGrades(grades);
  } finally {
    printGrades(args, grades, {});
  }
  saved.remove();
  const failed = grades.filter(({ grade }) => !passesRequiredChecks(grade.checks)).length;
  const all = formatCount(grades.length, "submission");
  if (failed > 0) throw new InputError(`${formatNumber(failed)} of ${all} failed a required check`);
}
