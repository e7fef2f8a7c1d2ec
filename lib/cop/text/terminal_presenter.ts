import { quoteIfNeeded } from "../../base/fields.ts";
import { displayWidth } from "../../base/width.ts";
import { formatCount } from "../../base/format.ts";
import { countWrappedRows } from "../../base/wrap.ts";
import { Refusal } from "../../play/presenter.ts";
import {
  type CopEvent,
  type CopIllegal,
  type CopState,
  lastTurn,
  turnNumber,
} from "../rules/game.ts";
import { isPlacing } from "../rules/position.ts";
import { goal } from "./briefing.ts";
import { outlookAt } from "./coach.ts";
import { CopPresenter } from "./cop_presenter.ts";
import { eventSentence, vertexList } from "./narration.ts";

/** Besides the opening and the board: a title or the cops' start, the status, and the prompt. */
const ROWS_AFTER_OPENING = 3;
const MOST_CHOICES_SHOWN = 30;
const FEWEST_CHOICES_SHOWN = 2;
const TEAM_ADVICE = "Put them on one line. For a cop who stays, name the vertex that she is on.";

/** The game on a terminal: its goal first, and then a board each turn that fits the screen. */
export class TerminalPresenter extends CopPresenter {
  #opening?: string[];

  override opening(): string[] {
    return this.#opening ??= [...goal(this.game, this.scenario), ...this.outlook()];
  }

  /** Where the cops may lack the time to win, it names the flag that gives them more. */
  protected override outlook(): string[] {
    const lines = super.outlook();
    if (this.scenario.start) return lines;
    const { copsWin, captureTime = Infinity } = outlookAt(this.scenario, this.advisor);
    const mayLackTime = copsWin && captureTime > lastTurn(this.game);
    return mayLackTime ? lines.with(-1, `${lines.at(-1)} More turns: --moves N.`) : lines;
  }

  override narrate(events: readonly CopEvent[]): string[] {
    return events.filter(({ kind }) => kind !== "ended")
      .map((event) => eventSentence(this.game, event));
  }

  override explain(illegal: CopIllegal): Refusal {
    const refusal = super.explain(illegal);
    const isTeamShort = illegal.kind === "wrongCount" && illegal.needed > 1;
    return isTeamShort ? new Refusal(refusal.message, TEAM_ADVICE) : refusal;
  }

  override situation(): string[] {
    return [];
  }

  /** The ending comes under the last board, where the eye is. */
  override remarks(view: CopState): string[] {
    const picture = this.map.drawSpaced(view);
    const ending = this.game.ending(view);
    if (!ending && isPlacing(view)) return picture;
    const bearings = ending || this.map.isWhole ? [] : [this.map.bearings(view)];
    if (!ending) return [...picture, ...bearings, this.#legalMoves(view)];
    const { winner } = this.game.outcome(view)!;
    const sentence = eventSentence(this.game, { kind: "ended", ending, winner });
    return ending === "resigned" ? [sentence] : [...picture, sentence];
  }

  status(view: CopState): string {
    const turn = `Turn ${turnNumber(this.game, view)} of ${lastTurn(this.game)}`;
    const stage = isPlacing(view) ? this.#placingStage(view) : turn;
    const key = this.map.key(view);
    return key ? `${stage} | ${key}` : stage;
  }

  protected override look(view: CopState): string[] {
    return [...this.remarks(view), ...this.game.outcome(view) ? [] : [this.status(view)]];
  }

  /** The first screen is the fullest, and the board keeps one size so that nothing shifts. */
  protected override rowsKeptFree(): number {
    const openingRows = countWrappedRows(this.opening(), this.display.columns);
    const legalMovesRows = this.scenario.start ? 1 : 0;
    return Math.max(super.rowsKeptFree(), openingRows + legalMovesRows + ROWS_AFTER_OPENING);
  }

  #placingStage({ side }: CopState): string {
    const { cops, graph } = this.game;
    const pick = side === "cop" && cops > 1 ? `Pick ${cops} starts` : "Pick a start";
    if (this.map.isWhole) return pick;
    return `${pick} among ${
      formatCount(graph.order, "vertex", "vertices")
    } ("map NAME" shows more)`;
  }

  /** One row, however many cops and choices there are. To fit, it drops commas, then choices. */
  #legalMoves(view: CopState): string {
    const choices = this.game.choices(view);
    const label = (vertex: number): string => quoteIfNeeded(this.map.labelOf(vertex));
    const line = (most: number, separator?: string): string => {
      const lists = choices.map((vertices) => vertexList(vertices, label, most, separator));
      if (lists.length === 1) return `Legal moves: ${lists[0]}`;
      const byCop = new Set(lists.map((list, i) => `from ${label(view.cops[i])}: ${list}`));
      return `Legal moves ${[...byCop].join(" | ")}`;
    };
    const fits = (text: string): boolean => displayWidth(text) < this.display.columns;
    const whole = [line(MOST_CHOICES_SHOWN), line(MOST_CHOICES_SHOWN, " ")].find(fits);
    if (whole) return whole;
    for (let most = MOST_CHOICES_SHOWN; most >= FEWEST_CHOICES_SHOWN; most--) {
      if (fits(line(most))) return line(most);
    }
    return 'Legal moves are marked, and "neighbors" lists them for each piece.';
  }
}
