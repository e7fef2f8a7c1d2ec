// A person's results on the ladders, and the file that keeps them.
import { InputError } from "../base/errors.ts";
import { JsonValue } from "../base/json.ts";
import { formatCount, formatList, formatNumber } from "../base/format.ts";
import type { Ladder, Score } from "./playable.ts";
import { type Aid, AIDS } from "./save.ts";

const FORMAT = "graphgames-results";
const VERSION = 1;

/** A finished game, with the help that was used in it. */
export interface Result extends Score {
  readonly aids: readonly Aid[];
}

/** A win beats a loss, then one with fewer kinds of help, then the lower count. */
function isBetter(result: Result, old: Result): boolean {
  if (result.isWon !== old.isWon) return result.isWon;
  if (result.aids.length !== old.aids.length) return result.aids.length < old.aids.length;
  return result.count < old.count;
}

function againstPar({ count, par }: Score): string {
  if (par === undefined) return "";
  if (count === par) return ", at par";
  return `, ${formatNumber(Math.abs(count - par))} ${count > par ? "over" : "under"} par (${par})`;
}

/** What a game ends with on a terminal. */
export function resultLine(result: Result): string {
  const { isWon, count, unit, par, aids } = result;
  const help = aids.length > 0 ? `with ${formatList(aids)}` : "with no hints or undo";
  if (isWon) return `Result: won in ${formatCount(count, unit)}${againstPar(result)}, ${help}.`;
  return `Result: lost, ${help}.${par === undefined ? "" : ` Par is ${formatCount(par, unit)}.`}`;
}

/** Explains `shortResult`. */
export const SHORT_RESULT_KEY = '"won +2" is 2 over par, and * marks a win with hints or undo.';

/** A level's best result, as the menu shows it. */
export function shortResult(result?: Result): string {
  if (!result) return "";
  const { isWon, count, par, aids } = result;
  if (!isWon) return "tried";
  const won = aids.length > 0 ? "won*" : "won";
  if (par === undefined) return won;
  return count === par ? `${won} par` : `${won} ${count > par ? "+" : ""}${count - par}`;
}

function resultFromJson(json: JsonValue): Result {
  return {
    isWon: json.at("isWon").boolean(),
    count: json.at("count").integer(0),
    unit: json.at("unit").string(),
    par: json.optional("par")?.integer(0),
    aids: json.at("aids").list((aid) => aid.oneOf(AIDS)),
  };
}

/** The best result of each level that was played. */
export class Results {
  /** By `GAME/LEVEL`. */
  readonly #best = new Map<string, Result>();

  /** Throws an `InputError` unless the whole text is understood, so that none of it is dropped. */
  static parse(text: string): Results {
    const json = JsonValue.parse(text);
    if (!json.at("format").is(FORMAT)) throw new InputError("it is not a file of results");
    if (json.at("version").integer(1) > VERSION) {
      throw new InputError("it is from a newer graphgames");
    }
    const results = new Results();
    const best = json.at("best");
    for (const key of best.keys()) results.#best.set(key, resultFromJson(best.at(key)));
    return results;
  }

  best(game: string, levelId: string): Result | undefined {
    return this.#best.get(`${game}/${levelId}`);
  }

  /** Keeps the result if it is the level's best so far. */
  add(game: string, levelId: string, result: Result): void {
    this.#keepBetter(`${game}/${levelId}`, result);
  }

  merge(other: Results): void {
    for (const [key, result] of other.#best) this.#keepBetter(key, result);
  }

  /** The index of the first level that is not yet won, or the ladder's length. */
  firstUnwon(game: string, { levels }: Ladder): number {
    const index = levels.findIndex(({ id }) => !this.best(game, id)?.isWon);
    return index < 0 ? levels.length : index;
  }

  text(): string {
    const best = Object.fromEntries(this.#best);
    return `${JSON.stringify({ format: FORMAT, version: VERSION, best }, null, 2)}\n`;
  }

  #keepBetter(key: string, result: Result): void {
    const old = this.#best.get(key);
    if (!old || isBetter(result, old)) this.#best.set(key, result);
  }
}
