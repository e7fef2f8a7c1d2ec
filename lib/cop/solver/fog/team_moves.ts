import type { Graph } from "../../../graph/graph.ts";
import { closedNeighborhood } from "../../rules/chase.ts";
import { rankTeam, teamCount, unrankTeam } from "../table/teams.ts";

/** Lists the ranks of the teams that a team can move to. It moves one cop at a time. */
export class TeamMoves {
  /** For each size, the rank of each team of that size with each vertex added; 0 until needed. */
  readonly #added: Int32Array[];
  readonly #lastSeen: Int32Array;
  #stamp = 0;

  static bytes(order: number, cops: number): number {
    return 8 * order * teamCount(order, cops - 1);
  }

  constructor(readonly graph: Graph, readonly cops: number) {
    const { order } = graph;
    this.#added = Array.from(
      { length: cops },
      (_, size) => new Int32Array(order * teamCount(order, size)),
    );
    this.#lastSeen = new Int32Array(teamCount(order, cops));
  }

  from(team: readonly number[]): Int32Array {
    let ranks = [0];
    team.forEach((cop, size) => {
      const steps = closedNeighborhood(this.graph, cop);
      const added = this.#added[size];
      const stamp = ++this.#stamp;
      const next: number[] = [];
      for (const rank of ranks) {
        for (const to of steps) {
          const larger = added[rank * this.graph.order + to] ||= rankTeam([
            ...unrankTeam(rank, size),
            to,
          ]);
          if (this.#lastSeen[larger] !== stamp) next.push(larger);
          this.#lastSeen[larger] = stamp;
        }
      }
      ranks = next;
    });
    return new Int32Array(ranks);
  }
}
