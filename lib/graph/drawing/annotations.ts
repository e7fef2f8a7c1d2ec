// The text that accompanies a drawing: marks on vertices, and lists below it.
import { displayWidth, truncate } from "../../base/width.ts";
import { escapeControls, formatNumber } from "../../base/format.ts";
import type { Size } from "../../base/width.ts";

/** Short strings to show after the labels of some vertices, such as `[C]` or `*`. */
export type Marks = ReadonlyMap<number, string>;

/** Returns a vertex's mark as one word, after a colon if it could be read as part of the label. */
export function formatMark(marks: Marks, vertex: number): string {
  const mark = escapeControls(marks.get(vertex) ?? "").replace(/\s/g, "");
  return /^[\p{L}\p{N}]/u.test(mark) ? `:${mark}` : mark;
}

/**
 * Wraps a list to fit `size`, without breaking any item across lines. If fewer than `total` items
 * are shown, the last line ends with "and N more".
 */
export function wrapItems(
  items: readonly string[],
  separator: string,
  { columns, rows }: Size,
  total = items.length,
): string[] {
  if (rows < 1) return [];
  const lines: string[][] = [];
  const fits = (line: readonly string[]): boolean =>
    displayWidth(line.join(separator) + separator.trim()) <= columns;
  let omitted = total;
  for (const item of items) {
    const line = lines.at(-1);
    if (line && fits([...line, item])) line.push(item);
    else if (lines.length < rows) lines.push([item]);
    else break;
    omitted--;
  }
  const lastLine = lines.at(-1);
  if (lastLine && omitted > 0) {
    const suffix = (): string => `and ${formatNumber(omitted)} more`;
    while (lastLine.length > 1 && !fits([...lastLine, suffix()])) {
      lastLine.pop();
      omitted++;
    }
    lastLine.push(suffix());
  }
  return lines.map((line) =>
    truncate(line.join(separator) + (line === lastLine ? "" : separator.trim()), columns)
  );
}
