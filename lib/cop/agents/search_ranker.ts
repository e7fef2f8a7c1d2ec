import { Effort } from "../../base/effort.ts";
import { hopsFrom } from "../../graph/distances.ts";
import type { SolverResources } from "../../play/playable.ts";
import type { Cops } from "../rules/chase.ts";
import type { CopGame } from "../rules/game.ts";
import type { CopPosition } from "../rules/position.ts";
import type { MoveRanker, RatedMove } from "./move_ranker.ts";
import { ChaseHeuristics } from "./heuristics.ts";

export const MAX_ALPHA_BETA_DEPTH = 12;
/** Effort is counted in edges visited. Allocating a small array costs `ALLOCATION_EFFORT`. */
const SEARCH_EFFORT = 2e7;
const ALLOCATION_EFFORT = 50;
const MAX_TEAM_MOVES = 300;
const MAX_ROBBER_MOVES = 50;
/** A capture in n cop turns scores `CAPTURE_SCORE + n`. Every other score is positive. */
const CAPTURE_SCORE = -1000;

/** Ranks moves by alpha-beta search with iterative deepening. The robber prefers high scores. */
export class SearchRanker implements MoveRanker {
  readonly #heuristics: ChaseHeuristics;
  #effort = new Effort(Infinity);

  /** `maxDepth` is the number of cop turns to search after the move that is being rated. */
  constructor(
    private readonly game: CopGame,
    private readonly maxDepth = MAX_ALPHA_BETA_DEPTH,
    private readonly progress?: SolverResources["showProgress"],
  ) {
    this.#heuristics = new ChaseHeuristics(game);
  }

  rank(position: CopPosition): RatedMove[] {
    const { cops, robber, side } = position;
    if (cops.length === 0) return [{ to: this.#heuristics.spreadPlacement(), isExact: false }];
    const moves = side === "cop" ? this.#copMoves(cops, robber) : this.#robberMoves(position);
    const scoreMoves = (depth: number): number[] =>
      moves.map((to, i) => {
        this.progress?.(() => `Searching at depth ${depth}: move ${i + 1} of ${moves.length}`);
        return side === "cop"
          ? this.#maximize(to, robber, depth, 1, Infinity)
          : this.#minimize(cops, to[0], depth, 0, -Infinity);
      });
    this.#effort = new Effort(Infinity);
    const shallow = scoreMoves(0);
    let scores = shallow;
    this.#effort = new Effort(SEARCH_EFFORT);
    for (let depth = 1; depth <= this.maxDepth; depth++) {
      const isDecided = side === "cop" ? scores.some(isCapture) : scores.every(isCapture);
      const deeper = isDecided ? undefined : this.#effort.attempt(() => scoreMoves(depth));
      if (!deeper) break;
      scores = deeper;
    }
    // A deep search that finds no capture can postpone approaching the robber forever, so moves
    // without a capture are sorted first by the distance at depth 0.
    const primary = scores.map((score, i) => isCapture(score) ? score : Math.floor(shallow[i]));
    const compare = (a: number, b: number): number =>
      primary[a] - primary[b] || scores[a] - scores[b] || shallow[a] - shallow[b];
    const sign = side === "cop" ? 1 : -1;
    return [...moves.keys()].sort((a, b) => sign * compare(a, b)).map((i) => {
      const turns = isCapture(scores[i]) ? scores[i] - CAPTURE_SCORE : undefined;
      return { to: moves[i], turns, isExact: turns !== undefined && turns <= 1 };
    });
  }

  /** Returns the exact ranking if the cops are certain to capture by their next move. */
  rankLastMoves(position: CopPosition): RatedMove[] | undefined {
    const { cops, robber, side } = position;
    if (side === "cop") {
      const to = this.#heuristics.directCapture(cops, robber);
      return to && [{ to, turns: 1, isExact: true }];
    }
    const choices = this.game.robberChoices(position);
    if (!choices.every((to) => this.#heuristics.isUnsafe(cops, to))) return undefined;
    return choices
      .map((to) => ({ to: [to], turns: this.game.chase.isCaught(cops, to) ? 0 : 1, isExact: true }))
      .sort((a, b) => b.turns - a.turns);
  }

  /** Returns every move of the robber or, if there are too many, those farthest from the cops. */
  #robberMoves(position: CopPosition): number[][] {
    const choices = this.game.robberChoices(position);
    if (choices.length > MAX_ROBBER_MOVES) {
      const hops = hopsFrom(this.game.graph, position.cops);
      choices.sort((a, b) => hops[b] - hops[a]);
    }
    return choices.slice(0, MAX_ROBBER_MOVES).map((to) => [to]);
  }

  /** Returns every move or, if there are too many, the direct move and its one-cop variations. */
  #copMoves(cops: Cops, robber: number): Cops[] {
    const { chase } = this.game;
    const all = chase.teamMoves(cops, robber, MAX_TEAM_MOVES);
    if (all) return all;
    const direct = this.#heuristics.directMoves(cops, robber);
    if (direct.length > 1) return direct;
    const variations = cops.flatMap((cop, i) =>
      chase.copSteps(cop, robber).slice(0, MAX_TEAM_MOVES / cops.length)
        .filter((to) => to !== direct[0][i]).map((to) => direct[0].with(i, to))
    );
    return [...direct, ...variations];
  }

  /** Scores a position with the robber to move, after `turns` cop turns. */
  #maximize(cops: Cops, robber: number, depth: number, turns: number, beta: number): number {
    const { chase } = this.game;
    if (chase.isCaught(cops, robber)) return CAPTURE_SCORE + turns;
    if (depth === 0) return this.#evaluate(cops, robber);
    let best = CAPTURE_SCORE + turns;
    for (const to of chase.robberMoves(cops, robber)) {
      best = Math.max(best, this.#minimize(cops, to, depth, turns, best));
      if (best >= beta) break;
    }
    return best;
  }

  /** Scores a position with the cops to move, after `turns` cop turns. */
  #minimize(cops: Cops, robber: number, depth: number, turns: number, alpha: number): number {
    if (this.game.chase.isCaught(cops, robber)) return CAPTURE_SCORE + turns;
    const capture = this.#heuristics.directCapture(cops, robber);
    this.#effort.spend(ALLOCATION_EFFORT + this.#heuristics.takeWork());
    if (capture) return CAPTURE_SCORE + turns + 1;
    if (depth === 0) return this.#evaluate(cops, robber);
    const moves = this.#copMoves(cops, robber);
    this.#effort.spend(ALLOCATION_EFFORT * cops.length * moves.length);
    let best = Infinity;
    for (const to of moves) {
      best = Math.min(best, this.#maximize(to, robber, depth - 1, turns + 1, best));
      if (best <= alpha) break;
    }
    return best;
  }

  #evaluate(cops: Cops, robber: number): number {
    const score = this.#heuristics.evaluate(cops, robber);
    this.#effort.spend(ALLOCATION_EFFORT + this.#heuristics.takeWork());
    return score;
  }
}

function isCapture(score: number): boolean {
  return score < 0;
}
