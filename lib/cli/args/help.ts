import { formatColumns } from "../../base/format.ts";
import type { NamedSubcommand } from "../catalog.ts";
import type { Flag } from "./flag.ts";

const OPERAND_NOTES: Record<string, string> = {
  LEVEL: 'LEVEL is a number on the ladder; see "graphgames list".',
  GRAPH: 'GRAPH is a file, - for standard input, or a family; see "graphgames list".',
  AREA: 'Files may be your own or built in; see "graphgames list".',
  CAVE: 'CAVE is a file, your own or built in; see "graphgames list".',
};
const WIDEST_FLAG = 22;

function usage({ name, operands }: NamedSubcommand): string {
  const words = operands.includes("--") ? [name, "[FLAGS]", operands] : [name, operands, "[FLAGS]"];
  return words.filter(Boolean).join(" ");
}

function subcommandTable(subcommands: readonly NamedSubcommand[]): string[] {
  return formatColumns(subcommands.map((subcommand) => [subcommand.name, subcommand.about]));
}

function flagRows({ name, value, about, default: usual }: Flag): [string, string][] {
  const typed = value ? `--${name} ${value}` : `--${name}`;
  const told = usual === undefined ? about : `${about} (default: ${usual})`;
  if (typed.length <= WIDEST_FLAG) return [[typed, told]];
  return [[`--${name} ${name.toUpperCase()}`, `${told}:`], ["", value!.replaceAll("|", ", ")]];
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", `${title}:`, ...lines] : [];
}

export function overview(subcommands: readonly NamedSubcommand[]): string[] {
  const examples = ["cop 1", "spy config1.txt area1.txt", "wizard", "cop solve petersen"];
  return [
    "Three console games on graphs, with exact solvers.",
    "",
    "Usage: graphgames SUBCOMMAND [OPERANDS] [FLAGS]",
    ...section("Subcommands", subcommandTable(subcommands)),
    ...section("Examples", examples.map((example) => `  graphgames ${example}`)),
    "",
    '"graphgames SUBCOMMAND --help" lists its operands and flags.',
    '"graphgames --version" prints the version.',
  ];
}

export function commandHelp(
  subcommand: NamedSubcommand,
  all: readonly NamedSubcommand[],
): string[] {
  const { name, about, operands, examples } = subcommand;
  const tools = all.filter((other) => other.name.startsWith(`${name} `));
  return [
    `Usage: graphgames ${usage(subcommand)}`,
    "",
    `${about[0].toUpperCase()}${about.slice(1)}.`,
    ...Object.entries(OPERAND_NOTES).flatMap(([word, note]) => operands.includes(word) ? note : []),
    ...section("Flags", formatColumns(subcommand.flags.flatMap(flagRows))),
    ...section("Subcommands", subcommandTable(tools)),
    ...section("Examples", examples.map((example) => `  ${example}`)),
  ];
}
