import { SymmetryGroup } from "../../../../graph/symmetry/symmetry_group.ts";
import { FundamentalDomain } from "./fundamental_domain.ts";
import type { CopSteps, LayoutShape, OrbitTree, PositionMask, RowLink } from "./layout.ts";
import { sliceMasks, type TableCell, type TableLayout, type TableSlice } from "./layout.ts";
import type { TableGame } from "./table_game.ts";

/** Has a row for each team and a bit for each orbit. Without symmetry, this is the plain layout. */
export class FoldedLayout implements TableLayout {
  readonly slices: readonly TableSlice[];
  readonly orbits?: OrbitTree;
  readonly minCaptureTime = 0;
  readonly #domain: FundamentalDomain;

  constructor(
    readonly game: TableGame,
    readonly shape: LayoutShape,
    symmetry = new SymmetryGroup(game.graph.order),
  ) {
    const domain = new FundamentalDomain(game.graph, symmetry);
    this.#domain = domain;
    if (shape.usesSymmetry) this.orbits = { domain, branches: [...domain.representatives.keys()] };
    this.slices = [{
      pinned: [],
      copSteps: game.rules.properties.copsMustApproach
        ? this.#approachingSteps()
        : game.vertices.map((from) => ({ targets: game.copSteps(from, 0) })),
      robberLinks: this.#robberLinks(),
      stages: [],
      ...sliceMasks(this, (steps) => this.#inRangeMasks(steps), () => this.#surroundedMasks()),
    }];
  }

  locate(team: readonly number[], robber: number): TableCell {
    const images = this.#domain.automorphismFor(robber);
    return { slice: 0, team: team.map((cop) => images[cop]), bit: this.#domain.orbitOf(robber) };
  }

  /** Returns a link for staying, and one for each automorphism that some step needs. */
  #robberLinks(): RowLink[] {
    const domain = this.#domain;
    const mayStay = !this.game.rules.properties.mustMove;
    const relations = new Map([[domain.identity, {
      bits: [] as number[],
      sources: [] as number[],
    }]]);
    domain.representatives.forEach((from, bit) => {
      for (const to of this.game.robberSteps(from)) {
        if (mayStay && to === from) continue;
        const automorphism = domain.automorphismFor(to);
        const relation = relations.get(automorphism) ?? { bits: [], sources: [] };
        relations.set(automorphism, relation);
        relation.bits.push(bit);
        relation.sources.push(domain.orbitOf(to));
      }
    });
    const links = Array.from(relations, ([automorphism, relation]) => ({
      slice: 0,
      automorphism: automorphism === domain.identity ? undefined : automorphism,
      relation,
    }));
    return mayStay ? [{ slice: 0 }, ...links] : links;
  }

  /** Returns every step, each with the robber positions in which the rules forbid it. */
  #approachingSteps(): CopSteps[] {
    const { game } = this;
    const steps = game.vertices.map((from) => {
      const targets = [from, ...game.graph.neighbors(from)].sort((a, b) => a - b);
      return { targets, forbidden: targets.map((): number[] => []) };
    });
    this.#domain.representatives.forEach((robber, bit) => {
      steps.forEach(({ targets, forbidden }, from) => {
        // Both lists are sorted, so one pass compares them.
        const allowed = game.copSteps(from, robber);
        for (let i = 0, next = 0; i < targets.length; i++) {
          if (targets[i] === allowed[next]) next++;
          else forbidden[i].push(bit);
        }
      });
    });
    return steps;
  }

  #inRangeMasks(steps: number): PositionMask[] {
    const domain = this.#domain;
    return this.game.vertices.map((cop) => {
      const robbers = this.game.inRangeOf(cop, steps).filter((v) =>
        domain.representativeOf(v) === v
      );
      return { cops: [cop], bits: robbers.map((robber) => domain.orbitOf(robber)) };
    });
  }

  #surroundedMasks(): PositionMask[] {
    return this.#domain.representatives
      .map((robber, bit) => ({ cops: [...this.game.graph.neighbors(robber)], bits: [bit] }));
  }
}
