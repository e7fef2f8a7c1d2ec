// The `completions` subcommand, which generates a Tab completion script for a shell.
import { FAMILY_PREFIXES } from "../../graph/families.ts";
import type { Arguments } from "../args/arguments.ts";
import { type Flag, invalidChoiceError } from "../args/flag.ts";
import type { Catalog, Subcommand } from "../catalog.ts";
import { BUILT_IN_FILES } from "../io/built_ins.ts";
import { printAll } from "../io/streams.ts";

const SHELLS = ["bash", "zsh", "fish"] as const;

/** What can be typed after a subcommand's name, or after its first word. */
interface CompletionRule {
  readonly name: string;
  /** The possible next words, apart from flags and file names. */
  readonly words: readonly string[];
  readonly flags: readonly Flag[];
}

/** Returns the built-in values of the placeholders in a usage such as `[LEVEL | GRAPH]`. */
function completeOperands(operands: string, { games }: Catalog): string[] {
  return (operands.match(/[A-Z]+/g) ?? []).flatMap((operand) => {
    if (operand === "GRAPH") return FAMILY_PREFIXES;
    if (operand === "GAME") return games.map(({ name }) => name);
    if (operand === "SHELL") return SHELLS;
    return [...BUILT_IN_FILES.keys()].filter((file) => file.startsWith(operand.toLowerCase()));
  });
}

/** Longer names come first, because a shell uses the first match: "cop solve" before "cop". */
async function buildRules(catalog: Catalog): Promise<CompletionRule[]> {
  const subcommands = await catalog.loadAll();
  const names = new Set([...catalog.names, ...catalog.nextWords("")]);
  const rules = [...names].sort((a, b) => b.length - a.length).map((name) => {
    const { operands = "", flags = [] } = subcommands.find((other) => other.name === name) ?? {};
    const words = [...catalog.nextWords(name), ...completeOperands(operands, catalog)];
    return { name, words, flags };
  });
  const firstWords = [...catalog.nextWords(""), "--help", "--version"];
  return [...rules, { name: "", words: firstWords, flags: [] }];
}

/** Returns the `case` statement for bash and zsh, which sets `offer` from `line` and `previous`. */
function caseStatement(rules: readonly CompletionRule[]): string[] {
  const branches = rules.flatMap(({ name, words, flags }) => [
    name ? `    "${name} "*)` : '    " ")',
    '      case "$previous" in',
    ...flags.filter((flag) => flag.placeholder).map(({ name, choices = [] }) =>
      `        --${name}) offer="${choices.join(" ")}" ;;`
    ),
    `        *) offer="${[...words, ...flags.map(({ name }) => `--${name}`)].join(" ")}" ;;`,
    "      esac ;;",
  ]);
  return ['  case "$line" in', ...branches, "  esac"];
}

/** The script must also work in bash 3.2, which is the version in macOS. */
function bashScript(rules: readonly CompletionRule[]): string[] {
  return [
    "_graphgames() {",
    '  local line="${COMP_WORDS[*]:1:COMP_CWORD-1} " previous="${COMP_WORDS[COMP_CWORD-1]}"',
    '  local current="${COMP_WORDS[COMP_CWORD]}" offer="" start="" word',
    // Bash replaces only `$2`. In bash 3.2 that can be just the part of the word after "=" or ":".
    '  local kept="${current%"${2-$current}"}"',
    // Bash 4 and later split `--flag=value` into three words, unless COMP_WORDBREAKS was changed.
    '  if [[ $current == = ]]; then current=""',
    '  elif [[ $previous == = ]]; then previous="${COMP_WORDS[COMP_CWORD-2]}"',
    "  elif [[ $current == --*=* ]]; then",
    '    previous="${current%%=*}" start="${current%%=*}=" current="${current#*=}"',
    "  fi",
    ...caseStatement(rules),
    "  COMPREPLY=()",
    '  while IFS= read -r word; do word="$start$word"; COMPREPLY+=("${word#"$kept"}"); done < <(',
    '    compgen -W "$offer" -- "$current"',
    '    [[ $line != " " && ($previous != --* || $offer == *--help) ]] && compgen -f -- "$current"',
    "  )",
    // Bash 3.2 has no `compopt`, so it adds a space after a prefix such as "cycle:".
    "  [[ ${BASH_VERSINFO[0]} -ge 4 && ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *: ]] &&",
    "    compopt -o nospace 2>/dev/null",
    "  return 0",
    "}",
    "complete -o filenames -o default -F _graphgames graphgames",
  ];
}

function zshScript(rules: readonly CompletionRule[]): string[] {
  return [
    "#compdef graphgames",
    "_graphgames() {",
    '  local line="${words[2,CURRENT-1]} " previous="${words[CURRENT-1]}" offer=""',
    "  if [[ $PREFIX == --*=* ]]; then previous=${PREFIX%%=*}; compset -P 1 '*='; fi",
    ...caseStatement(rules),
    "  local -a choices=(${=offer})",
    "  compadd -- ${choices:#*:}",
    "  compadd -S '' -- ${(M)choices:#*:}",
    "  [[ -z $offer || $offer == *--help ]] && _files",
    "  return 0",
    "}",
    'if [[ $funcstack[1] == _graphgames ]]; then _graphgames "$@"; else compdef _graphgames graphgames; fi',
  ];
}

function fishQuote(text: string): string {
  return `'${text.replaceAll("'", "\\'")}'`;
}

function fishFlagOptions(flag: Flag): string {
  const options = `-l ${flag.name} -d ${fishQuote(flag.description)}`;
  if (flag.choices) return `${options} -x -a ${fishQuote(flag.choices.join(" "))}`;
  return flag.placeholder ? `${options} -r` : options;
}

function fishScript(rules: readonly CompletionRule[]): string[] {
  return [
    "function __graphgames_in",
    "  set -l words (commandline -opc)",
    "  set -l name $words[2]",
    `  contains -- "$words[2..3]" ${rules.map(({ name }) => fishQuote(name)).join(" ")}`,
    '  and set name "$words[2..3]"',
    '  test "$name" = "$argv"',
    "end",
    ...rules.flatMap(({ name, words, flags }) => {
      const start = `complete -c graphgames -n '__graphgames_in ${name}'`;
      return [
        `${start}${flags.length > 0 ? "" : " -f"} -a ${fishQuote(words.join(" "))}`,
        ...flags.map((flag) => `${start} ${fishFlagOptions(flag)}`),
      ];
    }),
  ];
}

async function run(args: Arguments, catalog: Catalog): Promise<void> {
  const [name] = args.operands;
  const shell = SHELLS.find((shell) => shell === name);
  if (!shell) throw invalidChoiceError("SHELL must be", SHELLS, name);
  const script = { bash: bashScript, zsh: zshScript, fish: fishScript }[shell];
  printAll(script(await buildRules(catalog)));
}

export const COMMAND: Subcommand = {
  operands: "SHELL",
  description: "print Tab completions for bash, zsh or fish",
  flags: [],
  examples: ['eval "$(graphgames completions bash)"', "graphgames completions fish"],
  run,
};
