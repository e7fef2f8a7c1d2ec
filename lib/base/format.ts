import { displayWidth, padEndToWidth } from "./width.ts";

const WIDEST_COLUMN = 40;

/** Where a class prints: called once for each line, without its line ending. */
export type Print = (line: string) => void;

export function printToConsole(line: string): void {
  console.log(escapeControls(line));
}

// Controls, and the marks that reorder text on a terminal.
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells control characters out as JSON does, so that JSON text stays valid and equal. */
export function escapeControls(line: string): string {
  return line.replace(CONTROLS, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A value from the input, quoted and cut short for a message. */
export function quote(value: string): string {
  return `"${value.length > 60 ? `${value.slice(0, 57)}...` : value}"`;
}

export function formatNumber(count: number): string {
  if (!Number.isFinite(count)) return "more than 1e308";
  if (count >= 1e15) return count.toExponential(1);
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "a, b or c", cut short after `most` items. */
export function formatList(items: readonly string[], conjunction = "and", most = 12): string {
  if (items.length > most) {
    return `${items.slice(0, most).join(", ")} ${conjunction} ${
      formatNumber(items.length - most)
    } more`;
  }
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "a, b, c", cut short after `most` items. */
export function formatCommaList(items: readonly string[], most: number): string {
  return items.length > most ? formatList(items, "and", most) : items.join(", ");
}

/** Never rounds a doubtful thing up to 100% or a possible one down to 0%. */
export function formatPercent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return formatCount(bytes, "byte");
  const units = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB"];
  const power = Math.floor(Math.log2(bytes) / 10);
  if (power >= units.length) return `${formatNumber(bytes)} bytes`;
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}

/** Two columns, the first padded to its longest entry. */
export function formatColumns(rows: readonly (readonly [string, string])[]): string[] {
  const width = rows.reduce((most, [left]) => Math.max(most, displayWidth(left)), 0);
  return rows.map(([left, right]) =>
    `  ${padEndToWidth(left, Math.min(width, WIDEST_COLUMN))}  ${right}`.trimEnd()
  );
}

/** Alphabetical order by UTF-16 code unit: the same in every locale, and the same as Java's. */
export function compareNames(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
