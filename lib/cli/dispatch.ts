import manifest from "../../deno.json" with { type: "json" };
import { InputError } from "../base/errors.ts";
import { closestMatch, didYouMean } from "../base/suggest.ts";
import { formatList, quote } from "../base/format.ts";
import { Arguments } from "./args/arguments.ts";
import { UsageError } from "./args/flag.ts";
import { HELP } from "./args/flags.ts";
import { commandHelp, overview } from "./args/help.ts";
import type { Catalog } from "./catalog.ts";
import { statOf } from "./io/paths.ts";
import { ClosedOutput, flush, isInteractive, printAll, printWrapped, warn } from "./io/streams.ts";
import { missingPermission } from "./io/system_errors.ts";

const EXIT = { finished: 0, badInput: 1, badUsage: 2 };
const HELP_WORDS = ["--help", "-h", "help"];

function unknownSubcommand(catalog: Catalog, [word]: readonly string[]): UsageError {
  if (word.startsWith("-")) {
    const advice = didYouMean(word, ["--help", "--version"]) || "; the subcommand comes first";
    return new UsageError(`unknown flag ${quote(word)}${advice}`);
  }
  const sequels = catalog.wordsAfter(word);
  if (word && sequels.length > 0) {
    return new UsageError(`"${word}" is followed by ${formatList(sequels, "or")}`);
  }
  const nested = catalog.names.find((name) => name.endsWith(` ${word}`));
  const advice = nested ? `; did you mean "${nested}"?` : didYouMean(word, catalog.wordsAfter(""));
  return new UsageError(`unknown subcommand ${quote(word)}${advice}`);
}

/** A game's first operand may be a slip for one of its tools, as in `cop slove`. */
function checkForSlip(catalog: Catalog, name: string, word = ""): void {
  const meant = /^[a-z]+$/i.test(word) && closestMatch(word, catalog.wordsAfter(name));
  if (!meant || statOf(word)) return;
  if (meant === word) throw new UsageError(`"${word}" must come straight after "${name}"`);
  throw new UsageError(`unknown subcommand "${word}"; did you mean "${name} ${meant}"?`);
}

/** Prints the help of what `words` begin with: a subcommand, a group of them, or nothing. */
async function showHelp(catalog: Catalog, words: readonly string[]): Promise<void> {
  const subcommands = await catalog.loadAll(words[0]?.split(" ")[0]);
  const name = catalog.nameIn(words);
  const subcommand = subcommands.find((subcommand) => subcommand.name === name);
  if (subcommand) return printWrapped(commandHelp(subcommand, subcommands));
  const group = subcommands.filter(({ name }) => !words[0] || name.startsWith(`${words[0]} `));
  if (group.length === 0) throw unknownSubcommand(catalog, words);
  printWrapped(overview(group));
}

async function dispatch(catalog: Catalog, words: readonly string[]): Promise<void> {
  if (words.length === 0 && isInteractive()) {
    return (await import("./play/menu.ts")).playFromMenu(catalog);
  }
  if (["--version", "-V"].includes(words[0])) return printAll([`graphgames ${manifest.version}`]);
  if (words.length === 0 || HELP_WORDS.includes(words[0])) return showHelp(catalog, words.slice(1));
  const name = catalog.nameIn(words);
  if (name === undefined) {
    if (HELP_WORDS.includes(words[1])) return showHelp(catalog, words);
    throw unknownSubcommand(catalog, words);
  }
  const subcommand = await catalog.load(name);
  const args = new Arguments(subcommand.flags, words.slice(name.split(" ").length));
  if (args.has(HELP)) return showHelp(catalog, words);
  checkForSlip(catalog, name, args.operands[0]);
  // A game takes a level's number in place of its operands, and counts them itself.
  if (!catalog.game(name)) args.checkOperandCount(subcommand.operands);
  args.checkValues();
  await subcommand.run(args, catalog);
}

/** Runs a command line. Any error but bad input or bad usage is a bug, and is thrown. */
export async function exitStatusOf(catalog: Catalog, words: readonly string[]): Promise<number> {
  try {
    try {
      await dispatch(catalog, words);
    } finally {
      flush();
    }
    return EXIT.finished;
  } catch (error) {
    if (error instanceof ClosedOutput) return EXIT.finished;
    if (error instanceof UsageError) {
      const command = ["graphgames", catalog.nameIn(words), "--help"].filter(Boolean);
      warn(`graphgames: ${error.message}`);
      warn(`See "${command.join(" ")}".`);
      return EXIT.badUsage;
    }
    if (error instanceof InputError) {
      warn(error.file === undefined ? `graphgames: ${error.message}` : error.message);
      return EXIT.badInput;
    }
    const permission = missingPermission(error);
    if (!permission) throw error;
    warn(`graphgames: ${permission}`);
    return EXIT.badInput;
  }
}
