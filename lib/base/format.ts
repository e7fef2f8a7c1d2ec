/** Receives the output of a class. It is called once for each line, without the line ending. */
export type Print = (line: string) => void;

export function printToConsole(line: string): void {
  console.log(escapeControls(line));
}

// Control characters, and the bidirectional marks that reorder text on a terminal.
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Returns the `\uXXXX` escape of one UTF-16 code unit. */
export function unicodeEscape(codeUnit: string): string {
  return `\\u${codeUnit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Escapes control characters as JSON does, so that JSON text keeps its value. */
export function escapeControls(line: string): string {
  return line.replace(CONTROLS, unicodeEscape);
}

/** Quotes a value from the input for a message, and shortens it if it is long. */
export function quote(value: string): string {
  return `"${value.length > 60 ? `${value.slice(0, 57)}...` : value}"`;
}

export function formatNumber(count: number): string {
  if (!Number.isFinite(count)) return "more than 1e308";
  if (count >= 1e15) return count.toExponential(1);
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** Formats "a, b and c". Items after the first `max` are replaced by their count. */
export function formatList(items: readonly string[], conjunction = "and", max = 12): string {
  if (items.length > max) {
    return `${items.slice(0, max).join(", ")} ${conjunction} ${
      formatNumber(items.length - max)
    } more`;
  }
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Formats "a, b, c". Items after the first `max` are replaced by their count. */
export function formatCommaList(items: readonly string[], max: number): string {
  return items.length > max ? formatList(items, "and", max) : items.join(", ");
}

/** Formats a probability. Only exactly 1 is shown as 100%, and only exactly 0 as 0%. */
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

/** Compares by UTF-16 code unit, which is the same in every locale and the same as in Java. */
export function compareNames(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
