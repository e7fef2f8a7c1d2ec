import { formatList, quote } from "../../../base/format.ts";
import { checkSpy } from "../../../classroom/check/spy/check_spy.ts";
import type { Arguments } from "../../args/arguments.ts";
import { UsageError } from "../../args/flag.ts";
import type { Subcommand } from "../../catalog.ts";
import { warn } from "../../io/streams.ts";
import { chooseConfinement } from "../../launcher/confinement.ts";
import { isWithin } from "../../launcher/locations.ts";
import { findCommandFiles, findNamedPaths } from "../../launcher/own_files.ts";
import { CHECK_FLAGS, checkEach, checkOne, EACH, listFolder, type Submission } from "./check.ts";

/** In the command, this is replaced by the path of each submission. */
const PLACEHOLDER = "{}";

/** The submissions are the subfolders of `folder`, or its files if it has no subfolders. */
function listSubmissions(folder: string, command: readonly string[]): Submission[] {
  const entries = listFolder(folder);
  const hasFolders = entries.some(({ isFolder }) => isFolder);
  const fileNames = entries.filter(({ isFolder }) => !isFolder).map(({ name }) => quote(name));
  if (hasFolders && fileNames.length > 0) {
    warn(
      `Only folders are checked. Skipped ${formatList(fileNames)}.`,
    );
  }
  const hasPlaceholder = command.some((word) => word.includes(PLACEHOLDER));
  const template = hasPlaceholder || hasFolders ? command : [...command, PLACEHOLDER];
  return entries.filter(({ isFolder }) => isFolder === hasFolders).map(({ name, path }) => {
    const words = template.map((word) => word.split(PLACEHOLDER).join(path));
    const cwd = hasFolders ? path : Deno.cwd();
    const teachersFiles = findNamedPaths(words, cwd).filter((named) => !isWithin(named, path));
    const files = { cwd, paths: [path, ...teachersFiles] };
    return { name, files, check: (environment) => checkSpy(words, environment) };
  });
}

async function run(args: Arguments): Promise<void> {
  const command = args.operands;
  const folder = args.get(EACH);
  if (!command[0]) throw new UsageError('a command must follow "--", as in: -- java Game');
  const confinement = await chooseConfinement(args);
  if (folder !== undefined) return checkEach(args, confinement, listSubmissions(folder, command));
  return checkOne(args, confinement, {
    name: command[0],
    files: findCommandFiles(command),
    check: (environment) => checkSpy(command, environment),
  });
}

export const COMMAND: Subcommand = {
  operands: "-- COMMAND...",
  description: "check a solution of the spy exercise, such as: -- java Game",
  flags: CHECK_FLAGS,
  examples: ["graphgames check spy -- graphgames spy --classic"],
  run,
};
