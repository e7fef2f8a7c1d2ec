import { escapeControls } from "../../../base/format.ts";
import { displayWidth, graphemesOf, type Size } from "../../../base/width.ts";
import { applyStyle, type Style, type StyleOptions } from "../styles.ts";
import type { Area } from "./layout.ts";

interface Cell {
  /** A wide character is in its first cell, and its second cell holds an empty string. */
  text: string;
  style?: Style;
}

/** Measuring a character is slow, and the same few are measured for every frame. */
const widthCache = new Map<string, number>();

function widthOf(grapheme: string): number {
  if (!widthCache.has(grapheme)) widthCache.set(grapheme, displayWidth(grapheme));
  return widthCache.get(grapheme)!;
}

/** Writes one character, and blanks the rest of any wide character that it partly covers. */
function putCharacter(row: Cell[], column: number, cell: Cell): void {
  const end = column + widthOf(cell.text);
  if (row[column].text === "") row[column - 1].text = " ";
  if (row[end]?.text === "") row[end].text = " ";
  row[column] = cell;
  for (let x = column + 1; x < end; x++) row[x] = { text: "", style: cell.style };
}

/** One picture of the whole terminal, as a grid of styled cells. */
export class Frame {
  readonly #rows: Cell[][];
  readonly #area: Area;

  constructor(readonly size: Size) {
    const createRow = (): Cell[] => Array.from({ length: size.columns }, () => ({ text: " " }));
    this.#rows = Array.from({ length: size.rows }, createRow);
    this.#area = { x: 0, y: 0, ...size };
  }

  /** Writes the part of the text that lies inside `area`. Control characters are escaped. */
  write(x: number, y: number, text: string, style?: Style, area = this.#area): void {
    const row = this.#rowIn(y, area);
    if (!row) return;
    const end = Math.min(area.x + area.columns, row.length);
    let column = x;
    for (const grapheme of graphemesOf(escapeControls(text))) {
      const width = widthOf(grapheme);
      if (column + width > end) return;
      if (column >= area.x && width > 0) putCharacter(row, column, { text: grapheme, style });
      column += width;
    }
  }

  /** Sets the style of `width` cells, as far as they lie inside `area`. */
  paint(x: number, y: number, width: number, style: Style, area = this.#area): void {
    const end = Math.min(x + width, area.x + area.columns);
    const cells = this.#rowIn(y, area)?.slice(Math.max(x, area.x), Math.max(0, end)) ?? [];
    for (const cell of cells) cell.style = style;
  }

  clearRow(y: number): void {
    this.write(0, y, " ".repeat(this.size.columns));
  }

  /** Returns each row as text with escape codes for its styles. */
  toLines(options: StyleOptions): string[] {
    return this.#rows.map((row) => {
      const runs: Cell[] = [];
      for (const { text, style } of row) {
        const run = runs.at(-1);
        if (run && run.style === style) run.text += text;
        else runs.push({ text, style });
      }
      return runs.map(({ text, style }) => applyStyle(text, style, options)).join("").trimEnd();
    });
  }

  #rowIn(y: number, area: Area): Cell[] | undefined {
    return y >= area.y && y < area.y + area.rows ? this.#rows[y] : undefined;
  }
}
