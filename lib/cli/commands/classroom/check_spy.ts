import { formatList, quote } from "../../../base/format.ts";
import { checkSpy } from "../../../classroom/check/spy/check_spy.ts";
import type { Arguments } from "../../args/arguments.ts";
import { UsageError } from "../../args/flag.ts";
import type { Subcommand } from "../../catalog.ts";
import { warn } from "../../io/streams.ts";
import { type Candidate, CHECK_FLAGS, checkEach, checkOne, EACH, entriesOf } from "./check.ts";

/** In a command, it stands for the path of each submission. */
const PLACEHOLDER = "{}";

/** The folders in `folder`, each run from inside; or, if it has none, its files. */
function candidatesIn(folder: string, command: readonly string[]): Candidate[] {
  const entries = entriesOf(folder);
  const hasFolders = entries.some(({ isFolder }) => isFolder);
  const loose = entries.filter(({ isFolder }) => hasFolders && !isFolder);
  if (loose.length > 0) {
    warn(`Only folders are checked, so not ${formatList(loose.map(({ name }) => quote(name)))}.`);
  }
  const isPlaced = command.some((word) => word.includes(PLACEHOLDER));
  const template = isPlaced || hasFolders ? command : [...command, PLACEHOLDER];
  return entries.filter(({ isFolder }) => isFolder === hasFolders).map(({ name, path }) => {
    const words = template.map((word) => word.split(PLACEHOLDER).join(path));
    return { name, cwd: hasFolders ? path : undefined, check: (bench) => checkSpy(words, bench) };
  });
}

function run(args: Arguments): Promise<void> {
  const [command, folder] = [args.operands, args.get(EACH)];
  if (!command[0]) throw new UsageError('a command must follow "--", as in: -- java Game');
  if (folder !== undefined) return checkEach(args, candidatesIn(folder, command));
  return checkOne(args, { name: command[0], check: (bench) => checkSpy(command, bench) });
}

export const COMMAND: Subcommand = {
  operands: "-- COMMAND...",
  about: "check a solution of the spy exercise, such as: -- java Game",
  flags: CHECK_FLAGS,
  examples: ["graphgames check spy -- graphgames spy --classic"],
  run,
};
