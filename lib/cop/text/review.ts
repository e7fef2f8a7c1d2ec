// The review of a person's moves after a game.
import type { PlayedMove } from "../../play/rules.ts";
import type { CopAdvisor } from "../agents/advisor.ts";
import type { MoveTable } from "../agents/move_ranker.ts";
import type { CopGame, CopTypes } from "../rules/game.ts";
import { type CopPosition, isPlacing } from "../rules/position.ts";
import { isInFog } from "../rules/variants/sight.ts";
import { formatMoveValue } from "./coach.ts";
import { quotedNames } from "./messages.ts";

const MAX_MISTAKES_SHOWN = 3;

interface Mistake {
  readonly step: PlayedMove<CopTypes>;
  readonly position: CopPosition;
  readonly to: readonly number[];
  /** The difference between this move and the best one, in cop turns until capture. */
  readonly cost: number;
  readonly losesGame: boolean;
}

/** In fog, whether a person who plays the robber is caught also depends on the cops' guesses. */
function isReviewed({ isComputer, seat, before }: PlayedMove<CopTypes>): boolean {
  return !isComputer && !(seat === "robber" && isInFog(before));
}

function findMistakes(game: CopGame, table: MoveTable, steps: PlayedMove<CopTypes>[]): Mistake[] {
  return steps.flatMap((step) => {
    const { move, before: position } = step;
    if (move.kind !== "go") return [];
    const played = table.turnsAfter(position, move.to);
    const best = table.bestTurns(position);
    if (played === best) return [];
    const cost = Math.min(Math.abs(played - best), Number.MAX_SAFE_INTEGER);
    const losesGame = game.winsWith(position, best) && !game.winsWith(position, played);
    return [{ step, position, to: move.to, cost, losesGame }];
  });
}

/** If a person lost, returns the last of their moves that turned a won position into a lost one. */
export function findLosingMove(
  game: CopGame,
  advisor: CopAdvisor,
  steps: readonly PlayedMove<CopTypes>[],
): PlayedMove<CopTypes> | undefined {
  const winner = game.outcome(steps.at(-1)?.after ?? game.initialState)?.winner;
  const loserSteps = steps.filter((step) => isReviewed(step) && step.seat !== winner);
  const table = winner && loserSteps.length > 0 ? advisor.quickTable : undefined;
  if (!table) return undefined;
  const { move, before } = loserSteps.at(-1)!;
  if (move.kind === "resign" && game.winsWith(before, table.bestTurns(before))) return undefined;
  return findMistakes(game, table, loserSteps).findLast(({ losesGame }) => losesGame)?.step;
}

/** Returns the result of a person's move with best play afterwards, if the table has it. */
export function formatPlayedValue(
  game: CopGame,
  advisor: CopAdvisor,
  step: PlayedMove<CopTypes>,
): string | undefined {
  const { move, before, after } = step;
  if (!isReviewed(step) || move.kind !== "go" || game.outcome(after)) return undefined;
  const turns = advisor.quickTable?.turnsAfter(before, move.to);
  if (turns === undefined) return undefined;
  return `Your move: ${formatMoveValue(game, before, { to: move.to, turns, isExact: true })}`;
}

export function formatCopReview(
  game: CopGame,
  advisor: CopAdvisor,
  steps: readonly PlayedMove<CopTypes>[],
): string[] {
  const humanSteps = steps.filter(isReviewed);
  if (!humanSteps.some(({ move }) => move.kind === "go")) return [];
  const table = advisor.quickTable;
  if (!table) return ["There is no review without the table."];
  const formatTurn = (position: CopPosition): string =>
    isPlacing(position) ? "Placement" : `Turn ${game.turnNumber(position.moves)}`;
  const formatMove = (position: CopPosition, to: readonly number[]): string => {
    const move = { to, turns: table.turnsAfter(position, to), isExact: true };
    return `${quotedNames(game, to).join(" ")} (${formatMoveValue(game, position, move)})`;
  };
  const formatBest = (position: CopPosition): string =>
    formatMove(position, table.rank(position)[0].to);

  const mistakes = findMistakes(game, table, humanSteps);
  const { move, before: last } = humanSteps.at(-1)!;
  const gaveUpWin = move.kind === "resign" && game.winsWith(last, table.bestTurns(last));
  const isPuzzle = !isPlacing(game.initialState);
  if (isPuzzle) {
    if (gaveUpWin) return ["You could still have won."];
    // A puzzle's review names the losing move, but does not reveal the solution.
    return mistakes.filter(({ losesGame }) => losesGame).slice(0, 1)
      .map(({ position, to }) => `${formatTurn(position)} lost it: ${formatMove(position, to)}.`);
  }
  const lines = gaveUpWin ? [`You gave up a won game: best was ${formatBest(last)}.`] : [];
  if (mistakes.length > 0) lines.push("Review, worst move first:");
  mistakes.sort((a, b) => Number(b.losesGame) - Number(a.losesGame) || b.cost - a.cost);
  for (const { position, to } of mistakes.slice(0, MAX_MISTAKES_SHOWN)) {
    const comparison = `you played ${formatMove(position, to)}; better was ${formatBest(position)}`;
    lines.push(`  ${formatTurn(position)}, ${position.side}: ${comparison}.`);
  }
  return lines.length > 0 ? lines : ["Review: you had no better move at any point."];
}
