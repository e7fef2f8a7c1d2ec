// A player's results on the ladder and daily levels: how they are compared, shown and stored.
import { InputError } from "../base/errors.ts";
import { formatCount, formatList, formatNumber } from "../base/format.ts";
import { JsonValue } from "../base/json.ts";
import { dailyLevel, dateOfLevel, dayBefore } from "./daily.ts";
import type { Ladder, Score } from "./playable.ts";
import { type Aid, AIDS } from "./save.ts";

const FORMAT = "graphgames-results";
const VERSION = 2;

/** The score of a finished game, and the kinds of help that the player used. */
export interface GameResult extends Score {
  readonly aids: readonly Aid[];
  /** In a game of chance, the total chance of winning that the player's moves gave away. */
  readonly chanceGivenAway?: number;
}

/** A level is passed by a win, or by perfect play that lost to bad luck. */
export function isPassed(result?: GameResult): boolean {
  return Boolean(result?.isWon) || result?.chanceGivenAway === 0;
}

/** Compares by passing, fewer kinds of help, less chance given away, winning and the lower count. */
function isBetter(result: GameResult, old: GameResult): boolean {
  const givenAway = ({ chanceGivenAway }: GameResult): number => chanceGivenAway ?? NaN;
  const isPerfect = ({ chanceGivenAway }: GameResult): number => Number(chanceGivenAway === 0);
  const advantage = Number(isPassed(result)) - Number(isPassed(old)) ||
    old.aids.length - result.aids.length ||
    isPerfect(result) - isPerfect(old) ||
    givenAway(old) - givenAway(result) ||
    Number(result.isWon) - Number(old.isWon) ||
    old.count - result.count;
  return advantage > 0 || (advantage === 0 && old.chanceGivenAway === undefined);
}

function formatParDifference({ count, par }: Score): string {
  if (par === undefined) return "";
  if (count === par) return ", at par";
  return `, ${formatNumber(Math.abs(count - par))} ${count > par ? "over" : "under"} par (${par})`;
}

/** Returns the line that a terminal shows when a game ends. */
export function formatResult(result: GameResult): string {
  const { isWon, count, unit, par, aids } = result;
  const help = aids.length > 0 ? `with ${formatList(aids)}` : "with no hints or undo";
  const score = formatCount(count, unit) + formatParDifference(result);
  if (isWon) return `Result: won in ${score}, ${help}.`;
  if (isPassed(result)) return `Result: lost to bad luck, ${help}. Perfect play passes the level.`;
  return `Result: lost, ${help}.${par === undefined ? "" : ` Par is ${formatCount(par, unit)}.`}`;
}

/** Returns one line about a daily level. It names no move or place, so it spoils nothing. */
export function formatShareLine(
  game: string,
  date: string,
  result: GameResult,
  streak = 0,
): string {
  const { isWon, par, count, aids } = result;
  const words = [isWon ? "won" : "lost"];
  if (result.chanceGivenAway === 0) words.push("perfect play");
  else if (isWon && par !== undefined) {
    words.push(count === par ? "par" : `par${formatSigned(count - par)}`);
  }
  words.push(aids.length > 0 ? aids.join("+") : "unaided");
  if (streak > 0) words.push(`streak ${formatNumber(streak)}`);
  return `graphgames ${game} ${date} ${dailyLevel(date).tier}: ${words.join(", ")}`;
}

function formatSigned(difference: number): string {
  return `${difference > 0 ? "+" : ""}${difference}`;
}

export const SHORT_RESULT_LEGEND = '"won +2" is 2 over par, and * marks a win with hints or undo.';

/** Returns a level's best result as the menu shows it. */
export function formatShortResult(result?: GameResult): string {
  if (!result) return "";
  const { isWon, count, par, aids } = result;
  if (result.chanceGivenAway === 0) return aids.length > 0 ? "perfect*" : "perfect";
  if (!isWon) return "tried";
  const won = aids.length > 0 ? "won*" : "won";
  if (par === undefined) return won;
  if (count === par) return `${won} par`;
  return `${won} ${formatSigned(count - par)}`;
}

function parseResult(json: JsonValue): GameResult {
  return {
    isWon: json.at("isWon").boolean(),
    count: json.at("count").integer(0),
    unit: json.at("unit").string(),
    par: json.optional("par")?.integer(0),
    aids: json.at("aids").list((aid) => aid.oneOf(AIDS)),
    chanceGivenAway: json.optional("chanceGivenAway")?.number(),
  };
}

/** The best result of each level that has been played. */
export class BestResults {
  /** The keys have the form `GAME/LEVEL_ID`. */
  readonly #best = new Map<string, GameResult>();
  /** The levels on which the player has ever seen a hint. */
  readonly #hinted = new Set<string>();
  /** The daily levels that were passed on their own date. */
  readonly #passedOnTheDay = new Set<string>();

  get(game: string, levelId: string): GameResult | undefined {
    return this.#best.get(`${game}/${levelId}`);
  }

  /** Keeps the result if it is the level's best so far. `date` is the day on which it was played. */
  add(game: string, levelId: string, result: GameResult, date?: string): void {
    this.#keepBetter(`${game}/${levelId}`, result);
    const isOnTheDay = date !== undefined && dateOfLevel(levelId) === date;
    if (isOnTheDay && isPassed(result)) this.#passedOnTheDay.add(`${game}/${levelId}`);
  }

  addHint(game: string, levelId: string): void {
    this.#hinted.add(`${game}/${levelId}`);
  }

  hasSeenHint(game: string, levelId: string): boolean {
    return this.#hinted.has(`${game}/${levelId}`);
  }

  /** Counts the days in a row whose daily level was passed on the day, up to `date` or the day before. */
  streak(game: string, date: string): number {
    const isPassedOn = (day: string): boolean =>
      this.#passedOnTheDay.has(`${game}/${dailyLevel(day).id}`);
    let day = isPassedOn(date) ? date : dayBefore(date);
    let count = 0;
    while (isPassedOn(day)) {
      count++;
      day = dayBefore(day);
    }
    return count;
  }

  /** Returns the index of the first level that is not yet passed, or else the number of levels. */
  firstUnpassed(game: string, { levels }: Ladder): number {
    const index = levels.findIndex(({ id }) => !isPassed(this.get(game, id)));
    return index < 0 ? levels.length : index;
  }

  /** Adds the results in a file's text. Throws an `InputError` if any part of it is invalid. */
  addFromFile(text: string): void {
    const json = JsonValue.parse(text);
    if (!json.at("format").is(FORMAT)) throw new InputError("it is not a results file");
    const isNewer = json.at("version").integer(1) > VERSION;
    if (isNewer) throw new InputError("it is from a newer graphgames");
    const best = json.at("best");
    for (const key of best.keys()) this.#keepBetter(key, parseResult(best.at(key)));
    // Version 1 has neither list.
    json.optional("hinted")?.list((key) => this.#hinted.add(key.string()));
    json.optional("passedOnTheDay")?.list((key) => this.#passedOnTheDay.add(key.string()));
  }

  toFileText(): string {
    const best = Object.fromEntries(this.#best);
    const lists = { hinted: [...this.#hinted], passedOnTheDay: [...this.#passedOnTheDay] };
    return `${JSON.stringify({ format: FORMAT, version: VERSION, best, ...lists }, null, 2)}\n`;
  }

  #keepBetter(key: string, result: GameResult): void {
    if (result.aids.includes("hints")) this.#hinted.add(key);
    const old = this.#best.get(key);
    if (!old || isBetter(result, old)) this.#best.set(key, result);
  }
}
