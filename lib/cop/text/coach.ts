// The advisor's judgements, in words.
import { formatBytes, formatColumns, formatCount, formatNumber } from "../../base/format.ts";
import type { Coach } from "../../play/playable.ts";
import type { Display, Turn } from "../../play/presenter.ts";
import type { Advisor, Obstacle, Outlook } from "../agents/advisor.ts";
import type { RatedMove } from "../agents/judge.ts";
import type { CopOptions } from "../options.ts";
import { type CopGame, copTurnsLeft, type CopTypes, lastTurn } from "../rules/game.ts";
import type { Position } from "../rules/position.ts";
import { typable } from "./narration.ts";

const MOVES_SHOWN = 20;
/** Few enough that the board stays on the screen. */
const MOVES_SHOWN_ON_TERMINAL = 4;

function obstacleWords(obstacle: Obstacle): string {
  if (obstacle.kind === "overrun") return obstacle.error.reason;
  if (obstacle.kind === "work") return "the table would take too long";
  return `the table would need ${formatBytes(obstacle.bytes)}, ` +
    `more than the memory limit of ${formatBytes(obstacle.limit)}`;
}

function outlookSentence(game: CopGame, { copsWin, captureTime }: Outlook): string {
  const team = formatCount(game.cops, "cop");
  if (copsWin === undefined) return `It is not known whether ${team} can win here.`;
  if (!copsWin) return `${team} cannot win here against a perfect robber.`;
  if (captureTime === undefined) return `${team} can win here, given enough turns.`;
  const time = captureTime === 0 ? "at once" : `in ${formatCount(captureTime, "turn")}`;
  const late = captureTime > lastTurn(game) ? `, but the game ends after ${lastTurn(game)}` : "";
  return `${team} can win here, ${time} with best play${late}.`;
}

/** A weak opponent needs no table, so none is built just to tell the outlook. */
export function outlookAt({ level }: CopOptions, advisor: Advisor): Outlook {
  return level === "perfect" ? advisor.outlook : advisor.known;
}

/** Whether this many cops can win here, as far as that is known without a wait. */
export function verdict(game: CopGame, options: CopOptions, advisor: Advisor): string[] {
  const outlook = outlookAt(options, advisor);
  const sentence = outlookSentence(game, outlook);
  if (options.level !== "perfect") return [sentence];
  const { obstacle } = advisor;
  if (obstacle) {
    return [`Playing by search, which is not perfect: ${obstacleWords(obstacle)}.`, sentence];
  }
  const guessesStart = options.play === "robber" && !outlook.placement && outlook.copsWin !== false;
  return guessesStart
    ? ["To save you a wait, the computer guesses its start. Its moves are perfect.", sentence]
    : [sentence];
}

/** What comes of a move, for the side that makes it. */
export function prospect(game: CopGame, position: Position, move: RatedMove): string {
  const { turns, isExact } = move;
  const isCop = position.side === "cop";
  if (turns === undefined) return "no capture in sight";
  if (turns === Infinity) return isCop ? "he escapes" : "escapes for good";
  const verb = isCop ? "captures" : "captured";
  if (turns === 0) return `${verb} at once`;
  const time = `${verb} ${isExact ? "in" : "within"} ${formatCount(turns, "turn")}`;
  if (turns <= copTurnsLeft(game, position)) return time;
  return `${time}, but the game ${isExact ? "ends" : "may end"} first`;
}

export class CopCoach implements Coach<CopTypes> {
  readonly #game: CopGame;
  readonly #advisor: Advisor;
  readonly #movesShown: number;

  constructor(game: CopGame, advisor: Advisor, { isTerminal }: Display) {
    this.#game = game;
    this.#advisor = advisor;
    this.#movesShown = isTerminal ? MOVES_SHOWN_ON_TERMINAL : MOVES_SHOWN;
  }

  hint(position: Position): string[] {
    const game = this.#game;
    const ranked = this.#advisor.rank(position);
    const shown = ranked.slice(0, this.#movesShown);
    const rest = ranked.length - shown.length;
    return [
      ranked.every(({ isExact }) => isExact) ? "Best first:" : "Best first, estimated by search:",
      ...formatColumns(
        shown.map((move) => [typable(game, move.to).join(" "), prospect(game, position, move)]),
      ),
      ...rest > 0 ? [`  and ${formatNumber(rest)} more, none better`] : [],
    ];
  }

  auto({ view, make }: Turn<CopTypes>): void {
    make({ kind: "go", side: view.side, to: this.#advisor.rank(view)[0].to });
  }
}
