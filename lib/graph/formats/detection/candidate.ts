import { InputError } from "../../../base/errors.ts";
import { formatCount } from "../../../base/format.ts";
import type { InputFormat } from "../format.ts";
import type { ParsedGraph } from "../parsed_graph.ts";

/** How messages describe the formats that a file without a signature can be in. */
const DESCRIPTIONS: Partial<Record<InputFormat, string>> = {
  edges: "a list of edges",
  pairs: 'edges like "1-2"',
  triples: "edges with their kind between the ends",
  header: "edges below a header row",
  numbered: "edges after a column of row numbers or labels",
  counted: "edges below their counts",
  lists: "adjacency lists",
  multiline: "NetworkX's multiline adjacency lists",
  matrix: "an adjacency matrix",
};

/** A format that a file may be in. The file is parsed at most once, when the result is needed. */
export class FormatCandidate<Result extends ParsedGraph = ParsedGraph> {
  /** Whether the content is strong evidence for the format, as counts that add up are. */
  isCertain = false;
  readonly #parser: () => Result;
  #outcome?: Result | InputError;

  /** @param name The value of `--from` that selects this format. */
  constructor(readonly name: InputFormat, parser: () => Result) {
    this.#parser = parser;
  }

  /** Returns a candidate in which the file is known to be invalid. */
  static invalid(name: InputFormat, error: InputError): FormatCandidate {
    return new FormatCandidate(name, () => {
      throw error;
    });
  }

  /** The parsed file, or undefined if the file is not valid in this format. */
  get result(): Result | undefined {
    return this.error ? undefined : this.parse();
  }

  /** The reason why the file is not valid in this format, or undefined if it is valid. */
  get error(): InputError | undefined {
    try {
      this.#outcome ??= this.#parser();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#outcome = error;
    }
    return this.#outcome instanceof InputError ? this.#outcome : undefined;
  }

  /** Returns the parsed file, or throws `error`. */
  parse(): Result {
    if (this.error) throw this.error;
    return this.#outcome as Result;
  }

  /** Returns whether both candidates give the same names and the same edges between them. */
  hasSameGraphAs(other: FormatCandidate): boolean {
    const a = this.parse().graph;
    const b = other.parse().graph;
    if (a.order !== b.order || a.size !== b.size) return false;
    const indexInB = a.names().map((name) => b.indexOf(name));
    if (indexInB.includes(-1)) return false;
    for (const [from, to] of a.edges()) if (!b.hasEdge(indexInB[from], indexInB[to])) return false;
    return true;
  }

  /** Describes the flag that selects this candidate, and the graph that results. */
  describe(): string {
    const { graph } = this.parse();
    const order = formatCount(graph.order, "vertex", "vertices");
    const size = formatCount(graph.size, graph.isDirected ? "arc" : "edge");
    const description = DESCRIPTIONS[this.name] ?? this.name.toUpperCase();
    return `--from ${this.name} reads it as ${description} (${order}, ${size})`;
  }
}
