import { components } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import type { Shortcut } from "../rules/variant.ts";
import { dismantle, type Dismantling } from "./bounds/corners.ts";
import { padTeam, radiusLowerBound } from "./bounds/covers.ts";
import type { Bound, LowerWitness, UpperWitness, WitnessedCapture } from "./bounds/witness.ts";
import type { NoAnswer } from "./unsolved.ts";

/** What a method has learned. The last three fields are about the queried number of cops. */
export interface Finding {
  readonly lower?: Bound<LowerWitness>;
  readonly upper?: Bound<UpperWitness>;
  readonly copsWin?: boolean;
  readonly capture?: WitnessedCapture;
  /** A lower bound on the capture time. */
  readonly minTime?: number;
}

/** A graph with its corners removed. `vertices` is undefined if it is the whole graph. */
interface Core {
  readonly graph: Graph;
  readonly vertices?: readonly number[];
}

/** A component whose vertex `i` is `vertices[i]` in a larger graph. */
export interface EmbeddedComponent {
  readonly component: Component;
  readonly vertices: readonly number[];
}

/**
 * What is known about the game on one graph that is solved as a whole. The graph is connected,
 * unless the rules do not allow components to be solved separately.
 */
export class Component {
  lower: Bound<LowerWitness> = { cops: 1, witness: { method: "trivial" } };
  upper: Bound<UpperWitness>;
  /** It is defined if lower bounds for the ordinary game also hold for this one. */
  readonly dismantling?: Dismantling;
  /** The core in the ordinary game. It is defined if `dismantling` shows that one cop loses. */
  readonly ordinaryCore?: Core;
  /** The smallest graph known to have the same cop number under these rules. */
  readonly core: Core;
  /** The blocks of the core, once a method has needed them. */
  blocks?: EmbeddedComponent[];
  /** The fastest captures found so far, by number of cops. */
  readonly captures = new Map<number, WitnessedCapture>();
  /** The queries that could not be answered, by goal and number of cops. */
  readonly unanswered = new Map<string, NoAnswer>();
  /** The numbers of cops for which the searches for a winner have been run. */
  readonly searchedTeams = new Set<number>();
  isTightened = false;
  readonly #verdicts = new Map<number, boolean>();
  readonly #minTimes = new Map<number, number>();

  constructor(readonly graph: Graph, readonly rules: CopRules) {
    // Under any rules, cops on every vertex leave the robber nowhere to start.
    this.upper = { cops: graph.order, witness: { method: "occupation" } };
    this.core = { graph };
    if (!this.allows("ordinaryLowerBound")) return;
    const [firstComponent] = components(graph);
    if (firstComponent.length < graph.order) return;
    this.dismantling = dismantle(graph);
    const { core, corners, captureTime } = this.dismantling;
    if (captureTime !== null) return;
    const hasCorners = corners.length > 0;
    this.ordinaryCore = hasCorners ? { graph: graph.induced(core), vertices: core } : { graph };
    if (this.allows("corners")) this.core = this.ordinaryCore;
  }

  allows(shortcut: Shortcut): boolean {
    return this.rules.allows(shortcut, this.graph);
  }

  /** Returns a bound whose witness is about the core. */
  boundOnCore<Witness>(cops: number, witness: Witness): Bound<Witness> {
    return { cops, witness, core: this.core.vertices };
  }

  /** Stores what a method has learned from a query about `cops` cops. */
  record(cops: number, { lower, upper, copsWin, capture, minTime }: Finding): void {
    if (lower && lower.cops > this.lower.cops) this.lower = lower;
    if (upper && upper.cops < this.upper.cops) this.upper = upper;
    if (copsWin !== undefined) this.#verdicts.set(cops, copsWin);
    if (minTime !== undefined) this.#minTimes.set(cops, minTime);
    if (!capture) return;
    this.captures.set(cops, { ...capture, placement: padTeam(capture.placement, cops) });
  }

  /** Returns whether exactly that many cops win, or undefined if that is not known yet. */
  verdict(cops: number): boolean | undefined {
    if (cops < this.lower.cops) return false;
    if (cops === this.upper.cops || cops >= this.graph.order) return true;
    if (cops > this.upper.cops && this.allows("moreCops")) return true;
    return this.#verdicts.get(cops);
  }

  /** Returns a lower bound on the capture time of that many cops. */
  minTime(cops: number): number {
    if (cops <= 0 || cops >= this.graph.order || !this.allows("distances")) return 0;
    if (!this.#minTimes.has(cops)) this.#minTimes.set(cops, radiusLowerBound(this.graph, cops));
    return this.#minTimes.get(cops)!;
  }

  /** Returns an upper bound on the capture time from the wins of smaller teams, or Infinity. */
  maxTime(cops: number): number {
    if (cops < this.upper.cops || !this.allows("moreCops")) return Infinity;
    const { witness, core } = this.upper;
    let time = witness.method === "search" && !core ? witness.win.turns : Infinity;
    for (const [teamSize, capture] of this.captures) {
      if (teamSize <= cops) time = Math.min(time, capture.time);
    }
    return time;
  }
}
