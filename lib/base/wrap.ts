// deno-lint-ignore no-import-prefix -- lib/mod.ts must load without an import map.
import wrapAnsi from "npm:wrap-ansi@10.0.2";
import { displayWidth } from "./width.ts";

const FIELD_SEPARATOR = " | ";
const NO_BREAK_SPACE = "\u00a0";

/** Returns the part of a table row before its last column, or else the line's indentation. */
function findPrefix(line: string, width: number): string {
  return /^.*\s{2}(?=\S)|^\s*/.exec(line.slice(0, width / 2))![0];
}

/** In a status line such as "a b | c d", prevents a break inside any field that fits on a row. */
function keepFieldsWhole(text: string, width: number): string {
  if (!text.includes(FIELD_SEPARATOR)) return text;
  const fields = text.split(/(?<= \|) /);
  return fields
    .map((field) => displayWidth(field) <= width ? field.replaceAll(" ", NO_BREAK_SPACE) : field)
    .join(" ");
}

/** Breaks a line at spaces. In a table row, the later rows are indented to the last column. */
export function wrapLine(line: string, width: number): string[] {
  if (displayWidth(line) <= width) return [line];
  const prefix = findPrefix(line, width);
  const indent = " ".repeat(displayWidth(prefix));
  const textWidth = Math.max(1, width - indent.length);
  const text = keepFieldsWhole(line.slice(prefix.length), textWidth);
  const rows = wrapAnsi(text, textWidth, { hard: true }).replaceAll(NO_BREAK_SPACE, " ").split(
    "\n",
  );
  return rows.map((row, index) => (index === 0 ? prefix : indent) + row);
}

/** Returns the number of rows that `lines` take on a screen that is `width` columns wide. */
export function countWrappedRows(lines: readonly string[], width: number): number {
  return lines.reduce((rows, line) => rows + wrapLine(line, width).length, 0);
}
