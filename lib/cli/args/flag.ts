// A flag is a typed value: declared once, listed by its commands, and read with `args.get(FLAG)`.
import { LimitError } from "../../base/errors.ts";
import { didYouMean } from "../../base/suggest.ts";
import { formatList, formatNumber, quote } from "../../base/format.ts";

/** A command line that makes no sense, whatever the files hold. */
export class UsageError extends Error {}

export interface Flag<T = unknown> {
  readonly name: string;
  readonly about: string;
  /** What follows it, as the help shows it. A flag without one is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  /** As the help shows it. */
  readonly default?: string;
  /** Gets one text for each time that the flag was given. Throws a `UsageError` for a bad one. */
  read(given: readonly string[]): T;
}

const SIZE_UNITS = ["", "k", "m", "g", "t"];

export function toggle(name: string, about: string): Flag<boolean> {
  return { name, about, read: (given) => given.length > 0 };
}

/** A flag of any type. If it is given twice, the last one counts. */
export function parsed<T>(
  name: string,
  value: string,
  about: string,
  parse: (text: string) => T,
): Flag<T | undefined> {
  return { name, value, about, read: (given) => given.length ? parse(given.at(-1)!) : undefined };
}

export function text(name: string, value: string, about: string): Flag<string | undefined> {
  return parsed(name, value, about, (given) => given);
}

export function repeated(name: string, value: string, about: string): Flag<readonly string[]> {
  return { name, value, about, read: (given) => given };
}

export function integer(
  name: string,
  value: string,
  about: string,
  { least = 1, most = Number.MAX_SAFE_INTEGER }: { least?: number; most?: number } = {},
): Flag<number | undefined> {
  return parsed(name, value, about, (given) => {
    if (!/^[-+]?\d+$/.test(given) || Number(given) < least) {
      const range = least < 0 ? "" : ` of ${least} or more`;
      throw new UsageError(`--${name} takes a whole number${range}, not ${quote(given)}`);
    }
    if (Number(given) <= most) return Number(given);
    throw new LimitError(`--${name} ${given} is too large; the limit is ${formatNumber(most)}`);
  });
}

export function oneOf<T extends string>(
  name: string,
  choices: readonly T[],
  about: string,
): Flag<T | undefined> {
  const flag = parsed(name, choices.join("|"), about, (given) => {
    const choice = choices.find((choice) => choice === given.toLowerCase());
    if (choice) return choice;
    const advice = didYouMean(given, choices);
    throw new UsageError(
      `--${name} takes ${formatList(choices, "or")}, not ${quote(given)}${advice}`,
    );
  });
  return { ...flag, choices };
}

export function byteCount(name: string, about: string): Flag<number | undefined> {
  return parsed(name, "SIZE", about, (given) => {
    const match = /^(\d+(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/.exec(given.toLowerCase());
    if (match) return Math.floor(Number(match[1]) * 1024 ** SIZE_UNITS.indexOf(match[2] ?? ""));
    throw new UsageError(`--${name} takes a size such as 512M or 2GiB, not ${quote(given)}`);
  });
}

/** `usual` is written as a user would type it. */
export function withDefault<T>(flag: Flag<T | undefined>, usual: string | number): Flag<T> {
  const fallback = String(usual);
  return { ...flag, default: fallback, read: (given) => flag.read([fallback, ...given])! };
}
