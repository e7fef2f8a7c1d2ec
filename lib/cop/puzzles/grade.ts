// The definition of each tier, and how far a puzzle is from it.
import type { Tier } from "../../play/puzzles.ts";
import { SimpleStrategies, type Strategy } from "../agents/simple_strategies.ts";
import type { TableRanker } from "../agents/table_ranker.ts";
import type { CopGame } from "../rules/game.ts";
import type { CopPosition } from "../rules/position.ts";
import type { CopPuzzle } from "./find.ts";

interface TierRules {
  readonly minTurns: number;
  readonly maxTurns: number;
  /** These strategies must win with some way of breaking ties. */
  readonly winners: readonly Strategy[];
  /** These strategies must lose with every way of breaking ties. */
  readonly losers: readonly Strategy[];
}

const ALL_STRATEGIES: readonly Strategy[] = ["direct", "greedy", "territory"];

export const TIER_RULES: Readonly<Record<Tier, TierRules>> = {
  easy: { minTurns: 3, maxTurns: 4, winners: ["greedy"], losers: [] },
  medium: { minTurns: 4, maxTurns: 5, winners: ["territory"], losers: ["greedy"] },
  hard: { minTurns: 6, maxTurns: 8, winners: [], losers: ALL_STRATEGIES },
  expert: { minTurns: 9, maxTurns: 14, winners: [], losers: ALL_STRATEGIES },
};

/** Returns by how many turns a puzzle is too short or too long for the tier. */
export function turnsOutsideTier(turns: number, tier: Tier): number {
  const { minTurns, maxTurns } = TIER_RULES[tier];
  return Math.max(minTurns - turns, turns - maxTurns, 0);
}

/** Grades the puzzles of one graph and team. */
export class PuzzleGrader {
  readonly #strategies: SimpleStrategies;

  constructor(readonly game: CopGame, readonly table: TableRanker) {
    this.#strategies = new SimpleStrategies(game);
  }

  /** Returns 0 if the puzzle belongs to the tier. Each unmet condition adds at least 1. */
  distanceFromTier(puzzle: CopPuzzle, tier: Tier): number {
    const { winners, losers } = TIER_RULES[tier];
    return turnsOutsideTier(puzzle.turns, tier) +
      winners.filter((strategy) => !this.#canWin(strategy, puzzle)).length +
      losers.filter((strategy) => this.#canWin(strategy, puzzle)).length;
  }

  /** Returns whether the strategy wins any game against any perfect opponent. */
  #canWin(strategy: Strategy, { start, turns }: CopPuzzle): boolean {
    const { game, table } = this;
    const visited = new Set<string>();
    const search = (position: CopPosition, copTurnsLeft: number): boolean => {
      const { side, cops, robber, moves } = position;
      if (game.outcome(position)) return start.side === "cop";
      if (copTurnsLeft === 0) return start.side === "robber";
      const key = [moves, robber, ...cops].join();
      if (visited.has(key)) return false;
      visited.add(key);
      const rated = table.rate(position);
      const isGood = (value: number): boolean => {
        if (side !== start.side) return value === rated[0].turns;
        return side === "cop" ? value <= copTurnsLeft : value > copTurnsLeft;
      };
      const all = rated.map(({ to }) => to);
      const chosen = side === start.side ? this.#strategies.choose(strategy, position, all) : all;
      const nextTurnsLeft = side === "cop" ? copTurnsLeft - 1 : copTurnsLeft;
      return rated.some(({ to, turns }) =>
        isGood(turns) && chosen.includes(to) &&
        search(game.play(position, { kind: "go", side, to }).state, nextTurnsLeft)
      );
    };
    return search(start, turns);
  }
}
