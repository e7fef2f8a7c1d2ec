import { InputError } from "../../base/errors.ts";
import { parseSectionHeader, parseWholeNumber } from "../../base/fields.ts";
import type { JsonValue } from "../../base/json.ts";
import { MAX_NUMBER } from "../../base/limits.ts";
import { type Line, type ReadOptions, Source } from "../../base/source.ts";
import { closestMatch, didYouMean } from "../../base/suggest.ts";
import { formatList, quote } from "../../base/format.ts";

/** The settings of a spy game. */
export interface SpyConfig {
  /** The spy reveals himself after every so many turns; 0 for never. */
  readonly revealSpy: number;
  readonly moves: number;
  readonly budget: number;
  readonly spycams: number;
  /** The name of the money, in the singular. */
  readonly unit: string;
  /** Of one `onspy`. */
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
export const ORDER_ADVICE = "the config comes first, then the area";

function setting({ text }: Line): { key: string; value: string } {
  const end = text.search(/[\s=:,;]|$/);
  const key = text.slice(0, end).replace(/["_-]/g, "").toUpperCase();
  const rest = text.slice(end).split(/\s#/, 1)[0].replace(/^[\s=:,;]+/, "");
  let last = rest.length;
  while (last > 0 && /[\s,;]/.test(rest[last - 1])) last--;
  return { key, value: rest.slice(0, last).replace(/^"(.*)"$/s, "$1").trim() };
}

export function looksLikeConfig(source: Source): boolean {
  return source.head(10).some((line) => KEYS.includes(setting(line).key) && setting(line).value);
}

/** A heading, such as `Easy game` or `KEY,VALUE`, cannot be a setting with a slip in its key. */
function isTitle(line: Line): boolean {
  const { key, value } = setting(line);
  const isNumbered = /^(game|level|config)/i.test(key);
  return !closestMatch(key, KEYS) && (isNumbered || !/^[-+]?[\d.,]+$/.test(value));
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
  let title: Line | undefined;
  const unknown = (line: Line): InputError => {
    const { key } = setting(line);
    const advice = didYouMean(key, KEYS) || `; the keys are ${formatList(KEYS)}`;
    return source.error(`${quote(key)} is not a key${advice}`, line);
  };
  source.forEachLine((line) => {
    if (parseSectionHeader(line.text) === "NODES") {
      throw new InputError(`this is an area, not a config; ${ORDER_ADVICE}`);
    }
    const { key, value } = setting(line);
    const field = FIELDS[KEYS.indexOf(key)];
    if (!field) {
      if (Object.keys(config).length > 0 || !isTitle(line)) throw unknown(line);
      title ??= line;
      return;
    }
    if (value === "") throw new InputError(`${key} has no value`);
    const read = field === "unit" ? value : parseWholeNumber(value, key);
    if ((config[field] ??= read) !== read) {
      throw new InputError(`${key} is given twice, as ${config[field]} and as ${read}`);
    }
  });
  if (title && Object.keys(config).length === 0) throw unknown(title);
  if (Object.keys(config).length === 0) source.warn("nothing is set, so the defaults apply");
  if (title) source.warn(`took ${quote(title.text)} for a title`, title);
  return { ...DEFAULT_CONFIG, ...config };
}

export function configLines(config: SpyConfig): string[] {
  return FIELDS.map((field, i) => `${KEYS[i]} ${config[field]}`);
}

export function configFromJson(json: JsonValue): SpyConfig {
  const read = (field: string): number | string =>
    field === "unit" ? json.at(field).string() : json.at(field).integer(0, MAX_NUMBER);
  return { ...DEFAULT_CONFIG, ...Object.fromEntries(FIELDS.map((field) => [field, read(field)])) };
}

/** Whether the spy reveals himself after that turn of his, counting from 1. */
export function isRevealed({ revealSpy }: SpyConfig, turn: number): boolean {
  return revealSpy > 0 && turn % revealSpy === 0;
}
