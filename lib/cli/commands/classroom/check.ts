// The subcommands `check cop`, `check spy` and `check wizard`.
import { InputError } from "../../../base/errors.ts";
import { formatCount } from "../../../base/format.ts";
import { formatCheckReport, passesRequiredChecks } from "../../../classroom/check/report.ts";
import { SubmissionError } from "../../../classroom/exercise.ts";
import { EXERCISES } from "../../../classroom/exercises.ts";
import { computeGrade, type Grade } from "../../../classroom/grading/grade.ts";
import type { Arguments } from "../../args/arguments.ts";
import { type Flag, UsageError } from "../../args/flag.ts";
import { JSON_RESULT } from "../../args/shared_flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { printAll, printJson } from "../../io/streams.ts";
import { chooseConfinement, LAUNCHER_FLAGS } from "../../launcher/confinement.ts";
import { jobsFlag } from "./batch.ts";
import { checkClass } from "./check_class.ts";
import { planExercise } from "./check_exercise.ts";
import type { CheckPlan } from "./check_plan.ts";
import { planCommand } from "./check_spy.ts";
import { PYTHON, TIMEOUT } from "./checker.ts";
import { COLUMN, EACH, FEEDBACK, GRADEBOOK, OUT, WEIGHTS } from "./result_files.ts";
import { applyWeights } from "./weights_file.ts";

const FLAGS: readonly Flag[] = [
  ...[EACH, WEIGHTS, FEEDBACK, GRADEBOOK, COLUMN, OUT],
  ...[TIMEOUT, jobsFlag("submissions to check"), ...LAUNCHER_FLAGS, JSON_RESULT],
];
const FLAG_REQUIREMENTS: readonly [flag: Flag, required: Flag][] = [
  [FEEDBACK, EACH],
  [GRADEBOOK, EACH],
  [COLUMN, GRADEBOOK],
  [OUT, GRADEBOOK],
];

async function gradeOne(args: Arguments, plan: CheckPlan): Promise<Grade> {
  const prepare = await plan.start(await chooseConfinement(args));
  try {
    const prepared = await prepare(0);
    return computeGrade(plan.checks, (await prepared.run()).checks);
  } catch (error) {
    if (!(error instanceof SubmissionError)) throw error;
    return computeGrade(plan.checks, [], error.message);
  }
}

async function checkOne(args: Arguments, plan: CheckPlan): Promise<void> {
  const grade = await gradeOne(args, plan);
  if (args.get(JSON_RESULT)) printJson(grade);
  else printAll(formatCheckReport(grade));
  if (grade.reason !== undefined) throw new InputError("the submission could not be checked");
  const failed = grade.checks.filter((check) => check.reached && !check.passed && !check.optional);
  if (failed.length > 0) {
    throw new InputError(`${formatCount(failed.length, "required check")} failed`);
  }
  if (!passesRequiredChecks(grade.checks)) throw new InputError("a required check was skipped");
}

async function run(game: string, args: Arguments): Promise<void> {
  for (const [flag, required] of FLAG_REQUIREMENTS) {
    if (args.has(flag) && !args.has(required)) {
      throw new UsageError(`--${flag.name} needs --${required.name}`);
    }
  }
  let plan = game === "spy" && args.trailingOperands.length > 0
    ? await planCommand(args)
    : await planExercise(args, (await EXERCISES[game]()).EXERCISE);
  const weightsFile = args.get(WEIGHTS);
  if (weightsFile !== undefined) plan = { ...plan, checks: applyWeights(plan.checks, weightsFile) };
  await (args.has(EACH) ? checkClass(args, plan) : checkOne(args, plan));
}

export const CHECK_COP: Subcommand = {
  operands: "[PATH]",
  description: "check solutions of the Cop and Robber exercise",
  flags: [...FLAGS, PYTHON],
  examples: ["graphgames check cop game.py"],
  run: (args) => run("cop", args),
};

export const CHECK_SPY: Subcommand = {
  operands: "[PATH | -- COMMAND...]",
  description: "check solutions of the spy exercise",
  flags: FLAGS,
  examples: ["graphgames check spy -- graphgames spy --classic"],
  run: (args) => run("spy", args),
};

export const CHECK_WIZARD: Subcommand = {
  operands: "[PATH]",
  description: "check solutions of the wizard exercise",
  flags: [...FLAGS, PYTHON],
  examples: ["graphgames check wizard wizard.py"],
  run: (args) => run("wizard", args),
};
