import { formatCommaList, formatPercent } from "../../base/format.ts";
import { displayWidth } from "../../base/width.ts";
import { countWrappedRows } from "../../base/wrap.ts";
import { wrapItems } from "../../graph/drawing/annotations.ts";
import { ResizableBoard } from "../../graph/drawing/resizable_board.ts";
import { breadthFirst } from "../../graph/routes.ts";
import type { SpyView } from "../rules/state.ts";
import { weightAt } from "../solver/belief.ts";
import { isSpyView, type SpyContext } from "./context.ts";
import { legalRoads, MIN_PERCENT_SHOWN, SPY_MARK_WIDTH, spyMapKey, spyMapMarks } from "./marks.ts";

/** The rows for the level's title, the key, the list of moves, the status line and the prompt. */
const RESERVED_ROWS = 5;
/** If the whole map cannot be drawn, the roads from this many likely nodes of the spy are shown. */
const MAX_LIKELY_NODES = 3;
/** More names than this never fit on one line. */
const MAX_MOVES_LISTED = 40;
const LEGEND_TIP = '"legend" lists names';

/** Draws the map, marked with what one seat knows. */
export class SpyBoard {
  readonly #resizableBoard: ResizableBoard;

  /** The drawing leaves room for `goal`, which is printed above it on the first screen. */
  constructor(readonly context: SpyContext, goal: readonly string[]) {
    const { map, placement, display } = context;
    const options = { markWidth: SPY_MARK_WIDTH, tolls: true, placement };
    const reservedRows = (): number => countWrappedRows(goal, display.columns) + RESERVED_ROWS;
    this.#resizableBoard = new ResizableBoard(map, options, display, reservedRows);
  }

  /** Draws the whole map, or the part around `center`, followed by the key to the marks. */
  draw(view: SpyView, center?: number): string[] {
    const { board } = this.#resizableBoard;
    const { marks, note } = spyMapMarks(this.context, view);
    const key = note ? [...spyMapKey(marks), note] : spyMapKey(marks);
    const wrap = (entries: string[]): string[] =>
      wrapItems(entries, "  ", this.#resizableBoard.size);
    if (center !== undefined) return [...board.drawAround([center], marks), ...wrap(key)];
    const focus = this.#focusNodes(view);
    const picture = board.draw(marks, focus);
    if (!board.showsWholeGraph && !isSpyView(view)) picture.push(...this.#directionsToSpy(focus));
    const keyWithTip = wrap([...key, LEGEND_TIP]);
    const showsTip = board.hasIncompleteLegend(picture) && keyWithTip.length === 1;
    return [...picture, ...showsTip ? keyWithTip : wrap(key)];
  }

  legend(): string[] {
    const lines = this.#resizableBoard.board.legend();
    return lines.length > 0 ? lines : ["The map has no abbreviations."];
  }

  /** Lists the moves in one line. To fit, it abbreviates, omits the tolls, then some nodes. */
  formatMoves(view: SpyView, isCommand: (word: string) => boolean): string {
    const roads = legalRoads(this.context, view);
    const names = roads.map(({ name }) => name);
    const heading = names.some(isCommand) ? 'Moves (with "go")' : "Moves";
    const actions = isSpyView(view) ? [] : this.#hunterActions(view);
    const format = (labels: string[], maxCount = labels.length): string =>
      `${heading}: ${[formatCommaList(labels, maxCount), ...actions].join(" | ")}`;
    const formatWithTolls = (labels: string[]): string =>
      format(isSpyView(view) ? labels : labels.map((label, i) => `${label} (${roads[i].toll})`));
    const fits = (line: string): boolean => displayWidth(line) <= this.#resizableBoard.size.columns;

    const fullLine = formatWithTolls(names);
    if (!this.context.display.isTerminal || fits(fullLine)) return fullLine;
    const labels = roads.map(({ to }) => this.#resizableBoard.board.labelOf(to));
    if (fits(formatWithTolls(labels))) return formatWithTolls(labels);
    let count = Math.min(labels.length, MAX_MOVES_LISTED);
    while (count > 1 && !fits(format(labels, count))) count--;
    return format(labels, count);
  }

  /** Returns a line about the route to the spy's most likely node, unless that node is adjacent. */
  #directionsToSpy([hunter, spy]: readonly number[]): string[] {
    const { map } = this.context;
    const legs = spy === undefined ? undefined : breadthFirst(map, hunter, spy);
    if (!legs || legs.length < 2) return [];
    return [`${map.name(spy)} is ${legs.length} roads away, via ${map.name(legs[0].to)}.`];
  }

  /** Returns the hunter's other legal commands. `onspy` is listed only if it could succeed. */
  #hunterActions(view: SpyView): string[] {
    const { rules, planner } = this.context;
    const legal = new Set<string>(Array.from(rules.legalMoves(view), ({ kind }) => kind));
    const actions = ["drop", "get"].filter((kind) => legal.has(kind));
    const chanceHere = weightAt(planner.belief(view), view.hunter.at);
    if (legal.has("onspy") && chanceHere > 0) actions.push(`onspy (${formatPercent(chanceHere)})`);
    return actions;
  }

  /** Returns the nodes to show if the whole map does not fit, starting with the seat's own. */
  #focusNodes(view: SpyView): number[] {
    if (isSpyView(view)) return [view.spy!, view.hunter.at];
    const { nodes, weights } = this.context.planner.belief(view);
    const likely = [...nodes.keys()].filter((i) => 100 * weights[i] >= MIN_PERCENT_SHOWN)
      .sort((a, b) => weights[b] - weights[a]);
    return [view.hunter.at, ...likely.slice(0, MAX_LIKELY_NODES).map((i) => nodes[i])];
  }
}
