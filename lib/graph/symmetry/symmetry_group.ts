import { Random } from "../../base/random.ts";
import { compose, identity, inverse, isIdentity, type Permutation } from "./permutation.ts";

/** This many random elements nearly always generate a subgroup that has the same orbits. */
const SAMPLE_SIZE = 16;
const MIXING_STEPS = 5 * SAMPLE_SIZE;
const NO_ORBIT = -1;

/** A group of permutations of the vertices, given by generators. */
export class SymmetryGroup {
  readonly generators: readonly Permutation[];
  /** Each orbit starts with its representative, which is its lowest vertex. */
  readonly orbits: readonly (readonly number[])[];
  /** The index in `orbits` for each vertex. */
  readonly orbitOf: Int32Array;
  /** The Schreier vector: the index of the generator that maps each vertex's parent to it. */
  readonly #schreierVector: Int32Array;
  readonly #inverses: Permutation[];
  /** The cached results of `toRepresentative`. */
  readonly #transversal: (Permutation | undefined)[];
  readonly #stabilizers = new Map<number, SymmetryGroup>();
  #sample?: Permutation[];

  /** With no generators, it is the trivial group. */
  constructor(order: number, generators: readonly Permutation[] = []) {
    this.generators = generators;
    this.#inverses = generators.map(inverse);
    this.#transversal = new Array(order);
    this.#schreierVector = new Int32Array(order);
    this.orbitOf = new Int32Array(order).fill(NO_ORBIT);
    const orbits: number[][] = [];
    for (let v = 0; v < order; v++) {
      if (this.orbitOf[v] === NO_ORBIT) orbits.push(this.#findOrbit(v, orbits.length));
    }
    this.orbits = orbits;
  }

  get isTrivial(): boolean {
    return this.orbits.length === this.orbitOf.length;
  }

  representative(vertex: number): number {
    return this.orbits[this.orbitOf[vertex]][0];
  }

  /**
   * Returns an element that maps `vertex` to its representative. Results are cached, so a whole
   * orbit takes memory proportional to its size times the number of vertices.
   */
  toRepresentative(vertex: number): Permutation {
    return this.#transversal[vertex] ?? this.#extendTransversal(vertex);
  }

  /** Returns an element that maps `from` to `to`, which must be in its orbit. */
  mapping(from: number, to: number): Permutation {
    return compose(this.toRepresentative(from), inverse(this.toRepresentative(to)));
  }

  /**
   * Returns a group of elements that fix `vertex`. Its generators are a seeded random sample, so it
   * is occasionally only a subgroup of the stabiliser. That can cost speed, but not correctness.
   */
  stabilizer(vertex: number): SymmetryGroup {
    if (this.orbits[this.orbitOf[vertex]].length === 1) return this;
    const cached = this.#stabilizers.get(vertex);
    if (cached) return cached;
    this.#sample ??= this.#randomElements();
    const fixing = this.#sample.map((each) => compose(each, this.mapping(each[vertex], vertex)));
    const group = new SymmetryGroup(this.orbitOf.length, distinctNonIdentity(fixing));
    this.#stabilizers.set(vertex, group);
    return group;
  }

  /** Returns the same group with each vertex `v` renumbered to `numbers[v]`. */
  renumbered(numbers: Permutation): SymmetryGroup {
    const originals = inverse(numbers);
    const generators = this.generators.map((each) => compose(compose(originals, each), numbers));
    return new SymmetryGroup(numbers.length, generators);
  }

  /** Finds an orbit by breadth-first search, and fills in `orbitOf` and the Schreier vector. */
  #findOrbit(representative: number, index: number): number[] {
    const orbit = [representative];
    this.orbitOf[representative] = index;
    for (const vertex of orbit) {
      for (let i = 0; i < this.generators.length; i++) {
        const image = this.generators[i][vertex];
        if (this.orbitOf[image] !== NO_ORBIT) continue;
        this.orbitOf[image] = index;
        this.#schreierVector[image] = i;
        orbit.push(image);
      }
    }
    return orbit;
  }

  /** Walks up the Schreier tree to a cached element, and computes the elements on the way back. */
  #extendTransversal(vertex: number): Permutation {
    const transversal = this.#transversal;
    // Vertex 0 is always a representative. All representatives share its identity permutation.
    transversal[0] ??= identity(transversal.length);
    transversal[this.representative(vertex)] = transversal[0];
    const toParent = (v: number): Permutation => this.#inverses[this.#schreierVector[v]];
    const uncached: number[] = [];
    for (let v = vertex; !transversal[v]; v = toParent(v)[v]) uncached.push(v);
    for (const v of uncached.reverse()) {
      transversal[v] = compose(toParent(v), transversal[toParent(v)[v]]!);
    }
    return transversal[vertex]!;
  }

  /**
   * Returns random subproducts of the generators, mixed by the product replacement algorithm. Each
   * starts from a transversal element, because a short product cannot move a vertex far.
   */
  #randomElements(): Permutation[] {
    const random = new Random(this.generators.length);
    const sample = Array.from({ length: SAMPLE_SIZE }, () =>
      this.generators
        .filter(() => random.chance(1 / 2))
        .reduce(compose, this.toRepresentative(random.below(this.orbitOf.length))));
    for (let step = 0; step < MIXING_STEPS; step++) {
      const target = step % SAMPLE_SIZE;
      const other = (target + 1 + random.below(SAMPLE_SIZE - 1)) % SAMPLE_SIZE;
      sample[target] = compose(sample[target], sample[other]);
    }
    return sample;
  }
}

function distinctNonIdentity(elements: readonly Permutation[]): Permutation[] {
  const kept: Permutation[] = [];
  for (const element of elements) {
    const isRepeat = kept.some((other) => other.every((image, v) => image === element[v]));
    if (!isRepeat && !isIdentity(element)) kept.push(element);
  }
  return kept;
}
