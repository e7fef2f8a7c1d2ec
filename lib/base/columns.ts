import { displayWidth, padEndToWidth } from "./width.ts";

const MAX_COLUMN_WIDTH = 40;

/** Formats two columns, with the first padded to its longest entry. */
export function formatColumns(rows: readonly (readonly [string, string])[]): string[] {
  const width = rows.reduce((max, [left]) => Math.max(max, displayWidth(left)), 0);
  return rows.map(([left, right]) =>
    `  ${padEndToWidth(left, Math.min(width, MAX_COLUMN_WIDTH))}  ${right}`.trimEnd()
  );
}
