// Plans the checks of solutions that are given as source files.
import { basename } from "@std/path";
import { formatList, quote } from "../../../base/format.ts";
import {
  type Exercise,
  type FileTree,
  type Solution,
  type Submission,
  SubmissionError,
} from "../../../classroom/exercise.ts";
import type { Arguments } from "../../args/arguments.ts";
import { UsageError } from "../../args/flag.ts";
import type { CheckPlan } from "./check_plan.ts";
import { createChecker, PYTHON } from "./checker.ts";
import { EACH, withoutOwnFiles } from "./result_files.ts";
import { hashFiles, hashJson } from "./saved_results.ts";
import { listSubmissions, readSubmission } from "./submissions.ts";

const INTERPRETERS = { python: ["py", "python3", "python"], java: ["java", "javac"] };

/** Returns the file at `path`, or else at `path` in some folder, with the files around it. */
function findNamedSolution(files: FileTree, path: string): Solution {
  const suffix = `/${path.replace(/^\.\//, "")}`;
  const matches = files.has(path)
    ? [path]
    : [...files.keys()].filter((name) => `/${name}`.endsWith(suffix));
  if (matches.length === 0) throw new SubmissionError(`there is no ${quote(path)}`);
  if (matches.length > 1) {
    throw new SubmissionError(`the solution could be ${formatList(matches.map(quote), "or")}`);
  }
  const main = basename(matches[0]);
  const folder = matches[0].slice(0, -main.length);
  const inFolder = [...files].filter(([name]) => name.startsWith(folder));
  return {
    main,
    files: new Map(inFolder.map(([name, data]) => [name.slice(folder.length), data])),
  };
}

export async function planExercise(args: Arguments, exercise: Exercise): Promise<CheckPlan> {
  const [path, extra] = args.operands;
  const each = args.get(EACH);
  const takesFileName = each !== undefined && exercise.language === "python";
  const unexpected = each === undefined || takesFileName ? extra : path;
  if (unexpected !== undefined) {
    const advice = exercise.language === "java" ? '; a command must follow "--"' : "";
    throw new UsageError(`unexpected ${quote(unexpected)}${advice}`);
  }
  if (each === undefined && path === undefined) throw new UsageError("missing PATH or --each");
  const submissions = each === undefined
    ? [readSubmission(path)]
    : withoutOwnFiles(args, await listSubmissions(each));

  async function findSolution(submission: Submission): Promise<Solution> {
    const files = await submission.readFiles();
    const isLooseFile = files.size === 1 && files.has(submission.name);
    if (takesFileName && path !== undefined && !isLooseFile) return findNamedSolution(files, path);
    return exercise.findSolution(files);
  }

  return {
    name: exercise.name,
    checks: exercise.checks,
    students: submissions,
    programs: args.has(PYTHON) ? [args.get(PYTHON)!] : INTERPRETERS[exercise.language],
    async start(confinement) {
      const checker = await createChecker(exercise, args, confinement);
      return async (index) => {
        const solution = await findSolution(submissions[index]);
        return {
          hash: () => hashJson([solution.main, hashFiles(solution.files)]),
          run: () => checker(solution),
        };
      };
    },
  };
}
