// Fills fog tables that keep more and more sets for each team, until one answers the question. A
// win is usually found with very few sets; a loss and the fastest capture need all of them.
import { LimitError } from "../../../base/errors.ts";
import { formatBytes, formatCount } from "../../../base/format.ts";
import { MIB } from "../../../base/limits.ts";
import type { TableRunner } from "../table/table_runner.ts";
import { teamCount } from "../table/teams.ts";
import { type FogGame, FogTable } from "./fog_table.ts";

/** This much work takes about a minute. */
const MAX_FOG_WORK = 2.5e10;
/** The table consists of ordinary objects, for which the runtime has a limit of its own. */
const MAX_FOG_BYTES = 1536 * MIB;
const SETS_FACTOR = 4;

/** Returns the cost of the first round, which is the least that a table takes. */
export function estimateFogTable(
  game: FogGame,
  runner: TableRunner,
): { bytes: number; work: number; fits: boolean } {
  const { graph: { order, targets }, cops } = game;
  const teams = teamCount(order, cops);
  const moves = teams * Math.min(teams, (1 + targets.length / order) ** cops);
  const bytes = FogTable.minBytes(game);
  return {
    bytes,
    work: bytes + 16 * moves,
    fits: bytes <= Math.min(runner.memoryLimit, MAX_FOG_BYTES),
  };
}

/** Yields ever better tables, up to an exact one. Throws a `LimitError` if one exceeds a limit. */
export function* fillFogTables(
  game: FogGame,
  runner: TableRunner,
  { keepsHistory, maxWork }: { keepsHistory: boolean; maxWork: number },
): Generator<FogTable> {
  const search = `the search for an unseen robber by ${formatCount(game.cops, "cop")}`;
  const maxBytes = Math.min(runner.memoryLimit, MAX_FOG_BYTES);
  const totalWork = Math.min(maxWork, MAX_FOG_WORK);
  let work = 0;
  for (let maxSets = 1;; maxSets *= SETS_FACTOR) {
    let bytes = 0;
    const spend = (moreWork: number, moreBytes: number, round: number): void => {
      work += moreWork;
      bytes += moreBytes;
      if (bytes > maxBytes) {
        throw new LimitError(`${search} needs more than ${formatBytes(maxBytes)}`);
      }
      if (work > totalWork) throw new LimitError(`${search} would take too long`);
      runner.reportProgress({ cops: game.cops, round, fraction: work / totalWork });
    };
    const table = new FogTable(game, { maxSets, keepsHistory, spend }).fill();
    yield table;
    if (table.isExact) return;
  }
}
