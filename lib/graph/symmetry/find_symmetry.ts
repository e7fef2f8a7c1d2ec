import { Effort } from "../../base/effort.ts";
import { UnionFind } from "../../base/union_find.ts";
import type { Graph } from "../graph.ts";
import { type Coloring, ColorRefiner, largestCell } from "./coloring.ts";
import { compose, isAutomorphism, type Permutation } from "./permutation.ts";
import { SymmetryGroup } from "./symmetry_group.ts";

/** The default limit on visits to vertices and edges. It takes a fraction of a second. */
export const SYMMETRY_EFFORT = 1e7;
/** The search recurses once for each vertex that it individualises. */
const MAX_DEPTH = 1000;

/**
 * Returns the graph's automorphism group, or a subgroup of it if the effort runs out. Every
 * generator is checked against all edges.
 */
export function findSymmetry(graph: Graph, effort: number = SYMMETRY_EFFORT): SymmetryGroup {
  const budget = new Effort(effort);
  const search = new AutomorphismSearch(graph, budget);
  if (graph.order > 1) budget.attempt(() => search.run());
  return new SymmetryGroup(graph.order, search.generators);
}

/**
 * A search by individualisation and refinement, as in nauty. It gives one vertex its own colour and
 * refines the colouring, repeatedly, until all colours differ. Those choices are the first path.
 * Then, from the last choice back to the first, it tries the other vertices of the same cell, and
 * looks for an automorphism that maps the first path to a path through each of them.
 */
class AutomorphismSearch {
  readonly generators: Permutation[] = [];
  readonly #refiner: ColorRefiner;
  /** The colouring at each depth of the first path. */
  readonly #firstPath: Coloring[] = [];
  /** The orbits under the generators found so far. */
  readonly #orbits: UnionFind;

  constructor(private readonly graph: Graph, private readonly effort: Effort) {
    this.#refiner = new ColorRefiner(graph, effort);
    this.#orbits = new UnionFind(graph.order);
  }

  run(): void {
    const path = this.#firstPath;
    path.push(this.#refiner.initialColoring());
    for (let cell = largestCell(path[0]); cell.length > 0; cell = largestCell(path.at(-1)!)) {
      if (path.length > MAX_DEPTH) return;
      path.push(this.#refiner.individualize(path.at(-1)!, cell[0]));
    }
    for (let depth = path.length - 2; depth >= 0; depth--) this.#tryOtherChoices(depth);
  }

  #tryOtherChoices(depth: number): void {
    const coloring = this.#firstPath[depth];
    const cell = largestCell(coloring);
    const tried = [cell[0]];
    for (const vertex of cell) {
      this.effort.spend(tried.length);
      const orbit = this.#orbits.find(vertex);
      if (tried.some((other) => this.#orbits.find(other) === orbit)) continue;
      const found = this.#findAutomorphism(coloring, depth, vertex);
      if (found) this.#addGenerator(found);
      else tried.push(vertex);
    }
  }

  /** Returns an automorphism from the first path to one that chooses `vertex` next, if any. */
  #findAutomorphism(parent: Coloring, depth: number, vertex: number): Permutation | undefined {
    const coloring = this.#refiner.individualize(parent, vertex);
    const expected = this.#firstPath[depth + 1];
    if (coloring.trace !== expected.trace) return undefined;
    if (depth + 2 === this.#firstPath.length) {
      this.effort.spend(this.graph.targets.length);
      const images = compose(expected.indexes, coloring.vertices);
      return isAutomorphism(this.graph, images) ? images : undefined;
    }
    for (const next of largestCell(coloring)) {
      const found = this.#findAutomorphism(coloring, depth + 1, next);
      if (found) return found;
    }
    return undefined;
  }

  #addGenerator(automorphism: Permutation): void {
    this.generators.push(automorphism);
    automorphism.forEach((image, v) => this.#orbits.join(v, image));
  }
}
