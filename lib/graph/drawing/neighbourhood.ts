import { displayWidth, padEndToWidth, truncate } from "../../base/width.ts";
import { escapeControls, formatCount } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import { flowed, markAt, type Marks } from "./captions.ts";
import type { Room } from "./layout/figure.ts";

const WIDEST_NAME = 30;
const INDENT = "  ";
const LARGEST_DRAWN_CLIQUE = 4;
const COMPLETE_NOTE = "Every place is joined to every other.";

/** The exits of a few vertices, for a graph that is too large or too dense to draw. */
export class Neighbourhood {
  constructor(
    readonly graph: Graph,
    readonly room: Room,
    readonly showsTolls: boolean,
    readonly marks: Marks,
  ) {}

  /** A fan of roads for each centre if they all fit, and else a list for each. */
  lines(centres: readonly number[]): string[] {
    const { graph, room } = this;
    if (this.#isComplete && room.rows > 1) {
      return [...this.#list(centres[0], room.rows - 1), truncate(COMPLETE_NOTE, room.columns)];
    }
    const fanRows = centres.reduce((rows, centre) => rows + 1 + graph.degree(centre), 0);
    if (fanRows <= room.rows) return centres.flatMap((centre) => this.#fan(centre));
    const shown = centres.length > room.rows ? centres.slice(0, room.rows - 1) : centres;
    const lines: string[] = [];
    shown.forEach((centre, i) => {
      const rowsLeft = room.rows - lines.length - Number(shown.length < centres.length);
      lines.push(...this.#list(centre, Math.floor(rowsLeft / (shown.length - i))));
    });
    const others = centres.slice(shown.length).map((centre) => this.#place(centre));
    return [...lines, ...flowed(others, ", ", { columns: room.columns, rows: 1 })];
  }

  /** The exits of one vertex then say all that there is to say. */
  get #isComplete(): boolean {
    const { order, targets } = this.graph;
    return order > LARGEST_DRAWN_CLIQUE && targets.length === order * (order - 1);
  }

  #place(vertex: number): string {
    return truncate(escapeControls(this.graph.name(vertex)), WIDEST_NAME) +
      markAt(this.marks, vertex);
  }

  #toll(from: number, to: number): string {
    return this.showsTolls ? String(this.graph.tollAt(this.graph.slotOf(from, to))) : "";
  }

  /** Up to `most` exits of a vertex. If some must be left out, the most marked are kept. */
  #exits(vertex: number, most: number, isCut: boolean): number[] {
    const first = [...this.graph.neighbors(vertex).subarray(0, most)];
    if (!isCut) return first;
    const weight = (exit: number): number => this.marks.get(exit)?.length ?? 0;
    const marked = [...this.marks.keys()].filter((other) => this.graph.hasEdge(vertex, other));
    const exits = [...new Set([...marked, ...first])];
    return exits.sort((a, b) => weight(b) - weight(a) || a - b).slice(0, most);
  }

  /** The exits of a vertex as `word` puts them, in the room given. */
  #flowedExits(vertex: number, room: Room, word: (exit: number) => string, skip = -1): string[] {
    const total = this.graph.degree(vertex) - Number(skip >= 0 && this.graph.hasEdge(vertex, skip));
    const most = room.rows * room.columns;
    const flow = (isCut: boolean): string[] => {
      const exits = this.#exits(vertex, most, isCut).filter((exit) => exit !== skip);
      return flowed(exits.map(word), ", ", room, total);
    };
    const inOrder = flow(false);
    return inOrder.at(-1)?.endsWith(" more") ? flow(true) : inOrder;
  }

  #fan(centre: number): string[] {
    const { graph, room } = this;
    const exits = [...graph.neighbors(centre)];
    if (exits.length === 0) return [truncate(`${this.#place(centre)} has no exit`, room.columns)];
    const tolls = exits.map((exit) => this.#toll(centre, exit));
    const tollWidth = Math.max(...tolls.map((toll) => toll.length));
    const roads = exits.map((exit, i) => {
      const fork = i < exits.length - 1 ? "├" : "╰";
      const end = graph.hasEdge(exit, centre) ? "─" : "►";
      return ` ${fork}─${tolls[i].padEnd(tollWidth, "─")}${end} ${this.#place(exit)}`;
    });
    const width = Math.max(...roads.map(displayWidth));
    const lead = "   then ";
    const onward = { columns: room.columns - width - lead.length, rows: 1 };
    const lines = exits.map((exit, i) => {
      const [beyond] = this.#flowedExits(exit, onward, (next) => this.#place(next), centre);
      return beyond ? padEndToWidth(roads[i], width) + lead + beyond : roads[i];
    });
    return [this.#place(centre), ...lines].map((line) => truncate(line, room.columns));
  }

  #list(centre: number, rows: number): string[] {
    const { columns } = this.room;
    const degree = this.graph.degree(centre);
    const aside = this.showsTolls && degree > 0 ? " (tolls in brackets)" : "";
    const heading = `${this.#place(centre)} has ${formatCount(degree, "exit")}${aside}`;
    const word = (exit: number): string =>
      this.#place(exit) + (this.showsTolls ? ` (${this.#toll(centre, exit)})` : "");
    const beside = { columns: columns - displayWidth(heading) - 2, rows: 1 };
    const [line] = this.#flowedExits(centre, beside, word);
    if (!line) return [truncate(heading, columns)];
    if (rows === 1 || !line.endsWith(" more")) return [`${heading}: ${line}`];
    const below = { columns: columns - INDENT.length, rows: rows - 1 };
    const lines = this.#flowedExits(centre, below, word).map((line) => INDENT + line);
    return [truncate(`${heading}:`, columns), ...lines];
  }
}
