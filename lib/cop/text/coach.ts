// The text of hints, and of the prediction that starts a game.
import { formatBytes, formatCount, formatNumber } from "../../base/format.ts";
import { formatColumns } from "../../base/columns.ts";
import type { Coach } from "../../play/presenter.ts";
import type { CopAdvisor, KnownResult, NoTableReason } from "../agents/advisor.ts";
import type { RatedMove } from "../agents/move_ranker.ts";
import type { CopGame, CopTypes } from "../rules/game.ts";
import { type CopPosition, isPlacing } from "../rules/position.ts";
import { isInFog } from "../rules/variants/sight.ts";
import type { CopScenario } from "../scenario.ts";
import { formatFogHint } from "./fog.ts";
import { HintSteps } from "./hint_steps.ts";
import { quotedNames } from "./messages.ts";

function formatNoTableReason(reason: NoTableReason): string {
  if (reason.kind === "overrun") return reason.error.reason;
  if (reason.kind === "rules") return "no table supports these rules";
  if (reason.kind === "work") return "the table would take too long";
  return `the table would need ${formatBytes(reason.bytes)}, ` +
    `more than the memory limit of ${formatBytes(reason.limit)}`;
}

function formatKnownResult(game: CopGame, { copsWin, captureTime }: KnownResult): string {
  const team = formatCount(game.cops, "cop");
  if (copsWin === undefined) return `It is not known whether ${team} can win here.`;
  if (!copsWin) return `${team} cannot win here against a perfect robber.`;
  if (captureTime === undefined) return `${team} can win here, given enough turns.`;
  const time = captureTime === 0 ? "at once" : `in ${formatCount(captureTime, "turn")}`;
  const tooLate = captureTime > game.lastTurn ? `, but the game ends after ${game.lastTurn}` : "";
  return `${team} can win here, ${time} with best play${tooLate}.`;
}

/**
 * Says whether the cops can win, as far as that can be computed quickly. `limitAdvice` is appended
 * if they can win, but not within the move limit.
 */
export function formatPrediction(
  game: CopGame,
  { level, play }: CopScenario,
  advisor: CopAdvisor,
  limitAdvice = "",
): string[] {
  // The weaker opponents use no table, so none is built just for this message.
  const result = level === "perfect" ? advisor.bestKnownResult : advisor.resultFromSolver;
  const { copsWin, captureTime = Infinity, placement } = result;
  let sentence = formatKnownResult(game, result);
  if (copsWin && captureTime > game.lastTurn) sentence += limitAdvice;
  if (level !== "perfect") return [sentence];
  const reason = advisor.noTableReason;
  if (reason) {
    return [`Playing by search, which is not perfect: ${formatNoTableReason(reason)}.`, sentence];
  }
  const guessesStart = play === "robber" && !placement && copsWin !== false;
  if (!guessesStart) return [sentence];
  return ["To start sooner, the computer guesses its placement. Its moves are perfect.", sentence];
}

/** Describes the result of a move, from the point of view of the side that makes it. */
export function formatMoveValue(game: CopGame, position: CopPosition, move: RatedMove): string {
  const { turns, isExact } = move;
  const isCop = position.side === "cop";
  if (turns === undefined) return "no capture found";
  if (turns === Infinity) return isCop ? "the robber escapes" : "escapes forever";
  const verb = isCop ? "captures" : "captured";
  if (turns === 0) return `${verb} at once`;
  const time = `${verb} ${isExact ? "in" : "within"} ${formatCount(turns, "turn")}`;
  if (turns <= game.copTurnsLeft(position)) return time;
  return `${time}, but the game ${isExact ? "ends" : "may end"} first`;
}

export function createCopCoach(
  game: CopGame,
  advisor: CopAdvisor,
  maxMoves: number,
): Coach<CopTypes> {
  const steps = new HintSteps(game);
  return {
    hint(position, step) {
      const ranked = advisor.rank(position);
      if (step !== "move" && isInFog(position) && position.side === "cop" && !isPlacing(position)) {
        return formatFogHint(game, position, ranked[0], step);
      }
      if (step === "idea") return steps.idea(position, ranked);
      if (step === "place") return steps.place(position, ranked[0]);
      const shown = ranked.slice(0, maxMoves);
      const toRow = (
        move: RatedMove,
      ): [string, string] => [
        quotedNames(game, move.to).join(" "),
        formatMoveValue(game, position, move),
      ];
      const omitted = ranked.length - shown.length;
      return [
        ranked.every(({ isExact }) => isExact) ? "Best first:" : "Best first, estimated by search:",
        ...formatColumns(shown.map(toRow)),
        ...omitted > 0 ? [`  and ${formatNumber(omitted)} more, none better`] : [],
      ];
    },
    auto: ({ view, makeMove }) =>
      makeMove({ kind: "go", side: view.side, to: advisor.rank(view)[0].to }),
  };
}
