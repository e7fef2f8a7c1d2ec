// Reading tallies back, and adding up those that count the same thing.
import { InputError, withLocation } from "../../../base/errors.ts";
import { JsonValue } from "../../../base/json.ts";
import { Source } from "../../../base/source.ts";
import { formatCount, quote } from "../../../base/format.ts";
import { CopRules } from "../../rules/cop_rules.ts";
import { addTally, emptyTally, entriesOf, type Histogram, type Tally } from "./tally.ts";

export interface TallyFile {
  readonly file: string;
  readonly tally: Tally;
  /** It was written when a census stopped early. */
  readonly isPartial: boolean;
}

const OPTIONAL_COUNTS = {
  captureTimes: "capture times",
  throttlingNumbers: "throttling numbers",
} as const;

export function readTally(content: string | Uint8Array, file: string): TallyFile {
  const { text } = new Source(content, { file });
  return withLocation(`${file}: not a census tally`, () => undefined, () => {
    const json = JsonValue.parse(text);
    const tally = parseTally(json);
    checkSums(json, tally);
    const isPartial = json.optional("partial")?.boolean() ?? false;
    return { file, tally, isPartial };
  });
}

function parseTally(json: JsonValue): Tally {
  const has = (key: keyof Tally): boolean => json.optional(key) !== undefined;
  const number = (key: keyof Tally, least = 0): number => json.at(key).integer(least);
  // Only what version 1.0.0 could count may lack its rules.
  const needsRules = has("cops") || has("captureTimes") || has("throttlingNumbers");
  return {
    ...has("cops")
      ? { cops: number("cops", 1), copsWin: number("copsWin"), copsLose: number("copsLose") }
      : { copNumbers: histogram(json.at("copNumbers")) },
    graphs: number("graphs"),
    ...(has("rules") || needsRules) && { rules: CopRules.fromJson(json.at("rules")).name },
    ...has("captureTimes") && { captureTimes: byNumber(json.at("captureTimes"), histogram) },
    ...has("throttlingNumbers") && { throttlingNumbers: histogram(json.at("throttlingNumbers")) },
    unresolved: has("unresolved") ? number("unresolved") : 0,
  };
}

function byNumber<T>(json: JsonValue, read: (value: JsonValue) => T): Record<number, T> {
  if (!json.keys().every((key) => /^(0|[1-9]\d{0,8})$/.test(key))) {
    throw json.expected("keyed by whole numbers");
  }
  return Object.fromEntries(json.keys().map((key) => [key, read(json.at(key))]));
}

function histogram(json: JsonValue): Histogram {
  return byNumber(json, (graphs) => graphs.integer(0));
}

function sum(histogram: Histogram = {}): number {
  return Object.values(histogram).reduce((total, graphs) => total + graphs, 0);
}

function checkSums(json: JsonValue, tally: Tally): void {
  const { captureTimes, throttlingNumbers } = tally;
  const won = tally.copNumbers ?? { [tally.cops!]: tally.copsWin! };
  const resolved = sum(won) + (tally.copsLose ?? 0);
  if (tally.graphs !== resolved + tally.unresolved) {
    throw json.at("graphs").expected(`${resolved + tally.unresolved}, the sum of the counts`);
  }
  if (throttlingNumbers && sum(throttlingNumbers) !== resolved) {
    throw json.at("throttlingNumbers").expected(`counts of ${formatCount(resolved, "graph")}`);
  }
  if (!captureTimes) return;
  for (const [cops] of entriesOf({ ...won, ...captureTimes })) {
    const graphs = won[cops] ?? 0;
    if (sum(captureTimes[cops]) === graphs) continue;
    throw json.at("captureTimes").at(String(cops)).expected(
      `counts of ${formatCount(graphs, "graph")}`,
    );
  }
}

/**
 * Adds up tallies of the same rules and the same question, or throws an `InputError`.
 * `stated` are the rules that the user says they all have.
 */
export function mergeTallies(
  files: readonly TallyFile[],
  stated: CopRules | undefined,
  warn: (line: string) => void,
): Tally {
  const [first] = files;
  const rules = sharedRules(files, stated, warn);
  for (const { file, tally, isPartial } of files) {
    if (isPartial) warn(`${file}: this tally is partial`);
    if (tally.cops === first.tally.cops) continue;
    throw new InputError(
      `it counts ${subject(tally)}, but ${first.file} counts ${subject(first.tally)}`,
      file,
    );
  }
  const allHave = (key: keyof typeof OPTIONAL_COUNTS): boolean => {
    const lacking = files.filter(({ tally }) => !tally[key]);
    if (lacking.length > 0 && lacking.length < files.length) {
      warn(`${lacking[0].file}: it has no ${OPTIONAL_COUNTS[key]}, so the sum leaves them out`);
    }
    return lacking.length === 0;
  };
  const total = emptyTally({
    rules: rules ?? "",
    cops: first.tally.cops,
    time: allHave("captureTimes"),
    throttle: allHave("throttlingNumbers"),
  });
  if (rules === undefined) delete total.rules;
  for (const { tally } of files) addTally(total, tally);
  return total;
}

function subject({ cops }: Tally): string {
  return cops === undefined ? "cop numbers" : `the wins of ${formatCount(cops, "cop")}`;
}

/** Undefined if nothing says what the rules were. */
function sharedRules(
  files: readonly TallyFile[],
  stated: CopRules | undefined,
  warn: (line: string) => void,
): string | undefined {
  // An empty shard cannot know whether the other shards held digraphs.
  const named = files.filter(({ tally }) => tally.rules !== undefined)
    .sort((a, b) => Math.sign(b.tally.graphs) - Math.sign(a.tally.graphs));
  const rules = stated?.name ?? named.at(0)?.tally.rules;
  if (rules === undefined) return undefined;
  const undirected = CopRules.named(rules).for({ isDirected: false }).name;
  for (const { file, tally } of named) {
    if (tally.rules === rules || (tally.graphs === 0 && tally.rules === undirected)) continue;
    const others = stated ? "the flags say" : `those of ${named[0].file} are`;
    throw new InputError(
      `its rules are ${quote(tally.rules!)}, but ${others} ${quote(rules)}`,
      file,
    );
  }

  const unnamed = files.find(({ tally }) => tally.rules === undefined);
  if (!unnamed || (stated && rules === "lazy")) return rules;
  if (rules === CopRules.ORDINARY.name) {
    warn(`${unnamed.file}: it does not name its rules, and is taken to be ordinary`);
    return rules;
  }
  const advice = rules === "lazy"
    ? "if it counts lazy cops too, say so with --lazy"
    : `it is from a version that could not play ${quote(rules)}`;
  throw new InputError(`it does not name its rules; ${advice}`, unnamed.file);
}
