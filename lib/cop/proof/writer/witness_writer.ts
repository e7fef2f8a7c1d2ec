// Converts the solver's witnesses into the kinds of witness that the proof checker accepts.
import { Effort } from "../../../base/effort.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { LowerBoundProof, UpperBoundProof, Vertices } from "../format.ts";
import { WitnessContext } from "../checker/witness_context.ts";
import { classifyFactor } from "../checker/upper.ts";
import type { CopRules } from "../../rules/cop_rules.ts";
import type { CopReply } from "../../solver/bounds/short_search.ts";
import type { Bound, LowerWitness, UpperWitness } from "../../solver/bounds/witness.ts";
import { Budget } from "../../solver/budget.ts";
import type { Component } from "../../solver/component.ts";
import { ComponentSolver } from "../../solver/component_solver.ts";
import { Query } from "../../solver/query.ts";
import type { TableRunner } from "../../solver/table/table_runner.ts";
import { imagesInBlock, imagesInCore, removeCorners } from "./retractions.ts";
import { StrategyWriter } from "./strategy_writer.ts";

// A strategy from a table is much longer than any other witness, so these searches are tried again
// before one is written. Each gets `RETRY_STEPS`.
const LOWER_SEARCHES = ["local"];
const UPPER_SEARCHES = [
  "domination",
  "guarding",
  "posts",
  "product",
  "pursuit",
  "matching",
  "search",
];
const RETRY_STEPS = 3e7;

export function listedStrategy(start: Vertices, moves: Vertices[] = []): UpperBoundProof {
  return { kind: "strategy", automorphisms: [], start, moves };
}

/** Lists the moves so that each comes after those that follow it in play, as the checker needs. */
function listMoves(cops: Vertices, replies: readonly CopReply[]): Vertices[] {
  return replies.flatMap((reply) => [
    ...listMoves(reply.cops, reply.replies),
    [reply.robber, ...cops, ...reply.cops],
  ]);
}

function verticesOf({ order }: Graph): number[] {
  return [...Array(order).keys()];
}

/** Calls `lower` on the graph without its corners, and extends the result to the whole graph. */
function lowerOnCore(graph: Graph, lower: (core: Graph) => LowerBoundProof): LowerBoundProof {
  const removal = removeCorners(graph);
  if (removal.corners.length === 0) return lower(graph);
  const { core } = removal;
  const images = imagesInCore(removal);
  return { kind: "retract", vertices: core, images, lower: lower(graph.induced(core)) };
}

export class WitnessWriter {
  readonly #solver: ComponentSolver;

  constructor(private readonly rules: CopRules, private readonly runner: TableRunner) {
    this.#solver = new ComponentSolver(rules, new Budget(runner));
  }

  /** Returns a witness that the robber escapes that many cops. `known` is the solver's witness. */
  lower(graph: Graph, cops: number, known?: Bound<LowerWitness>): LowerBoundProof {
    const isUseful = known && known.witness.method !== "table";
    const { witness, core } = isUseful ? known : this.#retrySearches(graph, cops, "lower").lower;
    if (witness.method === "corners" || witness.method === "local") {
      const lower = lowerOnCore(graph, (coreGraph) => ({
        kind: "refuge",
        refuge: witness.method === "local" ? witness.refuge : verticesOf(coreGraph),
      }));
      return this.rules.isOrdinary ? lower : { kind: "ordinary", lower };
    }
    const write = (subgraph: Graph): LowerBoundProof => {
      if (witness.method === "girth") return { kind: "girth" };
      if (witness.method === "degrees") return { kind: "degrees", safe: witness.safe };
      if (witness.method !== "retract") return this.#strategyWriter(subgraph, cops).writeEvasion();
      const { block, bound } = witness;
      const lower = this.lower(subgraph.induced(block), cops, bound);
      return { kind: "retract", vertices: block, images: imagesInBlock(subgraph, block), lower };
    };
    return core ? lowerOnCore(graph, write) : write(graph);
  }

  /** Returns a witness that `known.cops` cops win. */
  upper(graph: Graph, known: Bound<UpperWitness>): UpperBoundProof {
    const bound = known.witness.method === "table"
      ? this.#retrySearches(graph, known.cops, "upper").upper
      : known;
    if (!bound.core && bound.witness.method !== "corners") return this.#upperOn(graph, bound);
    const { corners, covers, core } = removeCorners(graph);
    const upper = this.#upperOn(graph.induced(core), bound);
    return corners.length > 0 ? { kind: "corners", corners, covers, upper } : upper;
  }

  /** Converts a witness that is about `graph` itself, rather than about its core. */
  #upperOn(graph: Graph, { cops, witness }: Bound<UpperWitness>): UpperBoundProof {
    switch (witness.method) {
      case "occupation":
      case "corners":
        return listedStrategy(verticesOf(graph));
      case "domination":
      case "cover":
        return listedStrategy(witness.placement);
      case "matching": {
        const { placement, moves } = witness.strategy;
        return listedStrategy(
          placement,
          moves.map(({ robber, from, to }) => [robber, ...from, ...to]),
        );
      }
      case "search": {
        const { placement, replies } = witness.win;
        return listedStrategy(placement, listMoves(placement, replies));
      }
      case "guarding": {
        const steps = witness.plan.steps.map(({ guards, path }) => ({ guards, path }));
        return { kind: "guarding", steps };
      }
      case "posts":
      case "pursuit":
        return { kind: witness.method, posts: witness.posts };
      case "blocks": {
        const blocks = witness.blocks.map(({ block, bound }) => ({
          vertices: block,
          upper: this.upper(graph.induced(block), bound),
        }));
        return { kind: "blocks", blocks };
      }
      case "product": {
        const factors = witness.factors.map(({ layer, coordinates }) => {
          const factor = graph.induced(layer);
          if (classifyFactor(factor) !== "other") return { vertices: layer, coordinates };
          const upper = this.upper(factor, this.#solver.findUpperBound(factor));
          return { vertices: layer, coordinates, upper };
        });
        return { kind: "product", factors };
      }
      case "table":
        return this.#strategyWriter(graph, cops).writeCapture();
    }
  }

  /** Searches again for one bound. If that fails, the bound has the witness "table". */
  #retrySearches(graph: Graph, cops: number, side: "lower" | "upper"): Component {
    const solver = this.#solver;
    const component = solver.createComponent(graph);
    const names = side === "lower" ? LOWER_SEARCHES : UPPER_SEARCHES;
    const query = new Query(component, cops, "decide", solver.budget, RETRY_STEPS);
    solver.applyMethods(query, solver.methods.filter(({ name }) => names.includes(name)));
    const bound = component.boundOnCore(side === "lower" ? cops + 1 : cops, { method: "table" });
    component.record(cops, { [side]: bound });
    return component;
  }

  #strategyWriter(graph: Graph, cops: number): StrategyWriter {
    const setting = new WitnessContext(graph, this.rules, new Effort(Infinity));
    return new StrategyWriter(setting, cops, this.runner);
  }
}
