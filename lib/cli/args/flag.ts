// Functions that declare typed flags. A subcommand lists its flags and reads them with `args.get`.
import { LimitError } from "../../base/errors.ts";
import { formatList, formatNumber, quote } from "../../base/format.ts";
import { didYouMean } from "../../base/suggest.ts";

/** An invalid command line. The program exits with status 2. */
export class UsageError extends Error {}

export interface Flag<T = unknown> {
  readonly name: string;
  readonly description: string;
  /** The name of the value in the help, such as `FILE`. A flag without one takes no value. */
  readonly placeholder?: string;
  readonly choices?: readonly string[];
  /** The default value, as the help shows it. */
  readonly defaultText?: string;
  /** Gets one text for each occurrence of the flag. Throws a `UsageError` if it is invalid. */
  read(texts: readonly string[]): T;
}

interface IntegerRange {
  readonly min?: number;
  readonly max?: number;
}

const SIZE_UNITS = ["", "k", "m", "g", "t"];

export function booleanFlag(name: string, description: string): Flag<boolean> {
  return { name, description, read: (texts) => texts.length > 0 };
}

/** Declares a flag whose value `parse` converts. If it is repeated, the last value is used. */
export function customFlag<T>(
  name: string,
  placeholder: string,
  description: string,
  parse: (text: string) => T,
): Flag<T | undefined> {
  const read = (texts: readonly string[]) => texts.length > 0 ? parse(texts.at(-1)!) : undefined;
  return { name, placeholder, description, read };
}

export function stringFlag(
  name: string,
  placeholder: string,
  description: string,
): Flag<string | undefined> {
  return customFlag(name, placeholder, description, String);
}

/** Declares a flag that may be given several times, and collects all of its values. */
export function repeatedFlag(
  name: string,
  placeholder: string,
  description: string,
): Flag<string[]> {
  return { name, placeholder, description, read: (texts) => [...texts] };
}

export function integerFlag(
  name: string,
  placeholder: string,
  description: string,
  range: IntegerRange = {},
): Flag<number | undefined> {
  const min = range.min ?? 1;
  const max = range.max ?? Number.MAX_SAFE_INTEGER;
  return customFlag(name, placeholder, description, (value) => {
    if (!/^[-+]?\d+$/.test(value) || Number(value) < min) {
      const bound = min < 0 ? "" : ` of ${min} or more`;
      throw new UsageError(`--${name} takes a whole number${bound}, not ${quote(value)}`);
    }
    if (Number(value) <= max) return Number(value);
    throw new LimitError(`--${name} ${value} is too large; the limit is ${formatNumber(max)}`);
  });
}

/** Returns an error such as `--play takes cop or robber, not "cpo"; did you mean "cop"?`. */
export function invalidChoiceError(lead: string, choices: readonly string[], value: string): Error {
  const advice = didYouMean(value, choices);
  return new UsageError(`${lead} ${formatList(choices, "or")}, not ${quote(value)}${advice}`);
}

export function choiceFlag<T extends string>(
  name: string,
  choices: readonly T[],
  description: string,
): Flag<T | undefined> {
  const flag = customFlag(name, choices.join("|"), description, (value) => {
    const choice = choices.find((choice) => choice === value.toLowerCase());
    if (!choice) throw invalidChoiceError(`--${name} takes`, choices, value);
    return choice;
  });
  return { ...flag, choices };
}

/** Declares a flag for a number of bytes, written as in `512M` or `2GiB`. */
export function sizeFlag(name: string, description: string): Flag<number | undefined> {
  return customFlag(name, "SIZE", description, (value) => {
    const match = /^(\d+(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/.exec(value.toLowerCase());
    if (match) return Math.floor(Number(match[1]) * 1024 ** SIZE_UNITS.indexOf(match[2] ?? ""));
    throw new UsageError(`--${name} takes a size such as 512M or 2GiB, not ${quote(value)}`);
  });
}

/** Gives a flag a default value, which is written as a user would type it. */
export function withDefault<T>(flag: Flag<T | undefined>, value: string | number): Flag<T> {
  const defaultText = String(value);
  return { ...flag, defaultText, read: (texts) => flag.read([defaultText, ...texts])! };
}
