import { quoteIfNeeded } from "../../base/fields.ts";
import { displayWidth } from "../../base/width.ts";
import { formatCount } from "../../base/format.ts";
import { countWrappedRows } from "../../base/wrap.ts";
import { CommandError } from "../../play/presenter.ts";
import type { CopEvent, CopIllegal, CopState } from "../rules/game.ts";
import { isPlacing } from "../rules/position.ts";
import { CopPresenter } from "./cop_presenter.ts";
import { formatIntroduction } from "./instructions.ts";
import { formatCopEvent, formatVertices } from "./messages.ts";

/** The first screen has one row each for a title or the cops' start, the status and the prompt. */
const EXTRA_OPENING_ROWS = 3;
const MAX_CHOICES_SHOWN = 30;
const MIN_CHOICES_SHOWN = 2;
const TEAM_ADVICE = "Put them on one line. For a cop who stays, name the vertex that she is on.";

/** The output for a terminal: an introduction, and then a board that fits the screen each turn. */
export class TerminalPresenter extends CopPresenter {
  #opening?: string[];

  override introduction(): string[] {
    return this.#opening ??= [...formatIntroduction(this.game, this.scenario), ...this.advice()];
  }

  /** The end of the game is left to `remarks`, which prints it below the last board. */
  override describeEvents(events: readonly CopEvent[]): string[] {
    const moves = events.filter(({ kind }) => kind !== "ended");
    return moves.map((event) => formatCopEvent(this.game, event));
  }

  override explainIllegalMove(illegal: CopIllegal): CommandError {
    const error = super.explainIllegalMove(illegal);
    const isWrongTeamSize = illegal.kind === "wrongCount" && illegal.needed > 1;
    return isWrongTeamSize ? new CommandError(error.message, TEAM_ADVICE) : error;
  }

  override describePosition(): string[] {
    return [];
  }

  override linesAfterTurn(view: CopState): string[] {
    const picture = view.resigned ? [] : this.map.drawPadded(view);
    const end = this.game.endEvent(view);
    if (end) return [...picture, formatCopEvent(this.game, end)];
    if (isPlacing(view)) return picture;
    const directions = this.map.board.showsWholeGraph ? [] : [this.map.formatDirections(view)];
    return [...picture, ...directions, this.#formatLegalMoves(view)];
  }

  status(view: CopState): string {
    const stage = this.#formatStage(view);
    const key = this.map.formatKey(view);
    return key ? `${stage} | ${key}` : stage;
  }

  protected override look(view: CopState): string[] {
    return [...this.linesAfterTurn(view), ...this.game.outcome(view) ? [] : [this.status(view)]];
  }

  /** The board keeps one size throughout, so it is sized for the first screen, the fullest one. */
  protected override reservedRows(): number {
    const openingRows = countWrappedRows(this.introduction(), this.display.columns);
    const legalMovesRows = this.scenario.start ? 1 : 0;
    return Math.max(super.reservedRows(), openingRows + legalMovesRows + EXTRA_OPENING_ROWS);
  }

  #formatStage(view: CopState): string {
    const { cops, graph, lastTurn } = this.game;
    if (!isPlacing(view)) return `Turn ${this.game.turnNumber(view.moves)} of ${lastTurn}`;
    const pick = view.side === "cop" && cops > 1 ? `Pick ${cops} starts` : "Pick a start";
    const vertices = formatCount(graph.order, "vertex", "vertices");
    return this.map.board.showsWholeGraph
      ? pick
      : `${pick} among ${vertices} ("map NAME" shows more)`;
  }

  /** Fits the legal moves on one row, first by leaving out the commas and then some moves. */
  #formatLegalMoves(view: CopState): string {
    const choices = this.game.choices(view);
    const label = (vertex: number): string => this.map.board.labelOf(vertex);
    const format = (max: number, separator?: string): string => {
      const lists = choices.map((vertices) => formatVertices(vertices, label, max, separator));
      if (lists.length === 1) return `Legal moves: ${lists[0]}`;
      const byCop = view.cops.map((cop, i) => `from ${quoteIfNeeded(label(cop))}: ${lists[i]}`);
      return `Legal moves ${[...new Set(byCop)].join(" | ")}`;
    };
    const fits = (text: string): boolean => displayWidth(text) < this.display.columns;
    const complete = [format(MAX_CHOICES_SHOWN), format(MAX_CHOICES_SHOWN, " ")].find(fits);
    if (complete) return complete;
    for (let max = MAX_CHOICES_SHOWN; max >= MIN_CHOICES_SHOWN; max--) {
      if (fits(format(max))) return format(max);
    }
    return 'Legal moves are marked, and "neighbors" lists them for each piece.';
  }
}
