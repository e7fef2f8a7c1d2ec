// Plans `check spy -- COMMAND`, which plays games against a program in any language.
import { basename, dirname, resolve } from "@std/path";
import { compareNames, formatList, quote } from "../../../base/format.ts";
import { checkSpy, COMMAND_CHECKS } from "../../../classroom/check/spy/check_spy.ts";
import type { Submission } from "../../../classroom/exercise.ts";
import type { Student } from "../../../classroom/grading/grade.ts";
import type { Arguments } from "../../args/arguments.ts";
import { UsageError } from "../../args/flag.ts";
import { tryStat } from "../../io/paths.ts";
import { warn } from "../../io/streams.ts";
import { checkIsOnPath } from "../../launcher/interpreters.ts";
import { isWithin, listPaths } from "../../launcher/locations.ts";
import { findCommandFiles, findNamedPaths, type ProgramFiles } from "../../launcher/own_files.ts";
import { TemporaryFolder } from "../../launcher/temporary_folder.ts";
import type { Confinement } from "../../launcher/workspace.ts";
import type { CheckPlan, PreparedCheck } from "./check_plan.ts";
import { type CheckOutcome, runChecks } from "./checker.ts";
import { EACH, withoutOwnFiles } from "./result_files.ts";
import { hashFiles, hashFileTimes, hashJson } from "./saved_results.ts";
import { listSubmissions, readSubmission } from "./submissions.ts";
import { PLACEHOLDER } from "../../../classroom/programs.ts";

/** Matches hidden files, and generated folders such as `__pycache__` and `__MACOSX`. */
const IGNORED_NAME = /^(\.|__)/;
const ARCHIVE_NAME = /\.zip$/i;

/** A file or folder that is run where it is. */
interface LocalSubmission extends Student {
  readonly path: string;
}

function isFolder(path: string): boolean {
  return tryStat(path)?.isDirectory ?? false;
}

/** Outside a Canvas or Moodle download, files are submissions only if there is no subfolder. */
async function listClass(path: string): Promise<(Submission | LocalSubmission)[]> {
  const submissions = await listSubmissions(path);
  const isDownload = submissions.some(({ canvasId, moodleId }) => canvasId ?? moodleId);
  if (isDownload || !isFolder(path)) return submissions;
  const entries = listPaths(resolve(path)).sort(compareNames)
    .map((path) => ({ name: basename(path), path }))
    .filter(({ name }) => !IGNORED_NAME.test(name));
  const files = entries.filter(({ name, path }) => !isFolder(path) && !ARCHIVE_NAME.test(name));
  const skipped = entries.some(({ path }) => isFolder(path)) ? files : [];
  if (skipped.length > 0) {
    const names = formatList(skipped.map(({ name }) => quote(name)));
    warn(`Only folders and zip files are checked. Skipped ${names}.`);
  }
  return entries.filter((entry) => !skipped.includes(entry)).map((entry) => {
    if (isFolder(entry.path) || files.includes(entry)) return entry;
    return { name: entry.name, readFiles: () => readSubmission(entry.path).readFiles() };
  });
}

/** Returns the command and the files for the submission at `path`. */
function fillCommand(command: readonly string[], path: string): [string[], ProgramFiles] {
  const hasPlaceholder = command.some((word) => word.includes(PLACEHOLDER));
  const template = hasPlaceholder || isFolder(path) ? command : [...command, PLACEHOLDER];
  const words = template.map((word) => word.split(PLACEHOLDER).join(path));
  const cwd = isFolder(path) ? path : Deno.cwd();
  const teachersFiles = findNamedPaths(words, cwd).filter((named) => !isWithin(named, path));
  return [words, { cwd, paths: [path, ...teachersFiles] }];
}

/** Returns the path that stands in `command` for the submission that was unpacked into `folder`. */
function findUnpackedPath(folder: string, command: readonly string[]): string {
  let path = folder;
  while (listPaths(path).length === 1) path = listPaths(path)[0];
  if (isFolder(path)) return path;
  const [wordsInFolder] = fillCommand(command, dirname(path));
  const isNamedByCommand = findNamedPaths(wordsInFolder, dirname(path)).includes(path);
  return isNamedByCommand ? dirname(path) : path;
}

export async function planCommand(args: Arguments): Promise<CheckPlan> {
  const command = args.trailingOperands;
  const [program] = command;
  if (args.operands.length > command.length) {
    throw new UsageError(`give either ${quote(args.operands[0])} or a command, not both`);
  }
  if (!program) throw new UsageError('a command must follow "--", as in: -- java Game');
  const each = args.get(EACH);
  const submissions = each === undefined ? undefined : withoutOwnFiles(args, await listClass(each));
  if (submissions) checkIsOnPath(program);

  async function prepare(confinement: Confinement, index: number): Promise<PreparedCheck> {
    const run = (words: readonly string[], files: ProgramFiles): Promise<CheckOutcome> =>
      runChecks(args, confinement, files, (environment) => checkSpy(words, environment));
    const runAt = (path: string): Promise<CheckOutcome> => {
      const [words, files] = fillCommand(command, path);
      return run(words, { ...files, excluded: [resolve(each!)] });
    };
    const submission = submissions?.[index];
    if (!submission) {
      const files = findCommandFiles(command);
      return { hash: () => hashFileTimes(files.paths), run: () => run(command, files) };
    }
    if ("path" in submission) {
      const [, { paths }] = fillCommand(command, submission.path);
      return { hash: () => hashFileTimes(paths), run: () => runAt(submission.path) };
    }
    const files = await submission.readFiles();
    return {
      hash: () => hashJson([hashFiles(files), hashFileTimes(findNamedPaths(command, Deno.cwd()))]),
      async run(): Promise<CheckOutcome> {
        const folder = new TemporaryFolder(files);
        try {
          return await runAt(findUnpackedPath(folder.path, command));
        } finally {
          folder.remove();
        }
      },
    };
  }

  return {
    name: JSON.stringify(command),
    checks: COMMAND_CHECKS,
    students: submissions ?? [{ name: program }],
    programs: [program],
    start: (confinement) => Promise.resolve((index) => prepare(confinement, index)),
  };
}
