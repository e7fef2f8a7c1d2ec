// The first two steps of a hint. They describe the advised move without naming it.
import { formatCount } from "../../base/format.ts";
import type { RatedMove } from "../agents/move_ranker.ts";
import { SimpleStrategies, type StepKind } from "../agents/simple_strategies.ts";
import type { Cops } from "../rules/chase.ts";
import type { CopGame } from "../rules/game.ts";
import { type CopPosition, isPlacing, type Side } from "../rules/position.ts";
import { quotedNames } from "./messages.ts";

/** A hint for a team is about a cop whose step comes first in this list. */
const LEAST_OBVIOUS_FIRST: readonly StepKind[] = ["retreat", "wait", "sidestep", "advance"];

const PLACEMENT_IDEAS: Record<Side, string> = {
  cop: "Start in a central place, so that the robber has little room on any side.",
  robber: "Start out of the cops' reach, where you have more than one way out.",
};

/** For a single piece, a wait has the text of a sidestep, because naming it would name the move. */
const STEP_IDEAS: Record<Side, Record<StepKind, string>> = {
  cop: {
    advance: "Close in, from the side that leaves the robber the fewest ways out.",
    sidestep: "Do not just chase: a cop should keep her distance and guard a way out.",
    wait: "One cop is already well placed, and should wait.",
    retreat: "A cop should step away from the robber, to come at him from another side.",
  },
  robber: {
    advance: "Move away from the nearest cop, but not into a place that can be closed off.",
    sidestep: "Do not run yet: keep your distance, and keep your ways out open.",
    wait: "Do not run yet: keep your distance, and keep your ways out open.",
    retreat: "Step towards a cop while it is safe, to reach a better part of the graph.",
  },
};

export class HintSteps {
  readonly #strategies: SimpleStrategies;

  constructor(private readonly game: CopGame) {
    this.#strategies = new SimpleStrategies(game);
  }

  /** Says what kind of move is best, and why. `ranked` has the moves, best first. */
  idea(position: CopPosition, ranked: readonly RatedMove[]): string[] {
    const [best] = ranked;
    const warning = this.#formatWarning(position, best);
    if (isPlacing(position)) return [...warning, PLACEMENT_IDEAS[position.side]];
    if (position.side === "cop" && best.turns === 1) return ["You can catch him in this turn."];
    const { kind } = this.#findKeyStep(position, best.to);
    const shownKind = kind === "wait" && best.to.length === 1 ? "sidestep" : kind;
    const reason = this.#formatReason(position, ranked);
    return [...warning, STEP_IDEAS[position.side][shownKind], ...reason];
  }

  /** Names the cop of a team whose step matters most, or else a vertex next to the destination. */
  place(position: CopPosition, { to }: RatedMove): string[] {
    const { graph } = this.game;
    const name = (vertex: number): string => quotedNames(this.game, [vertex])[0];
    if (to.length > 1 && !isPlacing(position)) {
      const { piece } = this.#findKeyStep(position, to);
      return [`Decide first what the cop at ${name(position.cops[piece])} should do.`];
    }
    const origin = position.side === "cop" ? position.cops[0] : position.robber;
    const neighbors = [...graph.underlying().neighbors(to[0])];
    const landmark = neighbors.find((vertex) => vertex !== origin);
    if (landmark === undefined) return ["Look for a vertex that has at most one neighbor."];
    const subject = to.length > 1 ? "One cop" : "You";
    const verb = isPlacing(position) ? "start" : "end this move";
    return [`${subject} should ${verb} next to ${name(landmark)}.`];
  }

  #findKeyStep(position: CopPosition, to: Cops): { piece: number; kind: StepKind } {
    const { side, robber } = position;
    const kinds = this.#strategies.classify(position, to);
    // In a capture, or if the rules make the others stay, only a cop who moves matters.
    const isCapture = side === "cop" && this.game.chase.isCaught(to, robber);
    const ignoresWaits = isCapture || this.game.chase.maxCopsMoved < to.length;
    const order = LEAST_OBVIOUS_FIRST.filter((kind) => !ignoresWaits || kind !== "wait");
    const kind = order.find((kind) => kinds.includes(kind)) ?? "wait";
    const captor = isCapture ? to.indexOf(robber) : -1;
    return { piece: captor >= 0 ? captor : kinds.indexOf(kind), kind };
  }

  #formatWarning(position: CopPosition, { turns, isExact }: RatedMove): string[] {
    if (!isExact || turns === undefined) return ["This advice is estimated by search."];
    if (this.game.winsWith(position, turns)) return [];
    return ["No move wins against best play, but this is your best try."];
  }

  /** Says why the obvious move fails if it does, and otherwise what the best move gains. */
  #formatReason(position: CopPosition, ranked: readonly RatedMove[]): string[] {
    const { side, cops, robber } = position;
    const [best] = ranked;
    const greedy = new Set(this.#strategies.choose("greedy", position, ranked.map(({ to }) => to)));
    const { turns, isExact } = ranked.find(({ to }) => greedy.has(to))!;
    if (isExact && turns !== undefined && turns !== best.turns) {
      const time = formatCount(turns, "turn");
      if (side === "robber") return [`If you just run away, you are caught in ${time}.`];
      const result = turns === Infinity ? "he escapes" : `the capture takes ${time}`;
      return [`If you walk straight at him, ${result}.`];
    }
    const before = this.#strategies.territory(cops, robber);
    const after = side === "cop"
      ? this.#strategies.territory(best.to, robber)
      : this.#strategies.territory(cops, best.to[0]);
    const isGain = side === "cop" ? after < before : after > before;
    const size = formatCount(before, "vertex", "vertices");
    return isGain
      ? [`The robber can reach ${size} before any cop; after the best move, ${after}.`]
      : [];
  }
}
