import { compose, isIdentity, type Permutation } from "../../../../graph/symmetry/permutation.ts";
import type { SymmetryGroup } from "../../../../graph/symmetry/symmetry_group.ts";
import { FundamentalDomain } from "./fundamental_domain.ts";
import type { LayoutShape, OrbitTree, PositionMask, RowLink } from "./layout.ts";
import { sliceMasks, type TableCell, type TableLayout, type TableSlice } from "./layout.ts";
import type { TableGame } from "./table_game.ts";

const HASH_MULTIPLIER = 0x01000193;

type CopMoves = Pick<TableSlice, "copSteps" | "bitCopMove">;
type RowMapping = Pick<RowLink, "automorphism" | "relation">;

/** Has a slice for each orbit of the pinned pieces, and a bit for each vertex of one cop. */
export class PinnedLayout implements TableLayout {
  readonly slices: readonly TableSlice[];
  readonly orbits: OrbitTree;
  readonly minCaptureTime: number;
  /** The vertices of the pinned pieces in each slice. */
  readonly #pinnedVertices: number[][] = [];
  /** Links with equal automorphisms share a mapping and its lookup tables. The key is a hash. */
  readonly #mappings = new Map<number, RowMapping>();
  readonly #copMovesByRobber: CopMoves[] = [];

  constructor(readonly game: TableGame, readonly shape: LayoutShape, symmetry: SymmetryGroup) {
    this.orbits = this.#buildTree(symmetry, []);
    this.slices = this.#pinnedVertices.map((pinned) => this.#buildSlice(pinned));
    this.minCaptureTime = game.minCaptureTime(this.orbits.domain.representatives);
  }

  locate(team: readonly number[], robber: number): TableCell {
    let pieces = [robber, ...team];
    let branch: OrbitTree | number = this.orbits;
    while (typeof branch !== "number") {
      const [piece, ...rest] = pieces;
      const images: Permutation = branch.domain.automorphismFor(piece);
      pieces = rest.map((vertex) => images[vertex]);
      branch = branch.branches[branch.domain.orbitOf(piece)];
    }
    return { slice: branch, team: pieces.slice(1), bit: pieces[0] };
  }

  #buildTree(symmetry: SymmetryGroup, earlier: readonly number[]): OrbitTree {
    const domain = new FundamentalDomain(this.game.graph, symmetry);
    const branches = domain.representatives.map((vertex) => {
      const pinned = [...earlier, vertex];
      return pinned.length < this.shape.pinnedPieces
        ? this.#buildTree(symmetry.stabilizer(vertex), pinned)
        : this.#pinnedVertices.push(pinned) - 1;
    });
    return { domain, branches };
  }

  #buildSlice(pinned: readonly number[]): TableSlice {
    const { game } = this;
    const { oneCopMoves, copsMustApproach } = game.rules.properties;
    const [robber, ...cops] = pinned;
    const stages = cops.map((cop, i) => this.#links(pinned, 1 + i, game.copSteps(cop, robber)));
    const inRange = (steps: number): PositionMask[] => this.#inRangeMasks(robber, cops, steps);
    return {
      pinned,
      ...this.#copMoves(copsMustApproach ? robber : 0),
      robberLinks: this.#links(pinned, 0, game.robberSteps(robber)),
      stages: oneCopMoves && cops.length > 0 ? [stages.flat()] : stages,
      ...sliceMasks(this, inRange, () => this.#surroundedMasks(robber, cops)),
    };
  }

  #copMoves(robber: number): CopMoves {
    if (!this.#copMovesByRobber[robber]) {
      const steps = this.game.vertices.map((from) => this.game.copSteps(from, robber));
      const bits = steps.flatMap((targets, from) => targets.map(() => from));
      this.#copMovesByRobber[robber] = {
        copSteps: steps.map((targets) => ({ targets })),
        bitCopMove: { bits, sources: steps.flat() },
      };
    }
    return this.#copMovesByRobber[robber];
  }

  /** Returns the links for the moves of one pinned piece. Those with no automorphism come first. */
  #links(pinned: readonly number[], piece: number, targets: readonly number[]): RowLink[] {
    const links = targets.map((to) => this.#linkTo(pinned.with(piece, to)));
    return links.sort((a, b) => Number(!!a.automorphism) - Number(!!b.automorphism));
  }

  #linkTo(pinned: readonly number[]): RowLink {
    let automorphism = this.orbits.domain.identity;
    let branch: OrbitTree | number = this.orbits;
    for (let i = 0; typeof branch !== "number"; i++) {
      const domain: FundamentalDomain = branch.domain;
      const vertex = automorphism[pinned[i]];
      const next = domain.automorphismFor(vertex);
      if (next !== domain.identity) automorphism = compose(automorphism, next);
      branch = branch.branches[domain.orbitOf(vertex)];
    }
    return { slice: branch, ...this.#mappingFor(automorphism) };
  }

  #mappingFor(automorphism: Permutation): RowMapping {
    if (isIdentity(automorphism)) return {};
    const hash = automorphism.reduce((sum, image) => Math.imul(sum, HASH_MULTIPLIER) ^ image);
    const cached = this.#mappings.get(hash);
    if (cached?.automorphism?.every((image, v) => image === automorphism[v])) return cached;
    const relation = { bits: this.orbits.domain.identity, sources: automorphism };
    this.#mappings.set(hash, { automorphism, relation });
    return { automorphism, relation };
  }

  #inRangeMasks(robber: number, pinnedCops: readonly number[], steps: number): PositionMask[] {
    const threats = this.game.threatsTo(robber, steps);
    const allBits = this.game.vertices;
    if (pinnedCops.some((cop) => threats.includes(cop))) return [{ cops: [], bits: allBits }];
    return [{ cops: [], bits: threats }, ...threats.map((cop) => ({ cops: [cop], bits: allBits }))];
  }

  /** The row cops must be on every free neighbour, or on all except the bit cop's vertex. */
  #surroundedMasks(robber: number, pinnedCops: readonly number[]): PositionMask[] {
    const free = [...this.game.graph.neighbors(robber)].filter((v) => !pinnedCops.includes(v));
    if (free.length > this.shape.rowCops + 1) return [];
    return [
      { cops: free, bits: this.game.vertices },
      ...free.map((bitCop) => ({ cops: free.filter((v) => v !== bitCop), bits: [bitCop] })),
    ];
  }
}
