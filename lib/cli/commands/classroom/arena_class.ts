// Turns the submissions of a class into bots, for `arena --each`.
import { join } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import type { BotKind } from "../../../classroom/arena/referee.ts";
import { type FileTree, type Submission, SubmissionError } from "../../../classroom/exercise.ts";
import { type BotCommand, findBot, findPythonProgram } from "../../../classroom/intake/bot.ts";
import { PLACEHOLDER } from "../../../classroom/programs.ts";
import { checkIsOnPath, findInterpreter, PYTHON_NAMES } from "../../launcher/interpreters.ts";
import { findNamedPaths, type ProgramFiles } from "../../launcher/own_files.ts";
import { TemporaryFolder } from "../../launcher/temporary_folder.ts";
import type { Confinement } from "../../launcher/workspace.ts";
import { listSubmissions } from "./submissions.ts";

export interface Bot {
  readonly kind: BotKind;
  /** The command as it was typed, or the name of a student. */
  readonly name: string;
  readonly words: readonly string[];
  /** The files of a student's bot. Those of another program follow from its command. */
  readonly files?: ProgramFiles;
  /** Why a student has no usable bot. Such a bot plays no games. */
  readonly problem?: string;
}

/** Throws an `InputError` if the interpreter is missing, so that it does not fail every student. */
async function createBotFinder(
  template: readonly string[] | undefined,
  confinement: Confinement,
): Promise<(files: FileTree) => BotCommand> {
  if (template) {
    checkIsOnPath(template[0]);
    return (files) => findBot(files, template);
  }
  const formatError = (failure: string): string =>
    `Python is needed, and ${failure}; name another, as in --bot '/bin/python3 {}'`;
  const python = await findInterpreter(PYTHON_NAMES, ["--version"], confinement, formatError);
  return (files) => findBot(files, [python, PLACEHOLDER], findPythonProgram);
}

/** Adds the student's id to a name that another student also has. */
function uniqueName(submission: Submission, all: readonly Submission[]): string {
  const { name, canvasId, moodleId } = submission;
  const id = canvasId ?? moodleId;
  const isShared = all.some((other) => other !== submission && other.name === name);
  return isShared && id ? `${name} (${id})` : name;
}

/** Returns one bot for each student. Without a `template`, it is the student's Python program. */
export async function loadClassBots(
  path: string,
  template: readonly string[] | undefined,
  confinement: Confinement,
): Promise<Bot[]> {
  const submissions = await listSubmissions(path);
  const findCommand = await createBotFinder(template, confinement);
  const bots: Bot[] = [];
  for (const submission of submissions) {
    const name = uniqueName(submission, submissions);
    try {
      const tree = await submission.readFiles();
      const { folder, words } = findCommand(tree);
      const root = new TemporaryFolder(tree).path;
      const cwd = join(root, folder);
      // Only the template may name other files. A student's file name could look like a path.
      const paths = [root, ...template ? findNamedPaths(template, cwd) : []];
      bots.push({ kind: "program", name, words, files: { cwd, paths } });
    } catch (error) {
      if (!(error instanceof SubmissionError || error instanceof InputError)) throw error;
      bots.push({ kind: "program", name, words: [], problem: error.message });
    }
  }
  return bots;
}
