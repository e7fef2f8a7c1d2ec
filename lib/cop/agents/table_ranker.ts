import { hopsFrom } from "../../graph/distances.ts";
import type { CopGame } from "../rules/game.ts";
import type { CopPosition } from "../rules/position.ts";
import type { CaptureTable } from "../solver/table/capture_table.ts";
import type { MoveTable, RatedMove } from "./move_ranker.ts";
import { ChaseHeuristics } from "./heuristics.ts";

const MAX_PLACEMENTS = 20;
/** The maximum number of equally good moves that are ordered by a heuristic. */
const MAX_TIES = 2000;

/** Ranks moves exactly, by looking them up in the solver's table. */
export class TableRanker implements MoveTable {
  readonly #heuristics: ChaseHeuristics;

  constructor(private readonly game: CopGame, private readonly table: CaptureTable) {
    this.#heuristics = new ChaseHeuristics(game);
  }

  /** Returns the moves, best first. Unlike `rank`, it does not break ties. */
  rate(position: CopPosition): Required<RatedMove>[] {
    const sign = position.side === "cop" ? 1 : -1;
    return this.#moves(position)
      .map((to) => ({ to, turns: this.turnsAfter(position, to), isExact: true }))
      .sort((a, b) => a.turns === b.turns ? 0 : sign * (a.turns - b.turns));
  }

  /** Returns the number of cop turns until capture with best play. */
  bestTurns(position: CopPosition): number {
    const { cops, robber, side } = position;
    if (side === "cop" && cops.length > 0) return this.table.turnsToCapture(cops, robber);
    return this.rate(position)[0].turns;
  }

  /** Among equally good moves, the cops prefer to approach and the robber to stay far away. */
  rank(position: CopPosition): Required<RatedMove>[] {
    const { cops, robber, side } = position;
    const rated = this.rate(position);
    if (cops.length === 0) return rated;
    const ties = rated.filter(({ turns }) => turns === rated[0].turns).slice(0, MAX_TIES);
    const hops = side === "robber" ? hopsFrom(this.game.graph, cops) : undefined;
    const sortedTies = ties.map((move) => {
      const cost = hops ? -hops[move.to[0]] : this.#heuristics.evaluate(move.to, robber);
      return { move, cost };
    }).sort((a, b) => a.cost - b.cost);
    return [...sortedTies.map(({ move }) => move), ...rated.slice(ties.length)];
  }

  /** Returns the cop turns until capture if the side to move goes to `to`, counting that move. */
  turnsAfter({ cops, robber, side }: CopPosition, to: readonly number[]): number {
    if (side === "robber") return this.table.turnsToCapture(cops, to[0]);
    if (cops.length === 0) return this.table.turnsAfterPlacing(to);
    if (this.game.chase.isCaught(to, robber)) return 1;
    let longest = 0;
    for (const reply of this.game.chase.robberMoves(to, robber)) {
      longest = Math.max(longest, this.table.turnsToCapture(to, reply));
      if (longest === Infinity) break;
    }
    return 1 + longest;
  }

  #moves(position: CopPosition): (readonly number[])[] {
    const { cops, robber, side } = position;
    if (side === "robber") return this.game.robberChoices(position).map((to) => [to]);
    if (cops.length > 0) {
      // A large team has millions of moves, which are not worth listing if one of them captures.
      const capture = this.#heuristics.directCapture(cops, robber);
      return this.game.chase.teamMoves(cops, robber, capture ? MAX_TIES : Infinity) ?? [capture!];
    }
    const central = this.#heuristics.spreadPlacement();
    if (this.game.cops === 1) {
      const others = this.game.choices(position)[0].filter((v) => v !== central[0]);
      return [central, ...others.map((v) => [v])];
    }
    const winning = this.table.bestPlacements(MAX_PLACEMENTS);
    return winning.length > 0 ? winning : [central];
  }
}
