import { parseArgs } from "@std/cli/parse-args";
import { didYouMean } from "../../base/suggest.ts";
import { formatList, quote } from "../../base/format.ts";
import { type Flag, UsageError } from "./flag.ts";

/**
 * `parseArgs` reads `007` as a number, `true` as a switch's value and `-5` as a flag. It leaves
 * a word alone that begins with this character, which no real argument can hold.
 */
const VERBATIM = "\0";

function unmarked(word: unknown): string {
  return String(word).replace(VERBATIM, "");
}

function unknownFlag(typed: string, flags: readonly Flag[]): UsageError {
  const known = flags.map(({ name }) => `--${name}`);
  const advice = didYouMean(typed.replace(/^-+/, "--"), known) ||
    `; the flags here are ${formatList(known, "and", known.length)}`;
  return new UsageError(`unknown flag ${quote(typed)}${advice}`);
}

/** `parseArgs` would accept any flag, and give a switch a value. */
function checkFlag(word: string, flags: readonly Flag[]): void {
  const [typed] = word.split("=", 1);
  const flag = flags.find(({ name }) => typed === `--${name}`);
  if (!flag) throw unknownFlag(typed, flags);
  if (!flag.value && word !== typed) throw new UsageError(`${typed} takes no value`);
}

/** The words with every operand and value marked, and every flag checked. */
function marked(words: readonly string[], flags: readonly Flag[]): string[] {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  return words.map((word, i) => {
    if (i === end) return word;
    const followsFlag = flags.some(({ name, value }) => value && words[i - 1] === `--${name}`);
    const isValue = followsFlag && !word.startsWith("--");
    if (i > end || isValue || !/^-\D/.test(word)) return VERBATIM + word;
    const long = word === "-h" ? "--help" : word;
    checkFlag(long, flags);
    return long;
  });
}

/** The operands and flags given to one subcommand. */
export class Arguments {
  readonly operands: readonly string[];
  readonly #flags: readonly Flag[];
  readonly #given = new Map<string, string[]>();

  constructor(flags: readonly Flag[], words: readonly string[]) {
    const valued = flags.filter(({ value }) => value).map(({ name }) => name);
    const switches = flags.filter(({ value }) => !value).map(({ name }) => name);
    const parsed = parseArgs(marked(words, flags), {
      string: valued,
      collect: valued,
      boolean: switches,
      "--": true,
    });
    this.operands = [...parsed._, ...parsed["--"] ?? []].map(unmarked);
    this.#flags = flags;

    for (const { name, value } of flags) {
      const given = [parsed[name] ?? []].flat().filter((text) => text !== false).map(unmarked);
      if (value && given.includes("")) {
        throw new UsageError(`--${name} needs a value, as in --${name} ${value}`);
      }
      this.#given.set(name, given);
    }
  }

  /** Whether the user gave the flag. */
  has(flag: Flag): boolean {
    return this.#textsOf(flag).length > 0;
  }

  get<T>(flag: Flag<T>): T {
    return flag.read(this.#textsOf(flag));
  }

  required<T>(flag: Flag<T | undefined>): T {
    const value = this.get(flag);
    if (value === undefined) throw new UsageError(`--${flag.name} is needed`);
    return value;
  }

  /** Refuses any of `others` if `flag` is given. */
  exclude(flag: Flag, ...others: Flag[]): void {
    const other = this.has(flag) && others.find((other) => this.has(other));
    if (other) throw new UsageError(`--${flag.name} and --${other.name} do not go together`);
  }

  /** Refuses a bad value before any work is done, even of a flag that would not be used. */
  checkValues(): void {
    for (const flag of this.#flags) this.get(flag);
  }

  /** In `usage`, operands in brackets may be left out together, and `...` allows any number. */
  checkOperandCount(usage: string): void {
    const names = usage.match(/[A-Z]+/g) ?? [];
    const given = this.operands.length;
    if (usage.includes("...") || (given === 0 && usage.startsWith("["))) return;
    if (given > names.length) {
      throw new UsageError(`unexpected ${quote(this.operands[names.length])}`);
    }
    if (given < names.length) throw new UsageError(`missing ${formatList(names.slice(given))}`);
  }

  #textsOf({ name }: Flag): readonly string[] {
    return this.#given.get(name) ?? [];
  }
}
