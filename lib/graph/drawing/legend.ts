import { foldCase } from "../../base/normalize.ts";
import { compareNames, escapeControls } from "../../base/format.ts";
import { displayWidth, padEndToWidth, truncate } from "../../base/width.ts";
import type { Graph } from "../graph.ts";
import { wrapItems } from "./annotations.ts";
import type { Abbreviations } from "./abbreviations.ts";

const SEPARATOR = "  ";

/** Lists the full name for each abbreviation, as entries like `lig=lighthouse`. */
export class Legend {
  /** The entry of each abbreviated vertex, in alphabetical order. */
  readonly #entries = new Map<number, string>();

  constructor(graph: Graph, abbreviations: Abbreviations, private readonly width: number) {
    const sortKey = (vertex: number): string => foldCase(abbreviations.of(vertex));
    const vertices = abbreviations.abbreviatedVertices();
    for (const vertex of vertices.sort((a, b) => compareNames(sortKey(a), sortKey(b)))) {
      const name = escapeControls(graph.name(vertex));
      this.#entries.set(vertex, `${abbreviations.of(vertex)}=${name}`);
    }
  }

  /** Returns every entry, row by row, in as many aligned columns as fit. */
  table(): string[] {
    const entries = [...this.#entries.values()];
    for (let count = entries.length; count >= 1; count--) {
      const widths = new Array<number>(count).fill(0);
      entries.forEach((entry, i) => {
        widths[i % count] = Math.max(widths[i % count], displayWidth(entry));
      });
      const totalWidth = widths.reduce((sum, width) => sum + SEPARATOR.length + width);
      if (count > 1 && totalWidth > this.width) continue;
      return Array.from({ length: Math.ceil(entries.length / count) }, (_, row) => {
        const cells = entries.slice(row * count, (row + 1) * count);
        const line = cells.map((entry, i) => padEndToWidth(entry, widths[i])).join(SEPARATOR);
        return truncate(line.trimEnd(), this.width);
      });
    }
    return [];
  }

  /** Returns the entries without aligning them, starting with those of the `first` vertices. */
  wrapped(maxRows = Infinity, first: readonly number[] = []): string[] {
    const vertices = new Set([...first, ...this.#entries.keys()]);
    const entries = [...vertices].flatMap((vertex) => this.#entries.get(vertex) ?? []);
    return wrapItems(entries, SEPARATOR, { columns: this.width, rows: maxRows });
  }

  /** Returns as much as fits in `maxRows`. If that is not everything, `priority` comes first. */
  fit(maxRows: number, priority: readonly number[]): string[] {
    const complete = [this.table(), this.wrapped()].find((lines) => lines.length <= maxRows);
    return complete ?? this.wrapped(maxRows, priority);
  }

  isCompleteIn(text: string): boolean {
    return [...this.#entries.values()].every((entry) => text.includes(entry));
  }
}
