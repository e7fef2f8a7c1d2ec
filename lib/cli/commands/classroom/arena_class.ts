// Turns the submissions of a class into bots, for `arena --each`.
import { dirname, join } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { type FileTree, type Submission, SubmissionError } from "../../../classroom/exercise.ts";
import { type BotCommand, findPythonBot, findTemplateBot } from "../../../classroom/intake/bot.ts";
import { PLACEHOLDER } from "../../../classroom/programs.ts";
import { describeSystemError } from "../../io/system_errors.ts";
import { findExecutable, IS_WINDOWS, isPath, PYTHON_NAMES } from "../../launcher/locations.ts";
import { findNamedPaths, type ProgramFiles } from "../../launcher/own_files.ts";
import { TemporaryFolder } from "../../launcher/temporary_folder.ts";
import { listSubmissions } from "./submissions.ts";

/** A zip does not always record which files are programs, so every file may be run. */
const FILE_MODE = 0o755;

/** A student without a usable bot has a `problem`, and no words or files. */
export interface StudentBot {
  readonly kind: "program";
  readonly name: string;
  readonly words: readonly string[];
  readonly files?: ProgramFiles;
  readonly problem?: string;
}

type BotFinder = (files: FileTree) => BotCommand;

/** Throws an `InputError` if the interpreter is missing, so that it does not fail every student. */
function createBotFinder(template: readonly string[] | undefined): BotFinder {
  if (template) {
    const [program] = template;
    const isOnPath = !isPath(program) && !program.includes(PLACEHOLDER);
    if (isOnPath && !IS_WINDOWS && !findExecutable(program)) {
      throw new InputError(`--bot: there is no program ${quote(program)}`);
    }
    return (files) => findTemplateBot(files, template);
  }
  const python = PYTHON_NAMES.find((name) => IS_WINDOWS || findExecutable(name));
  if (!python) throw new InputError("Python was not found; name it, as in --bot '/bin/python3 {}'");
  return (files) => findPythonBot(files, python);
}

/** Returns a new folder with the files. It is removed when graphgames exits. */
function writeSubmission(files: FileTree): string {
  const folder = new TemporaryFolder().path;
  for (const [name, content] of files) {
    const path = join(folder, name);
    try {
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(path, content, { mode: FILE_MODE });
    } catch (error) {
      throw new SubmissionError(`${quote(name)} cannot be unpacked: ${describeSystemError(error)}`);
    }
  }
  return folder;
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
): Promise<StudentBot[]> {
  const submissions = await listSubmissions(path);
  const findBot = createBotFinder(template);
  const bots: StudentBot[] = [];
  for (const submission of submissions) {
    const name = uniqueName(submission, submissions);
    try {
      const tree = await submission.readFiles();
      const { folder, words } = findBot(tree);
      const root = writeSubmission(tree);
      const cwd = join(root, folder);
      // Only the template may name other files. A student's file name could look like a path.
      const paths = [root, ...template ? findNamedPaths(template, cwd) : []];
      bots.push({ kind: "program", name, words, files: { cwd, paths } });
    } catch (error) {
      if (!(error instanceof SubmissionError)) throw error;
      bots.push({ kind: "program", name, words: [], problem: error.message });
    }
  }
  return bots;
}
