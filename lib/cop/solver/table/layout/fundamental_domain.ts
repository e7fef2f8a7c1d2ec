import type { Graph } from "../../../../graph/graph.ts";
import { identity, type Permutation } from "../../../../graph/symmetry/permutation.ts";
import type { SymmetryGroup } from "../../../../graph/symmetry/symmetry_group.ts";

/**
 * One representative vertex from each orbit. Adjacent vertices are preferred, because a move
 * between two representatives needs no automorphism.
 */
export class FundamentalDomain {
  /** The representative of each orbit. */
  readonly representatives: number[] = [];
  readonly identity: Permutation;
  readonly #automorphisms: (Permutation | undefined)[];

  constructor(graph: Graph, readonly symmetry: SymmetryGroup) {
    this.identity = identity(graph.order);
    this.#automorphisms = new Array(graph.order);
    const chosenNeighbors = new Int32Array(graph.order);
    for (const orbit of symmetry.orbits) {
      const best = orbit.reduce((a, b) => chosenNeighbors[b] > chosenNeighbors[a] ? b : a);
      this.representatives.push(best);
      this.#automorphisms[best] = this.identity;
      for (const neighbor of graph.neighbors(best)) chosenNeighbors[neighbor]++;
    }
  }

  orbitOf(vertex: number): number {
    return this.symmetry.orbitOf[vertex];
  }

  representativeOf(vertex: number): number {
    return this.representatives[this.orbitOf(vertex)];
  }

  /** Returns an automorphism that maps `vertex` to its representative, reusing one if possible. */
  automorphismFor(vertex: number): Permutation {
    const cached = this.#automorphisms[vertex];
    if (cached) return cached;
    const target = this.representativeOf(vertex);
    const images = target === this.symmetry.representative(vertex)
      ? this.symmetry.toRepresentative(vertex)
      : this.symmetry.mapping(vertex, target);
    for (let v = 0; v < images.length; v++) {
      if (images[v] === this.representativeOf(v)) this.#automorphisms[v] ??= images;
    }
    return images;
  }
}
