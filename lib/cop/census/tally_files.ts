// Reads the JSON tallies that a census wrote, and merges them.
import { InputError, withLocation } from "../../base/errors.ts";
import { formatCount, quote } from "../../base/format.ts";
import { JsonValue } from "../../base/json.ts";
import { Source } from "../../base/source.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { addTally, emptyTally, type Histogram, type Tally } from "./tally.ts";

export interface TallyFile {
  readonly file: string;
  readonly tally: Tally;
  /** Whether the census stopped before the end of its input. */
  readonly isPartial: boolean;
}

type Warn = (message: string) => void;

export function readTally(content: string | Uint8Array, file: string): TallyFile {
  const { text } = new Source(content, { file });
  return withLocation(`${file}: not a census tally`, () => undefined, () => {
    const json = JsonValue.parse(text);
    const tally = parseTally(json);
    checkSums(json, tally);
    return { file, tally, isPartial: json.optional("partial")?.boolean() ?? false };
  });
}

function parseTally(json: JsonValue): Tally {
  const has = (key: keyof Tally): boolean => json.optional(key) !== undefined;
  const integer = (key: keyof Tally, min = 0): number => json.at(key).integer(min);
  // Only a tally from version 1.0.0 may lack its rules, and that version had none of these keys.
  const hasRules = has("rules") || has("cops") || has("captureTimes") || has("throttlingNumbers");
  return {
    ...has("cops")
      ? { cops: integer("cops", 1), copsWin: integer("copsWin"), copsLose: integer("copsLose") }
      : { copNumbers: parseCounts(json.at("copNumbers")) },
    graphs: integer("graphs"),
    ...hasRules && { rules: CopRules.fromJson(json.at("rules")).name },
    ...has("captureTimes") && { captureTimes: parseByNumber(json.at("captureTimes"), parseCounts) },
    ...has("throttlingNumbers") && { throttlingNumbers: parseCounts(json.at("throttlingNumbers")) },
    unresolved: has("unresolved") ? integer("unresolved") : 0,
  };
}

function parseByNumber<T>(json: JsonValue, parse: (value: JsonValue) => T): Record<number, T> {
  if (!json.keys().every((key) => /^(0|[1-9]\d{0,8})$/.test(key))) {
    throw json.expected("keyed by whole numbers");
  }
  return Object.fromEntries(json.keys().map((key) => [key, parse(json.at(key))]));
}

function parseCounts(json: JsonValue): Histogram {
  return parseByNumber(json, (graphs) => graphs.integer(0));
}

function sum(histogram: Histogram = {}): number {
  return Object.values(histogram).reduce((total, graphs) => total + graphs, 0);
}

function checkSums(json: JsonValue, tally: Tally): void {
  const { captureTimes, throttlingNumbers } = tally;
  const wins = tally.copNumbers ?? { [tally.cops!]: tally.copsWin! };
  const resolved = sum(wins) + (tally.copsLose ?? 0);
  const countsOf = (graphs: number): string => `counts of ${formatCount(graphs, "graph")}`;
  if (tally.graphs !== resolved + tally.unresolved) {
    throw json.at("graphs").expected(`${resolved + tally.unresolved}, the sum of the counts`);
  }
  if (throttlingNumbers && sum(throttlingNumbers) !== resolved) {
    throw json.at("throttlingNumbers").expected(countsOf(resolved));
  }
  if (!captureTimes) return;
  for (const cops of Object.keys({ ...wins, ...captureTimes })) {
    const graphs = wins[Number(cops)] ?? 0;
    if (sum(captureTimes[Number(cops)]) === graphs) continue;
    throw json.at("captureTimes").at(cops).expected(countsOf(graphs));
  }
}

/**
 * Adds up the tallies, or throws an `InputError` if their rules or questions differ. `givenRules`
 * are the rules that the user's flags say they have.
 */
export function mergeTallies(files: TallyFile[], warn: Warn, givenRules?: CopRules): Tally {
  const [first] = files;
  const rules = findCommonRules(files, warn, givenRules);
  const describe = ({ cops }: Tally): string =>
    cops === undefined ? "cop numbers" : `the wins of ${formatCount(cops, "cop")}`;
  for (const { file, tally } of files) {
    if (tally.cops === first.tally.cops) continue;
    const reason = `it counts ${describe(tally)}, but ${first.file} counts ${
      describe(first.tally)
    }`;
    throw new InputError(reason, file);
  }
  const allHave = (key: keyof Tally, description: string): boolean => {
    const without = files.filter(({ tally }) => !tally[key]);
    if (without.length > 0 && without.length < files.length) {
      warn(`${without[0].file}: it has no ${description}, so the sum leaves them out`);
    }
    return without.length === 0;
  };
  const time = allHave("captureTimes", "capture times");
  const throttle = allHave("throttlingNumbers", "throttling numbers");
  const total = emptyTally({ rules, cops: first.tally.cops, time, throttle });
  for (const { tally } of files) addTally(total, tally);
  return total;
}

/** Returns the name of the tallies' rules, or undefined if neither they nor the user give it. */
function findCommonRules(files: TallyFile[], warn: Warn, given?: CopRules): string | undefined {
  const named = files.filter(({ tally }) => tally.rules !== undefined);
  // A tally of no graphs cannot show that the rules are directed, so any other takes precedence.
  const reference = named.find(({ tally }) => tally.graphs > 0) ?? named.at(0);
  const name = given?.name ?? reference?.tally.rules;
  if (name === undefined) return undefined;
  const rules = CopRules.parse(name);
  const undirectedName = rules.forGraph({ isDirected: false }).name;
  for (const { file, tally } of named) {
    if (tally.rules === name || (tally.graphs === 0 && tally.rules === undirectedName)) continue;
    const source = given ? "the flags say" : `those of ${reference!.file} are`;
    throw new InputError(
      `its rules are ${quote(tally.rules!)}, but ${source} ${quote(name)}`,
      file,
    );
  }

  // A tally that does not name its rules is from version 1.0.0, which had ordinary and lazy cops.
  const unnamed = files.find(({ tally }) => tally.rules === undefined);
  if (!unnamed) return name;
  const problem = "it does not name its rules";
  if (!rules.usesOnly(["oneCopMoves"])) {
    const reason = `${problem}; it is from a version that could not play ${quote(name)}`;
    throw new InputError(reason, unnamed.file);
  }
  if (!rules.properties.oneCopMoves) {
    warn(`${unnamed.file}: ${problem}, and is taken to be ordinary`);
  } else if (!given) {
    throw new InputError(
      `${problem}; if it counts lazy cops too, say so with --lazy`,
      unnamed.file,
    );
  }
  return name;
}
