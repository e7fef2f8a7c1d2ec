import { displayWidth } from "../../base/width.ts";

/** A grid of character cells that grows as text is written to it. */
export class Canvas {
  /** A string is stored in its first cell. The other cells that it covers hold empty strings. */
  readonly #rows: string[][] = [];

  write(x: number, y: number, text: string): void {
    const width = displayWidth(text);
    if (width === 0) return;
    while (this.#rows.length <= y) this.#rows.push([]);
    const row = this.#rows[y];
    while (row.length < x) row.push(" ");
    for (let i = 0; i < width; i++) row[x + i] = i === 0 ? text : "";
  }

  /** Returns the rows, without the blank rows at the top and the blank columns at the left. */
  lines(): string[] {
    const lines = this.#rows.map((row) => row.join("").trimEnd());
    const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
    return lines.slice(lines.findIndex(Boolean)).map((line) => line.slice(indent));
  }
}
