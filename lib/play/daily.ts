// The daily level: everyone gets the same one on the same date. A date is written as YYYY-MM-DD.
import type { Tier } from "./puzzles.ts";

/** The tier for each day of the week, from Sunday. */
const WEEKDAY_TIERS: readonly Tier[] = [
  "expert",
  "easy",
  "medium",
  "medium",
  "hard",
  "hard",
  "expert",
];
const ID_PREFIX = "daily-";
const DAY_MS = 24 * 60 * 60 * 1000;

function formatUtcDate(time: number): string {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && formatUtcDate(time) === text;
}

/** Returns the date in the player's time zone. */
export function today(): string {
  const now = new Date();
  return formatUtcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dayBefore(date: string): string {
  return formatUtcDate(Date.parse(date) - DAY_MS);
}

export function dailyLevel(date: string): { id: string; tier: Tier; seed: number } {
  const tier = WEEKDAY_TIERS[new Date(date).getUTCDay()];
  return { id: ID_PREFIX + date, tier, seed: Number(date.replaceAll("-", "")) };
}

/** Returns the date of a daily level, or undefined for any other level. */
export function dateOfLevel(levelId = ""): string | undefined {
  const date = levelId.slice(ID_PREFIX.length);
  return levelId.startsWith(ID_PREFIX) && isDate(date) ? date : undefined;
}
