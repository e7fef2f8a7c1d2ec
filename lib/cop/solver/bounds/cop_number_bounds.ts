import type { Effort } from "../../../base/effort.ts";
import { components } from "../../../graph/distances.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { CopRules } from "../../rules/cop_rules.ts";
import type { Shortcut } from "../../rules/variant.ts";
import { dismantle } from "./corners.ts";
import { findCover, greedyDominatingSet, leastRadius } from "./covers.ts";
import { guardPaths } from "./guarding.ts";
import { findRefuge, girthBound } from "./local.ts";
import { findPosts } from "./posts.ts";
import { factorize, productBound } from "./products.ts";
import { findShortWin, MOST_SHORT_TURNS } from "./short_win.ts";
import type { Bound, Capture, LowerWitness, UpperWitness } from "./witness.ts";

/** Of a short search's steps, the share for finding out whether the cops can start near enough. */
const COVER_SHARE = 0.25;

/** The graph that a witness is about. */
interface Ground {
  readonly graph: Graph;
  readonly core?: readonly number[];
}

/** What is known of a graph's cop number. It uses only the theorems that the rules allow. */
export class CopNumberBounds {
  /** Where corners show that one cop wins, her fastest capture. */
  readonly loneCapture?: Capture;
  readonly #rules: CopRules;
  /** The smallest graph known to have the same cop number under these rules. */
  readonly #same: Ground;
  /** The same for the ordinary game, if its lower bounds hold here too. */
  readonly #ordinary?: Ground;
  #lower: Bound<LowerWitness> = { cops: 1, witness: { method: "trivial" } };
  #upper: Bound<UpperWitness>;

  constructor(graph: Graph, rules: CopRules) {
    this.#rules = rules;
    this.#same = { graph };
    // Under any rules, cops on every vertex leave the robber no start.
    this.#upper = { cops: graph.order, witness: { method: "occupation" } };
    if (this.allows("ordinaryLowerBound") && isConnected(graph)) {
      const { core, corners, captureTime } = dismantle(graph);
      const witness = { method: "corners" } as const;
      if (captureTime === null) {
        this.#ordinary = corners.length > 0 ? { graph: graph.induced(core), core } : { graph };
        if (this.allows("corners")) this.#same = this.#ordinary;
        this.raise({ cops: 2, witness });
      } else if (this.allows("corners")) {
        this.loneCapture = { time: captureTime, placement: core };
        this.cut({ cops: 1, witness });
        return;
      }
    }
    if (this.allows("girth")) this.raiseOnCore(girthBound(this.graph), { method: "girth" });
    if (this.allows("domination")) this.#dominateWith(greedyDominatingSet(this.graph));
  }

  get lower(): Bound<LowerWitness> {
    return this.#lower;
  }

  get upper(): Bound<UpperWitness> {
    return this.#upper;
  }

  /** The graph without its corners, if the rules allow that. It has the same cop number. */
  get graph(): Graph {
    return this.#same.graph;
  }

  allows(shortcut: Shortcut): boolean {
    return this.#rules.allows(shortcut, this.graph);
  }

  /** Whether that many cops win; undefined if the bounds do not say. */
  verdict(cops: number): boolean | undefined {
    if (cops < this.#lower.cops) return false;
    if (cops === this.#upper.cops) return true;
    return cops > this.#upper.cops && this.allows("moreCops") ? true : undefined;
  }

  raise(bound: Bound<LowerWitness>): void {
    if (bound.cops > this.#lower.cops) this.#lower = bound;
  }

  cut(bound: Bound<UpperWitness>): void {
    if (bound.cops < this.#upper.cops) this.#upper = bound;
  }

  /** For a witness about `graph`. */
  raiseOnCore(cops: number, witness: LowerWitness): void {
    this.raise({ cops, witness, core: this.#same.core });
  }

  /** For a witness about `graph`. */
  cutOnCore(cops: number, witness: UpperWitness): void {
    this.cut({ cops, witness, core: this.#same.core });
  }

  // Each method below tries to settle whether that many cops win. Call it in an `attempt`.

  tryLocal(cops: number, effort: Effort): void {
    if (!this.#ordinary) return;
    const { graph, core } = this.#ordinary;
    const refuge = findRefuge(graph, cops, effort);
    if (refuge) this.raise({ cops: cops + 1, witness: { method: "local", refuge }, core });
  }

  tryDomination(cops: number, effort: Effort): void {
    const cover = this.allows("domination") && findCover(this.graph, cops, 1, effort);
    if (cover) this.#dominateWith(cover);
  }

  tryGuarding(cops: number, effort: Effort): void {
    const plan = this.allows("guarding") && guardPaths(this.graph, cops, effort);
    if (plan) this.cutOnCore(plan.cops, { method: "guarding", plan });
  }

  tryPosts(effort: Effort): void {
    const posts = this.allows("posts") && findPosts(this.graph, effort);
    if (posts) this.cutOnCore(posts.length + 1, { method: "posts", posts });
  }

  /** `enoughCops` gives an upper bound for a factor. */
  tryProduct(enoughCops: (factor: Graph) => number, effort: Effort): void {
    const factors = this.allows("products") && factorize(this.graph, effort);
    if (!factors) return;
    const cops = productBound(factors.map(({ layer }) => this.graph.induced(layer)), enoughCops);
    this.cutOnCore(cops, { method: "product", factors });
  }

  trySearch(cops: number, effort: Effort): void {
    if (!this.allows("shortSearch")) return;
    const { graph } = this;
    const mostMoved = this.#rules.on(graph).maxCopsMoved;
    effort.spend(cops * graph.order);
    for (let turns = Math.max(2, leastRadius(graph, cops)); turns <= MOST_SHORT_TURNS; turns++) {
      const hint = effort.attempt(() => findCover(graph, cops, turns, effort), COVER_SHARE);
      if (hint === null) continue;
      const share = 1 / (MOST_SHORT_TURNS - turns + 1);
      const win = effort.attempt(
        () => findShortWin(graph, { cops, mostMoved, turns, hint }, effort),
        share,
      );
      if (win) return this.cutOnCore(cops, { method: "search", win });
    }
  }

  #dominateWith(placement: number[]): void {
    this.cutOnCore(placement.length, { method: "domination", placement });
  }
}

function isConnected(graph: Graph): boolean {
  const [first] = components(graph);
  return first.length === graph.order;
}
