import { displayWidth, padEndToWidth, truncate } from "../../base/width.ts";
import { escapeControls, formatNumber } from "../../base/format.ts";

/** Short texts to show after the names of some vertices, such as `[C]` or `*`. */
export type Marks = ReadonlyMap<number, string>;

/** A vertex's mark as it is printed: one word, which cannot be read as a part of the name. */
export function markAt(marks: Marks, vertex: number): string {
  const mark = escapeControls(marks.get(vertex) ?? "").replace(/\s/g, "");
  return /^[\p{L}\p{N}]/u.test(mark) ? `:${mark}` : mark;
}

/**
 * Fills up to `rows` lines with the first of `total` items, and counts those left out.
 * No item is broken across lines.
 */
export function flowed(
  items: readonly string[],
  separator: string,
  { columns, rows }: { readonly columns: number; readonly rows: number },
  total = items.length,
): string[] {
  if (rows < 1) return [];
  const lines: string[][] = [];
  const fits = (line: readonly string[]): boolean =>
    displayWidth(line.join(separator) + separator.trim()) <= columns;
  let shown = 0;
  for (const item of items) {
    const line = lines.at(-1);
    if (line && fits([...line, item])) line.push(item);
    else if (lines.length < rows) lines.push([item]);
    else break;
    shown++;
  }
  const rest = (): string => `and ${formatNumber(total - shown)} more`;
  const last = lines.at(-1);
  if (last && shown < total) {
    for (; last.length > 1 && !fits([...last, rest()]); shown--) last.pop();
    last.push(rest());
  }
  return lines.map((line, i) =>
    truncate(line.join(separator) + (i < lines.length - 1 ? separator.trim() : ""), columns)
  );
}

/** Items in aligned columns, read across. */
export function tabulated(items: readonly string[], columns: number): string[] {
  const gap = 2;
  for (let count = items.length; count >= 1; count--) {
    const widths = new Array<number>(count).fill(0);
    items.forEach((item, i) => widths[i % count] = Math.max(widths[i % count], displayWidth(item)));
    if (count > 1 && widths.reduce((sum, width) => sum + width + gap, -gap) > columns) continue;
    return Array.from({ length: Math.ceil(items.length / count) }, (_, row) => {
      const cells = items.slice(row * count, (row + 1) * count);
      const line = cells.map((item, i) => padEndToWidth(item, widths[i] + gap)).join("");
      return truncate(line.trimEnd(), columns);
    });
  }
  return [];
}
