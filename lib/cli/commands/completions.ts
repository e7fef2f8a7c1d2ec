import { didYouMean } from "../../base/suggest.ts";
import { formatList, quote } from "../../base/format.ts";
import { FAMILY_STEMS } from "../../graph/families.ts";
import type { Arguments } from "../args/arguments.ts";
import { type Flag, UsageError } from "../args/flag.ts";
import type { Catalog, Subcommand } from "../catalog.ts";
import { BUILT_IN_FILES } from "../io/built_ins.ts";
import { printAll } from "../io/streams.ts";

const SHELLS = ["bash", "zsh", "fish"] as const;

/** What can be typed after a subcommand, or after the start of one. */
interface Offer {
  readonly name: string;
  /** Apart from flags and file names. */
  readonly words: readonly string[];
  readonly flags: readonly Flag[];
}

function operandWords(operands: string, { games }: Catalog): string[] {
  const builtIns = (kind: string): string[] =>
    [...BUILT_IN_FILES.keys()].filter((file) => file.startsWith(kind.toLowerCase()));
  return (operands.match(/[A-Z]+/g) ?? []).flatMap((operand) => {
    if (operand === "GRAPH") return FAMILY_STEMS;
    if (operand === "GAME") return games.map(({ name }) => name);
    return operand === "SHELL" ? SHELLS : builtIns(operand);
  });
}

/** A game's tools come before the game, whose name begins theirs, and the empty name is last. */
async function offersOf(catalog: Catalog): Promise<Offer[]> {
  const subcommands = await catalog.loadAll();
  const names = new Set([...catalog.names, ...catalog.wordsAfter("")]);
  const offers = [...names].sort((a, b) => b.length - a.length).map((name) => {
    const { operands = "", flags = [] } = subcommands.find((other) => other.name === name) ?? {};
    const words = [...catalog.wordsAfter(name), ...operandWords(operands, catalog)];
    return { name, words, flags };
  });
  const firstWords = [...catalog.wordsAfter(""), "--help", "--version"];
  return [...offers, { name: "", words: firstWords, flags: [] }];
}

/** Bash and zsh read the same `case`, which sets `offer` from `line` and `previous`. */
function caseStatement(offers: readonly Offer[]): string[] {
  const branches = offers.flatMap(({ name, words, flags }) => [
    name ? `    "${name} "*)` : '    " ")',
    '      case "$previous" in',
    ...flags.filter(({ value }) => value).map(({ name, choices = [] }) =>
      `        --${name}) offer="${choices.join(" ")}" ;;`
    ),
    `        *) offer="${[...words, ...flags.map(({ name }) => `--${name}`)].join(" ")}" ;;`,
    "      esac ;;",
  ]);
  return ['  case "$line" in', ...branches, "  esac"];
}

function bash(offers: readonly Offer[]): string[] {
  return [
    "_graphgames() {",
    '  local line="${COMP_WORDS[*]:1:COMP_CWORD-1} " previous="${COMP_WORDS[COMP_CWORD-1]}"',
    '  local current="${COMP_WORDS[COMP_CWORD]}" offer="" start="" word',
    // Bash breaks `--flag=value` into three words, unless it is told not to.
    '  if [[ $current == = ]]; then current=""',
    '  elif [[ $previous == = ]]; then previous="${COMP_WORDS[COMP_CWORD-2]}"',
    "  elif [[ $current == --*=* ]]; then",
    '    previous="${current%%=*}" start="${current%%=*}=" current="${current#*=}"',
    "  fi",
    ...caseStatement(offers),
    "  COMPREPLY=()",
    '  while IFS= read -r word; do COMPREPLY+=("$start$word"); done < <(',
    '    compgen -W "$offer" -- "$current"',
    '    [[ $line != " " && ($previous != --* || $offer == *--help) ]] && compgen -f -- "$current"',
    "  )",
    "  [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *: ]] && compopt -o nospace 2>/dev/null",
    "  return 0",
    "}",
    "complete -o filenames -o default -F _graphgames graphgames",
  ];
}

function zsh(offers: readonly Offer[]): string[] {
  return [
    "#compdef graphgames",
    "_graphgames() {",
    '  local line="${words[2,CURRENT-1]} " previous="${words[CURRENT-1]}" offer=""',
    "  if [[ $PREFIX == --*=* ]]; then previous=${PREFIX%%=*}; compset -P 1 '*='; fi",
    ...caseStatement(offers),
    "  local -a choices=(${=offer})",
    "  compadd -- ${choices:#*:}",
    "  compadd -S '' -- ${(M)choices:#*:}",
    "  [[ -z $offer || $offer == *--help ]] && _files",
    "  return 0",
    "}",
    'if [[ $funcstack[1] == _graphgames ]]; then _graphgames "$@"; else compdef _graphgames graphgames; fi',
  ];
}

function fish(offers: readonly Offer[]): string[] {
  const quoted = (text: string): string => `'${text.replaceAll("'", "\\'")}'`;
  return [
    "function __graphgames_in",
    "  set -l words (commandline -opc)",
    "  set -l name $words[2]",
    `  contains -- "$words[2..3]" ${offers.map(({ name }) => quoted(name)).join(" ")}`,
    '  and set name "$words[2..3]"',
    '  test "$name" = "$argv"',
    "end",
    ...offers.flatMap(({ name, words, flags }) => {
      const start = `complete -c graphgames -n '__graphgames_in ${name}'`;
      return [
        `${start}${flags.length > 0 ? "" : " -f"} -a ${quoted(words.join(" "))}`,
        ...flags.map(({ name, about, value, choices }) => {
          const values = choices ? ` -x -a ${quoted(choices.join(" "))}` : value ? " -r" : "";
          return `${start} -l ${name}${values} -d ${quoted(about)}`;
        }),
      ];
    }),
  ];
}

async function run(args: Arguments, catalog: Catalog): Promise<void> {
  const [typed] = args.operands;
  const shell = SHELLS.find((shell) => shell === typed);
  if (!shell) {
    const advice = didYouMean(typed, SHELLS);
    throw new UsageError(`the shell is ${formatList(SHELLS, "or")}, not ${quote(typed)}${advice}`);
  }
  printAll({ bash, zsh, fish }[shell](await offersOf(catalog)));
}

export const COMMAND: Subcommand = {
  operands: "SHELL",
  about: "print Tab completions for bash, zsh or fish",
  flags: [],
  examples: ["source <(graphgames completions bash)", "graphgames completions fish"],
  run,
};
