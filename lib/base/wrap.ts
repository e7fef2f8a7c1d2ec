import { cutToWidth, displayWidth } from "./width.ts";

/** No character takes more code units than this for each of its columns, marks and all. */
const UNITS_PER_COLUMN = 16;
const FIELD_END = " | ";

/** Where a table's last column begins, or else the line's own indent. */
function hangingIndent(line: string, width: number): number {
  return displayWidth(/^.*\s{2}(?=\S)|^\s*/.exec(line.slice(0, width / 2))![0]);
}

/** The last space before `end`; in a line of fields such as "a b | c d", one between two fields. */
function lastBreak(text: string, end: number): number {
  const bar = text.lastIndexOf(FIELD_END, end - FIELD_END.length + 1);
  return bar > 0 ? bar + FIELD_END.length - 1 : text.lastIndexOf(" ", end);
}

/** Breaks a line at spaces. The rest of a table's row stays under its last column. */
export function wrapLine(line: string, width: number): string[] {
  if (displayWidth(line) <= width) return [line];
  const hanging = " ".repeat(hangingIndent(line, width));
  const rows: string[] = [];
  for (let at = 0; at < line.length;) {
    const indent = at === 0 ? "" : hanging;
    const ahead = line.slice(at, at + UNITS_PER_COLUMN * width);
    const fitting = cutToWidth(ahead, width - indent.length) || ahead[0];
    const lastSpace = lastBreak(ahead, fitting.length);
    const isLast = at + fitting.length === line.length;
    const breaksAtSpace = !isLast && lastSpace > (at === 0 ? hanging.length : 0);
    const row = breaksAtSpace ? ahead.slice(0, lastSpace) : fitting;
    rows.push(indent + row.trimEnd());
    for (at += row.length; line[at] === " ";) at++;
  }
  return rows;
}

/** The rows that lines take on a screen of that width. */
export function countWrappedRows(lines: readonly string[], width: number): number {
  return lines.reduce((rows, line) => rows + wrapLine(line, width).length, 0);
}
