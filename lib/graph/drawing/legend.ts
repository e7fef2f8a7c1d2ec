import { foldCase } from "../../base/normalize.ts";
import { compareNames, escapeControls } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import { flowed, tabulated } from "./captions.ts";
import type { Tags } from "./tags.ts";

const SEPARATOR = "  ";

/** The names that a picture's tags stand for. */
export class Legend {
  /** By vertex, in the alphabetical order of the tags. */
  readonly #entries: ReadonlyMap<number, string>;
  readonly #columns: number;

  constructor(graph: Graph, tags: Tags, columns: number) {
    const vertices = tags.shortened()
      .sort((a, b) => compareNames(foldCase(tags.of(a)), foldCase(tags.of(b))));
    this.#entries = new Map(
      vertices.map((v) => [v, `${tags.of(v)}=${escapeControls(graph.name(v))}`]),
    );
    this.#columns = columns;
  }

  /** Every entry, in aligned columns. */
  table(): string[] {
    return tabulated([...this.#entries.values()], this.#columns);
  }

  /** Every entry, in as few lines as it takes. */
  packed(): string[] {
    return this.#flowed(this.#entries.keys(), Infinity);
  }

  /** As much as fits in `rows`. If that is not everything, the `foremost` vertices come first. */
  within(rows: number, foremost: readonly number[]): string[] {
    return [this.table(), this.packed()].find((lines) => lines.length <= rows) ??
      this.#flowed(new Set([...foremost, ...this.#entries.keys()]), rows);
  }

  isWholeIn(text: string): boolean {
    return [...this.#entries.values()].every((entry) => text.includes(entry));
  }

  #flowed(vertices: Iterable<number>, rows: number): string[] {
    const entries = [...vertices].flatMap((vertex) => this.#entries.get(vertex) ?? []);
    return flowed(entries, SEPARATOR, { columns: this.#columns, rows });
  }
}
