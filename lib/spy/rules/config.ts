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
const TITLE_WORD = /game|level|config/i;
const KEY_PUNCTUATION = /["_-]/g;

function removeComment(text: string): string {
  return text.split(/\s#/, 1)[0];
}

/** Splits a line such as `MOVES 12`, `moves=12` or `"Moves","12" # comment`. */
function parseKeyValue({ text }: Line): { key: string; value: string } {
  const keyEnd = text.search(/[\s=:,;]|$/);
  const key = text.slice(0, keyEnd).replace(KEY_PUNCTUATION, "").toUpperCase();
  const rest = removeComment(text.slice(keyEnd)).replace(/^[\s=:,;]+/, "");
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
  const hasTitleWord = key.search(TITLE_WORD) === 0;
  const hasNumber = /^[-+]?[\d.,]+$/.test(value);
  return !closestMatch(key, KEYS) && (hasTitleWord || !hasNumber);
}

/** Returns whether text gives `key` a value anywhere, as in `moves: 3`, `3 moves` or `unit=euro`. */
function containsSetting(text: string, key: string): boolean {
  const pattern = key === "UNIT"
    ? String.raw`\bUNIT\s*[:=]`
    : String.raw`${key}\W*(?:(?:is|of|to)\W+)?\d|\d\s*${key}\b`;
  return new RegExp(pattern, "i").test(text.replace(KEY_PUNCTUATION, ""));
}

/** Returns whether a value contains another setting, even with a misspelt key or a bad value. */
function hasSecondSetting(value: string): boolean {
  const laterWords = value.split(/[\s=:,;"]+/).slice(1);
  const hasLowerCase = value !== value.toUpperCase();
  const isKey = (word: string, i: number): boolean => {
    if (hasLowerCase && KEYS.includes(word)) return true;
    return /^\d/.test(laterWords[i + 1] ?? "") && closestMatch(word, KEYS) !== undefined;
  };
  return laterWords.some(isKey) || KEYS.some((key) => containsSetting(value, key));
}

/** Throws if the line that is skipped as a title may be meant to set one of `unsetKeys`. */
function checkTitle(title: Line, unsetKeys: readonly string[]): void {
  const text = removeComment(title.text);
  const key = unsetKeys.find((key) => containsSetting(text, key));
  const isLabelAndNumber = /(?:[:=]\s*|[,;\t])"?\d+\W*$/.test(text) && !TITLE_WORD.test(text);
  if (!key && !(isLabelAndNumber && unsetKeys.length > 0)) return;
  const advice = `start the line with ${key ?? formatList(unsetKeys, "or")}, or with # for a title`;
  throw new InputError(`${quote(text)} looks like a setting, but has no key first; ${advice}`);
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
  const titles: Line[] = [];
  source.forEachLine((line) => {
    if (parseSectionHeader(line.text) === "NODES") {
      throw new InputError(`this is an area, not a config; ${FILE_ORDER_ADVICE}`);
    }
    const { key, value } = parseKeyValue(line);
    const field = FIELDS[KEYS.indexOf(key)];
    if (!field) {
      if (!isEmpty() || !isTitle(key, value)) throw unknownKeyError(line);
      titles.push(line);
      return;
    }
    if (value === "") throw new InputError(`${key} has no value`);
    if (hasSecondSetting(value)) {
      throw new InputError(`${quote(line.text)} has two keys; put each key on its own line`);
    }
    if (field === "unit" && isEmpty() && /^\d+(?![\w.])/.test(value)) {
      const advice = "start it with # for a title, or give UNIT the name of a currency";
      throw new InputError(`${quote(line.text)} looks like a title, but UNIT is a key; ${advice}`);
    }
    const parsed = field === "unit" ? value : parseWholeNumber(value, key);
    config[field] ??= parsed;
    if (config[field] !== parsed) {
      throw new InputError(`${key} is given twice, as ${config[field]} and as ${parsed}`);
    }
  });
  if (titles.length > 0 && isEmpty()) throw unknownKeyError(titles[0]);
  const unsetKeys = KEYS.filter((_, i) => !(FIELDS[i] in config));
  source.forEachLine((title) => {
    checkTitle(title, unsetKeys);
    source.warn(`skipped ${quote(title.text)}, which looks like a title`, title);
  }, titles);
  if (isEmpty()) source.warn("nothing is set, so the defaults apply");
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
  return revealSpy > 0 && turn > 0 && turn % revealSpy === 0;
}

/** Returns the number of turns from the given one to the next sighting, which may be infinite. */
export function turnsUntilSighting({ revealSpy }: SpyConfig, turn: number): number {
  return revealSpy === 0 ? Infinity : revealSpy - turn % revealSpy;
}
