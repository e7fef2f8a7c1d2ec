import { parseArgs } from "@std/cli/parse-args";
import { formatList, quote } from "../../base/format.ts";
import { didYouMean } from "../../base/suggest.ts";
import { type Flag, UsageError } from "./flag.ts";

/**
 * `parseArgs` reads `007` as a number, `true` as a boolean flag's value and `-5` as a flag. To stop
 * that, each operand and value gets this prefix, which no real argument can contain.
 */
const LITERAL_PREFIX = "\0";

function removePrefix(word: unknown): string {
  return String(word).replace(LITERAL_PREFIX, "");
}

/** Rejects an unknown flag, or a value for a boolean flag. `parseArgs` would accept both. */
function checkFlag(word: string, flags: readonly Flag[]): void {
  const [typed] = word.split("=", 1);
  const flag = flags.find(({ name }) => typed === `--${name}`);
  if (!flag) {
    const known = flags.map(({ name }) => `--${name}`);
    const advice = didYouMean(typed.replace(/^-+/, "--"), known) ||
      `; the valid flags are ${formatList(known, "and", known.length)}`;
    throw new UsageError(`unknown flag ${quote(typed)}${advice}`);
  }
  if (!flag.placeholder && word !== typed) throw new UsageError(`${typed} takes no value`);
}

/** Checks every flag, and adds `LITERAL_PREFIX` to every operand and value. */
function prepareWords(words: readonly string[], flags: readonly Flag[]): string[] {
  const endOfFlags = words.includes("--") ? words.indexOf("--") : words.length;
  return words.map((word, i) => {
    if (i === endOfFlags) return word;
    const previousFlag = flags.find(({ name }) => words[i - 1] === `--${name}`);
    const isValue = previousFlag?.placeholder && !word.startsWith("--");
    if (i > endOfFlags || isValue || !/^-\D/.test(word)) return LITERAL_PREFIX + word;
    const longForm = word === "-h" ? "--help" : word;
    checkFlag(longForm, flags);
    return longForm;
  });
}

/** The parsed operands and flags of one subcommand. */
export class Arguments {
  readonly operands: readonly string[];
  /** The last of `operands`: those that follow `--`. */
  readonly trailingOperands: readonly string[];
  readonly #flags: readonly Flag[];
  /** One text for each occurrence of a flag, by the flag's name. */
  readonly #texts = new Map<string, string[]>();

  constructor(flags: readonly Flag[], words: readonly string[]) {
    const valueFlags = flags.filter((flag) => flag.placeholder).map(({ name }) => name);
    const boolean = flags.filter((flag) => !flag.placeholder).map(({ name }) => name);
    const options = { string: valueFlags, collect: valueFlags, boolean, "--": true as const };
    const result = parseArgs(prepareWords(words, flags), options);
    this.trailingOperands = (result["--"] ?? []).map(removePrefix);
    this.operands = [...result._.map(removePrefix), ...this.trailingOperands];
    this.#flags = flags;
    for (const { name, placeholder } of flags) {
      // A boolean flag that was not given is parsed as false.
      const texts = [result[name] ?? []].flat().filter((text) => text !== false).map(removePrefix);
      if (placeholder && texts.includes("")) {
        throw new UsageError(`--${name} needs a value, as in --${name} ${placeholder}`);
      }
      this.#texts.set(name, texts);
    }
  }

  /** Returns whether the user gave the flag. */
  has(flag: Flag): boolean {
    return Boolean(this.#texts.get(flag.name)?.length);
  }

  get<T>(flag: Flag<T>): T {
    return flag.read(this.#texts.get(flag.name) ?? []);
  }

  getRequired<T>(flag: Flag<T | undefined>): T {
    const value = this.get(flag);
    if (value === undefined) throw new UsageError(`--${flag.name} is required`);
    return value;
  }

  /** Throws a `UsageError` if `flag` is given together with any of `others`. */
  rejectCombination(flag: Flag, ...others: Flag[]): void {
    const other = this.has(flag) && others.find((other) => this.has(other));
    if (other) throw new UsageError(`--${flag.name} and --${other.name} cannot be used together`);
  }

  /** Reads every flag, so that an invalid value is reported before any work starts. */
  checkValues(): void {
    for (const flag of this.#flags) this.get(flag);
  }

  /** In `usage`, brackets mean that all operands may be omitted, and `...` allows any number. */
  checkOperandCount(usage: string): void {
    const names = usage.match(/[A-Z]+/g) ?? [];
    const count = this.operands.length;
    if (usage.includes("...") || (count === 0 && usage.startsWith("["))) return;
    const extra = this.operands.at(names.length);
    if (extra !== undefined) throw new UsageError(`unexpected ${quote(extra)}`);
    if (count < names.length) throw new UsageError(`missing ${formatList(names.slice(count))}`);
  }
}
