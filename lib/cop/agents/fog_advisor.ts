import { LimitError } from "../../base/errors.ts";
import type { SolverResources } from "../../play/playable.ts";
import type { CopGame } from "../rules/game.ts";
import type { CopPosition } from "../rules/position.ts";
import { catchLimitError } from "../solver/budget.ts";
import { fillFogTables } from "../solver/fog/fog_solver.ts";
import type { FogTable } from "../solver/fog/fog_table.ts";
import { createTableRunner } from "../solver/table/table_runner.ts";
import type { CopAdvisor, KnownResult, NoTableReason } from "./advisor.ts";
import { FogRanker } from "./fog_ranker.ts";
import type { MoveRanker, MoveTable, RatedMove } from "./move_ranker.ts";

/** This much work takes two or three seconds. */
const MAX_PLAY_WORK = 1e9;

/** Ranks moves in fog with the best table that can be filled while the player waits. */
export class FogAdvisor implements CopAdvisor {
  #solved?: { ranker: FogRanker; table?: FogTable; error?: LimitError };

  constructor(private readonly game: CopGame, private readonly resources: SolverResources) {}

  get noTableReason(): NoTableReason | undefined {
    const { error } = this.#solution;
    return error && { kind: "overrun", error };
  }

  get quickTable(): MoveTable | undefined {
    const { ranker } = this.#solution;
    return ranker.isExact ? ranker : undefined;
  }

  get bestKnownResult(): KnownResult {
    const { table, ranker: { isExact } } = this.#solution;
    if (!table?.capture) return { copsWin: isExact ? false : undefined };
    const { time, placement } = table.capture;
    return { copsWin: true, captureTime: isExact ? time : undefined, placement: [...placement] };
  }

  get resultFromSolver(): KnownResult {
    return this.bestKnownResult;
  }

  rank(position: CopPosition): RatedMove[] {
    return this.#solution.ranker.rank(position);
  }

  rankWithQuickPlacement(position: CopPosition): RatedMove[] {
    return this.rank(position);
  }

  createWeakRanker(): MoveRanker {
    return new FogRanker(this.game);
  }

  get #solution(): { ranker: FogRanker; table?: FogTable; error?: LimitError } {
    if (this.#solved) return this.#solved;
    const { graph, cops, rules: { properties: { sight } } } = this.game;
    const options = { keepsHistory: true, maxWork: MAX_PLAY_WORK };
    let table: FogTable | undefined;
    const runner = createTableRunner(this.resources);
    const result = catchLimitError(() => {
      for (const better of fillFogTables({ graph, cops, sight }, runner, options)) table = better;
    });
    const error = result instanceof LimitError ? result : undefined;
    return this.#solved = { ranker: new FogRanker(this.game, table), table, error };
  }
}
