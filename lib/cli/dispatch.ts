// Finds the subcommand of a command line, runs it, and turns its errors into an exit status.
import manifest from "../../deno.json" with { type: "json" };
import { InputError } from "../base/errors.ts";
import { formatList, quote } from "../base/format.ts";
import { closestMatch, didYouMean } from "../base/suggest.ts";
import { Arguments } from "./args/arguments.ts";
import { UsageError } from "./args/flag.ts";
import { ASCII, HELP, PLAIN } from "./args/shared_flags.ts";
import type { Catalog } from "./catalog.ts";
import { tryStat } from "./io/paths.ts";
import { ClosedOutputError, flush, isInteractive, print, printNotice } from "./io/streams.ts";

const EXIT_STATUS = { finished: 0, badInput: 1, badUsage: 2 };
const MENU_FLAGS = [PLAIN, ASCII];
const HELP_WORDS = ["--help", "-h", "help"];

function unknownSubcommandError(catalog: Catalog, word: string): UsageError {
  if (word.startsWith("-")) {
    const advice = didYouMean(word, ["--help", "--version"]) || "; the subcommand comes first";
    return new UsageError(`unknown flag ${quote(word)}${advice}`);
  }
  const nextWords = catalog.nextWords(word);
  if (word && nextWords.length > 0) {
    return new UsageError(`"${word}" must be followed by ${formatList(nextWords, "or")}`);
  }
  const nested = catalog.names.find((name) => name.endsWith(` ${word}`));
  const advice = nested ? `; did you mean "${nested}"?` : didYouMean(word, catalog.nextWords(""));
  return new UsageError(`unknown subcommand ${quote(word)}${advice}`);
}

/** Rejects an operand that is not a file and looks like a subcommand, as in `cop slove`. */
function checkForMistypedSubcommand(catalog: Catalog, name: string, operand = ""): void {
  const match = /^[a-z]+$/i.test(operand) && closestMatch(operand, catalog.nextWords(name));
  if (!match || tryStat(operand)) return;
  if (match === operand) throw new UsageError(`"${operand}" must come directly after "${name}"`);
  throw new UsageError(`unknown subcommand "${operand}"; did you mean "${name} ${match}"?`);
}

/** Prints the help for a subcommand, for a group such as `check`, or for the whole program. */
async function showHelp(catalog: Catalog, words: readonly string[]): Promise<void> {
  const [firstWord = ""] = words;
  const group = await catalog.loadAll(firstWord.split(" ")[0]);
  if (group.length === 0) throw unknownSubcommandError(catalog, firstWord);
  const subcommand = group.find(({ name }) => name === catalog.findName(words));
  const { formatOverview, formatSubcommandHelp } = await import("./args/help.ts");
  const { printWrapped } = await import("./io/wrapping.ts");
  printWrapped(subcommand ? formatSubcommandHelp(subcommand, group) : formatOverview(group));
}

async function dispatch(catalog: Catalog, words: readonly string[]): Promise<void> {
  const isMenuFlag = (word: string): boolean => MENU_FLAGS.some(({ name }) => word === `--${name}`);
  if (words.every(isMenuFlag) && isInteractive()) {
    const { runSession } = await import("./play/run_session.ts");
    return runSession(new Arguments(MENU_FLAGS, words), catalog, () => Promise.resolve(true));
  }
  if (["--version", "-V"].includes(words[0])) return print(`graphgames ${manifest.version}`);
  if (words.length === 0 || HELP_WORDS.includes(words[0])) return showHelp(catalog, words.slice(1));
  const name = catalog.findName(words);
  if (name === undefined) {
    if (HELP_WORDS.includes(words[1])) return showHelp(catalog, words);
    throw unknownSubcommandError(catalog, words[0]);
  }
  const subcommand = await catalog.load(name);
  const args = new Arguments(subcommand.flags, words.slice(name.split(" ").length));
  if (args.has(HELP)) return showHelp(catalog, words);
  checkForMistypedSubcommand(catalog, name, args.operands[0]);
  // A game checks its own operands, because a level number can replace them.
  if (!catalog.findGame(name)) args.checkOperandCount(subcommand.operands);
  args.checkValues();
  await subcommand.run(args, catalog);
}

/** Runs a command line and returns its exit status. An unexpected error is a bug, and is thrown. */
export async function runCommandLine(catalog: Catalog, words: readonly string[]): Promise<number> {
  try {
    await dispatch(catalog, words).finally(flush);
    return EXIT_STATUS.finished;
  } catch (error) {
    if (error instanceof ClosedOutputError) return EXIT_STATUS.finished;
    if (error instanceof UsageError) {
      const helpCommand = ["graphgames", catalog.findName(words), "--help"].filter(Boolean);
      printNotice(`graphgames: ${error.message}`);
      printNotice(`See "${helpCommand.join(" ")}".`);
      return EXIT_STATUS.badUsage;
    }
    if (!(error instanceof InputError)) throw error;
    printNotice(error.file === undefined ? `graphgames: ${error.message}` : error.message);
    return EXIT_STATUS.badInput;
  }
}
