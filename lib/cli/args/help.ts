import { formatColumns } from "../../base/columns.ts";
import type { LoadedSubcommand } from "../catalog.ts";
import type { Flag } from "./flag.ts";

const OPERAND_NOTES: Record<string, string> = {
  LEVEL: 'LEVEL is the number of a built-in level; see "graphgames list".',
  GRAPH: 'GRAPH is a file, - for standard input, or a family; see "graphgames list".',
  AREA: 'Files may be your own or built in; see "graphgames list".',
  CAVE: 'CAVE is a file, your own or built in; see "graphgames list".',
};
const MAX_FLAG_WIDTH = 22;

type HelpRow = [name: string, description: string];

function formatSection(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", `${title}:`, ...lines] : [];
}

/** Returns one row for a flag, or two if its list of choices is too wide for the first column. */
function flagRows(flag: Flag): HelpRow[] {
  const { name, placeholder, defaultText } = flag;
  const usage = placeholder ? `--${name} ${placeholder}` : `--${name}`;
  const text = defaultText === undefined
    ? flag.description
    : `${flag.description} (default: ${defaultText})`;
  if (usage.length <= MAX_FLAG_WIDTH) return [[usage, text]];
  return [[`--${name} ${name.toUpperCase()}`, `${text}:`], [
    "",
    placeholder!.replaceAll("|", ", "),
  ]];
}

/** Returns the subcommands whose names extend `name`, as `cop solve` extends `cop`. */
function childrenOf(name: string, all: readonly LoadedSubcommand[]): LoadedSubcommand[] {
  return all.filter((other) => other.name.startsWith(`${name} `));
}

/** Returns the top-level help. To fit one screen, it lists a game's tools by name only. */
export function formatOverview(all: readonly LoadedSubcommand[]): string[] {
  const children = all.flatMap(({ name }) => childrenOf(name, all));
  const rows = all.filter((entry) => !children.includes(entry)).flatMap((parent): HelpRow[] => {
    const tools = childrenOf(parent.name, all).map(({ name }) => name.split(" ")[1]);
    const row: HelpRow = [parent.name, parent.description];
    return tools.length === 0 ? [row] : [row, ["", `also: ${parent.name} ${tools.join("|")}`]];
  });
  return [
    "Usage: graphgames SUBCOMMAND [OPERANDS] [FLAGS]",
    "Three console games on graphs, with exact solvers.",
    ...formatSection("Subcommands", formatColumns(rows)),
    "",
    'Run "graphgames" alone for a menu, or try "graphgames cop 1".',
    'See also "graphgames SUBCOMMAND --help" and "graphgames --version".',
  ];
}

export function formatSubcommandHelp(
  subcommand: LoadedSubcommand,
  all: readonly LoadedSubcommand[],
): string[] {
  const { name, operands, flags, examples } = subcommand;
  // Everything after `--` is an operand, so the flags have to come before it.
  const usage = operands.includes("--") ? ["[FLAGS]", operands] : [operands, "[FLAGS]"];
  const childRows = childrenOf(name, all).map((child): HelpRow => [child.name, child.description]);
  return [
    `Usage: graphgames ${name} ${usage.join(" ").trim()}`,
    "",
    `${subcommand.description[0].toUpperCase()}${subcommand.description.slice(1)}.`,
    ...Object.entries(OPERAND_NOTES).flatMap(([word, note]) => operands.includes(word) ? note : []),
    ...formatSection("Flags", formatColumns(flags.flatMap(flagRows))),
    ...formatSection("Subcommands", formatColumns(childRows)),
    ...formatSection("Examples", examples.map((example) => `  ${example}`)),
  ];
}
