import { InputError, LimitError } from "../../base/errors.ts";
import { checkLimit, MAX_VERTICES } from "../../base/limits.ts";
import type { Line } from "../../base/source.ts";
import { quote } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import { GraphBuilder } from "../graph_builder.ts";

interface Warning {
  readonly reason: string;
  readonly line?: Line;
}

/** One way to read a whole file. */
export interface Reading {
  readonly graph: Graph;
  /** Shown only if this reading is taken. */
  readonly warnings: readonly Warning[];
  /** Whether the file's own redundancy bears the reading out, as counts that add up do. */
  readonly isConfirmed: boolean;
}

/** A matrix may have a loop at every vertex, and other warnings must still be seen. */
const MOST_LOOPS_SHOWN = 3;

export function directedError(evidence: string): InputError {
  return new InputError(`this is a directed graph (${evidence}); pass --directed to follow arcs`);
}

export function severalGraphsError(): InputError {
  return new InputError('there is more than one graph; "cop census" reads many, as graph6');
}

/** Whether an error could mean that the file is of another format. Passing a limit does not. */
export function isMisfit(error: unknown): error is InputError {
  return error instanceof InputError && !(error instanceof LimitError);
}

/** A reading under way. */
export class Draft extends GraphBuilder {
  readonly #warnings = new Map<string, Warning>();
  #loops = 0;

  get loops(): number {
    return this.#loops;
  }

  /** Only the first warning of each `kind` is kept. */
  warn(reason: string, line?: Line, kind = reason): void {
    if (!this.#warnings.has(kind)) this.#warnings.set(kind, { reason, line });
  }

  skipLoop(name: string, line?: Line): void {
    const isShown = ++this.#loops <= MOST_LOOPS_SHOWN;
    this.warn(isShown ? loopWarning(name) : "skipped further loops", isShown ? line : undefined);
  }

  /** Adds `count` vertices, named by the numbers from `first` on. */
  addNumbered(count: number, first: number, prefix = ""): void {
    checkLimit(this.order + count, MAX_VERTICES, "vertices");
    for (let v = 0; v < count; v++) this.vertex(prefix + (first + v));
  }

  /** Whether the edge is new. A loop is skipped with a warning. */
  join(from: number, to: number, line?: Line, toll = 1): boolean {
    if (from !== to) return this.addEdge(from, to, toll);
    this.skipLoop(this.names[from], line);
    return false;
  }

  /** An edge that runs both ways even in a directed graph. */
  joinBothWays(from: number, to: number, line?: Line): void {
    this.join(from, to, line);
    if (this.isDirected) this.addEdge(to, from);
  }

  /** A new vertex, in a format that declares each one once. */
  declare(name: string): number {
    if (this.indexOf(name) >= 0) throw new InputError(`two nodes have the id ${quote(name)}`);
    return this.vertex(name);
  }

  declared(name: string): number {
    const vertex = this.indexOf(name);
    if (vertex < 0) throw new InputError(`an edge ends at ${quote(name)}, which is no node's id`);
    return vertex;
  }

  reading(isConfirmed: boolean, graph = this.build()): Reading {
    return { graph, warnings: [...this.#warnings.values()], isConfirmed };
  }

  /** Labels become the names if every vertex has one of its own. Otherwise the ids stay. */
  labelled(labels: readonly (string | undefined)[]): Reading {
    const graph = this.build();
    return this.reading(true, graph.renamed(labels) ?? graph);
  }
}

export function loopWarning(name: string): string {
  return `skipped an edge from ${quote(name)} to itself`;
}
