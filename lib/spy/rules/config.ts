import { InputError } from "../../base/errors.ts";
import { parseSectionHeader, parseWholeNumber } from "../../base/fields.ts";
import { formatList, quote } from "../../base/format.ts";
import type { JsonValue } from "../../base/json.ts";
import { MAX_NUMBER } from "../../base/limits.ts";
import { type Line, type ReadOptions, Source } from "../../base/source.ts";
import { closestMatch, didYouMean } from "../../base/suggest.ts";

/** The settings of a spy game. */
export interface SpyConfig {
  /** The number of turns between sightings of the spy, or 0 if the spy is never seen. */
  readonly revealSpy: number;
  readonly moves: number;
  readonly budget: number;
  readonly spycams: number;
  /** The name of the currency, in the singular. */
  readonly unit: string;
  /** The price of one `onspy` search. */
  readonly cost: number;
}

const DEFAULT_CONFIG: SpyConfig = {
  revealSpy: 5,
  moves: 100,
  budget: 100,
  spycams: 5,
  unit: "dollar",
  cost: 5,
};

const FIELDS = Object.keys(DEFAULT_CONFIG) as (keyof SpyConfig)[];
const KEYS = FIELDS.map((field) => field.toUpperCase());
export const FILE_ORDER_ADVICE = "the config comes first, then the area";

/** Splits a line such as `MOVES 12`, `moves=12` or `"Moves","12" # comment`. */
function parseKeyValue({ text }: Line): { key: string; value: string } {
  const keyEnd = text.search(/[\s=:,;]|$/);
  const key = text.slice(0, keyEnd).replace(/["_-]/g, "").toUpperCase();
  const rest = text.slice(keyEnd).split(/\s#/, 1)[0].replace(/^[\s=:,;]+/, "");
  // A regular expression for trailing separators would take quadratic time.
  let valueEnd = rest.length;
  while (valueEnd > 0 && /[\s,;]/.test(rest[valueEnd - 1])) valueEnd--;
  return { key, value: rest.slice(0, valueEnd).replace(/^"(.*)"$/s, "$1").trim() };
}

export function looksLikeConfig(source: Source): boolean {
  return source.head(10).map(parseKeyValue).some(({ key, value }) => KEYS.includes(key) && value);
}

/** Returns whether a line is a title, such as `Easy game` or `Level 2`, and not a misspelt key. */
function isTitle(key: string, value: string): boolean {
  const hasTitleWord = /^(game|level|config)/i.test(key);
  const hasNumber = /^[-+]?[\d.,]+$/.test(value);
  return !closestMatch(key, KEYS) && (hasTitleWord || !hasNumber);
}

/**
 * Reads `KEY value` lines. Keys that are left out keep their defaults.
 *
 * ```ts
 * import { readConfig } from "../../mod.ts";
 * console.log(readConfig("MOVES 12\n").moves); // 12
 * ```
 */
export function readConfig(content: string | Uint8Array, options?: ReadOptions): SpyConfig {
  const source = new Source(content, options);
  const config: Record<string, number | string> = {};
  const isEmpty = (): boolean => Object.keys(config).length === 0;
  const unknownKeyError = (line: Line): InputError => {
    const { key } = parseKeyValue(line);
    const advice = didYouMean(key, KEYS) || `; the keys are ${formatList(KEYS)}`;
    return source.error(`${quote(key)} is not a key${advice}`, line);
  };
  let title: Line | undefined;
  source.forEachLine((line) => {
    if (parseSectionHeader(line.text) === "NODES") {
      throw new InputError(`this is an area, not a config; ${FILE_ORDER_ADVICE}`);
    }
    const { key, value } = parseKeyValue(line);
    const field = FIELDS[KEYS.indexOf(key)];
    if (!field) {
      if (!isEmpty() || !isTitle(key, value)) throw unknownKeyError(line);
      title ??= line;
      return;
    }
    if (value === "") throw new InputError(`${key} has no value`);
    const parsed = field === "unit" ? value : parseWholeNumber(value, key);
    config[field] ??= parsed;
    if (config[field] !== parsed) {
      throw new InputError(`${key} is given twice, as ${config[field]} and as ${parsed}`);
    }
  });
  if (title && isEmpty()) throw unknownKeyError(title);
  if (isEmpty()) source.warn("nothing is set, so the defaults apply");
  if (title) source.warn(`skipped ${quote(title.text)}, which looks like a title`, title);
  return { ...DEFAULT_CONFIG, ...config };
}

/** Returns the lines of a config file. */
export function formatConfigLines(config: SpyConfig): string[] {
  return FIELDS.map((field, i) => `${KEYS[i]} ${config[field]}`);
}

export function configFromJson(json: JsonValue): SpyConfig {
  const read = (field: string): number | string =>
    field === "unit" ? json.at(field).string() : json.at(field).integer(0, MAX_NUMBER);
  return { ...DEFAULT_CONFIG, ...Object.fromEntries(FIELDS.map((field) => [field, read(field)])) };
}

/** Returns whether the spy is seen after the given turn. Turns count from 1. */
export function isSightingTurn({ revealSpy }: SpyConfig, turn: number): boolean {
  return revealSpy > 0 && turn % revealSpy === 0;
}
