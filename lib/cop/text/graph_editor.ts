// Builds a graph from the lines that a player types, and lets the player correct it.
import { quote } from "../../base/format.ts";
import { foldForMatching } from "../../base/normalize.ts";
import type { Size } from "../../base/width.ts";
import { wrapItems } from "../../graph/drawing/annotations.ts";
import { Board } from "../../graph/drawing/board.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";
import { CommandError } from "../../play/presenter.ts";
import type { Scene } from "../../play/scene.ts";
import { splitTypedNames } from "./vertex_parser.ts";

type Edge = readonly [string, string];

const QUOTED_NAME = /"[^"]*"/g;
const EDGE_IN_PARENTHESES = /\(((?:"[^"]*"|[^()"])*)\)/g;
/** Matches an opening parenthesis that starts a word and is followed by more than one name. */
const START_OF_EDGE = /(^|[\s,;])\([^()]*[\s,]/;
const COMMANDS = ["add", "remove", "undo", "show", "done"];
const START_HELP = "Type the vertices, as in: a b c. Or type the edges, as in: (a,b) (b,c)";
const EDIT_HELP = "Type a b, or (a,b) (b,c). Also: add c, remove c, remove a b, undo, show.";

/** Returns whether the whole line has the form `(a,b) (b,c)`. */
export function isEdgeList(line: string): boolean {
  return hasEdgeInParentheses(line) && /^[\s,;]*$/.test(line.replace(EDGE_IN_PARENTHESES, ""));
}

function hasEdgeInParentheses(line: string): boolean {
  return START_OF_EDGE.test(line.replace(QUOTED_NAME, "name"));
}

/** Splits a line into names. Returns none if it has an edge in parentheses. */
function splitNames(line: string): string[] {
  return hasEdgeInParentheses(line) ? [] : splitTypedNames(line);
}

function toEdge(names: readonly string[]): Edge {
  if (names.length === 2 && !names.includes("")) return [names[0], names[1]];
  throw new CommandError("An edge is two names, as in: a b");
}

function parseEdgeList(line: string): Edge[] {
  if (!isEdgeList(line)) throw new CommandError("Write each edge in parentheses: (a,b) (b,c)");
  return [...line.matchAll(EDGE_IN_PARENTHESES)].map(([, ends]) => {
    // A comma separates two names that may have spaces, as in "(New York, Boston)".
    const isCommaSeparated = ends.includes(",") && !ends.includes('"');
    return toEdge(
      isCommaSeparated ? ends.split(",").map((name) => name.trim()) : splitTypedNames(ends),
    );
  });
}

/** Returns the same text for both directions of an edge. */
function edgeKey(edge: Edge): string {
  return JSON.stringify(edge.toSorted());
}

export class GraphEditor {
  readonly #vertices = new Set<string>();
  readonly #edges = new Map<string, Edge>();
  /** Each change so far. Undo drops the last one and repeats the others. */
  readonly #changes: (() => void)[] = [];

  get isEmpty(): boolean {
    return this.#vertices.size === 0;
  }

  /** Reads the first line, which lists vertices or edges. */
  start(line: string): void {
    this.#change(() => this.#add(line));
  }

  /** Runs a later line, and returns what to print. If it throws, the graph stays as it was. */
  execute(line: string): string[] {
    const names = splitNames(line);
    const [, word, operand] = /^(\S*)\s*(.*)$/s.exec(line)!;
    // Two vertices are an edge, even if the first has the name of a command.
    const isEdge = names.length === 2 && names.every((name) => this.#vertices.has(name));
    const command = isEdge ? undefined : word.toLowerCase();
    if (command === "show") return this.#describe();
    if (command === "undo" && !operand) {
      this.#changes.pop();
      this.#repeatChanges();
    } else if (command === "add") this.#change(() => this.#add(operand));
    else if (command === "remove" || command === "delete") {
      this.#change(() => this.#remove(operand));
    } else if (hasEdgeInParentheses(line)) this.#change(() => this.#add(line));
    else this.#change(() => this.#addEdge(this.#parseEdge(line)));
    return [];
  }

  completions(): string[] {
    return [...this.#vertices, ...COMMANDS];
  }

  build(): Graph {
    const builder = new GraphBuilder();
    for (const name of this.#vertices) builder.vertex(name);
    for (const [a, b] of this.#edges.values()) {
      builder.addEdge(builder.vertex(a), builder.vertex(b));
    }
    return builder.build();
  }

  /** Shows the graph so far, and how to change it. */
  scene(): Scene {
    return { board: (size) => ({ lines: this.#draw(size), places: [] }) };
  }

  #draw({ columns, rows }: Size): string[] {
    if (this.isEmpty) return [START_HELP];
    const notes = [...this.#describe({ columns, rows: 1 }), EDIT_HELP];
    const size = { columns, rows: rows - notes.length };
    const board = new Board(this.build(), { ...size, markWidth: 0 });
    return [...board.showsWholeGraph ? board.draw() : [], ...notes];
  }

  /** Lists the vertices and the edges, each within `size`. */
  #describe(size: Size = { columns: Infinity, rows: 1 }): string[] {
    const list = (title: string, items: string[], separator: string): string => {
      const columns = size.columns - title.length;
      return title + (wrapItems(items, separator, { ...size, columns }).at(0) ?? "none");
    };
    const edges = [...this.#edges.values()].map(([a, b]) => `(${a},${b})`);
    return [list("Vertices: ", [...this.#vertices], ", "), list("Edges: ", edges, " ")];
  }

  #change(change: () => void): void {
    try {
      change();
      this.#changes.push(change);
    } catch (error) {
      this.#repeatChanges();
      throw error;
    }
  }

  #repeatChanges(): void {
    this.#vertices.clear();
    this.#edges.clear();
    for (const change of this.#changes) change();
  }

  /** Adds vertices, or edges in parentheses together with any new vertices that they name. */
  #add(line: string): void {
    if (hasEdgeInParentheses(line)) {
      // Names are matched before any is added, so one line can introduce both "a" and "A".
      const edges = parseEdgeList(line)
        .map((ends) => toEdge(ends.map((name) => this.#find(name) ?? name)));
      for (const edge of edges) {
        for (const name of edge) this.#vertices.add(name);
        this.#addEdge(edge);
      }
      return;
    }
    const names = splitTypedNames(line).filter((name) => name !== "");
    if (names.length === 0) throw new CommandError("Name at least one vertex, as in: a b c");
    for (const name of names) this.#vertices.add(name);
  }

  #addEdge(edge: Edge): void {
    if (edge[0] === edge[1]) throw new CommandError("An edge joins two vertices.");
    if (this.#edges.has(edgeKey(edge))) throw new CommandError("That edge exists.");
    this.#edges.set(edgeKey(edge), edge);
  }

  /** Removes a vertex with its edges, or removes edges. */
  #remove(line: string): void {
    if (line === "") throw new CommandError("Name a vertex or an edge, as in: remove a b");
    const names = splitNames(line);
    const isVertex = names.length === 1 && (this.#find(names[0]) || !line.includes("-"));
    if (isVertex) return this.#removeVertex(this.#requireVertex(names[0]));
    const edges = hasEdgeInParentheses(line) ? parseEdgeList(line) : [this.#parseEdge(line)];
    for (const ends of edges) {
      const edge = toEdge(ends.map((name) => this.#requireVertex(name)));
      if (this.#edges.delete(edgeKey(edge))) continue;
      throw new CommandError(`No edge joins ${quote(edge[0])} and ${quote(edge[1])}.`);
    }
  }

  #removeVertex(name: string): void {
    this.#vertices.delete(name);
    for (const [key, edge] of this.#edges) {
      if (edge.includes(name)) this.#edges.delete(key);
    }
  }

  /** Parses `a b` or `a-b`, where both vertices exist. */
  #parseEdge(line: string): Edge {
    const fields = splitTypedNames(line);
    const ends = fields.length === 1 ? line.split("-") : fields;
    return toEdge(toEdge(ends).map((name) => this.#requireVertex(name)));
  }

  #requireVertex(typed: string): string {
    const name = this.#find(typed);
    if (name === undefined) throw new CommandError(`No vertex is named ${quote(typed)}.`);
    return name;
  }

  /** Returns the vertex with that name, or the only one that matches in any case. */
  #find(typed: string): string | undefined {
    if (this.#vertices.has(typed)) return typed;
    const key = foldForMatching(typed);
    const matches = [...this.#vertices].filter((name) => foldForMatching(name) === key);
    return matches.length === 1 ? matches[0] : undefined;
  }
}
