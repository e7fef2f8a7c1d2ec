import type { Size } from "../../base/width.ts";
import type { AbbreviationStyle } from "../../graph/drawing/abbreviations.ts";
import { wrapItems } from "../../graph/drawing/annotations.ts";
import { Board } from "../../graph/drawing/board.ts";
import { breadthFirst } from "../../graph/routes.ts";
import type { SpyView } from "../rules/state.ts";
import { isSpyView, type SpyContext } from "./context.ts";
import { MIN_PERCENT_SHOWN, SPY_MARK_WIDTH, spyMapKey, spyMapMarks } from "./marks.ts";

/** If the whole map cannot be drawn, the roads from this many likely nodes of the spy are shown. */
const MAX_LIKELY_NODES = 3;
export const LEGEND_TIP = '"legend" lists names';

/** Draws the map, marked with what one seat knows. It is laid out once for each size. */
export class SpyBoard {
  #size: Size;
  #cachedBoard?: Board;

  constructor(readonly context: SpyContext, size: Size, readonly style: AbbreviationStyle) {
    this.#size = size;
  }

  resize(size: Size): void {
    if (size.columns === this.#size.columns && size.rows === this.#size.rows) return;
    this.#size = size;
    this.#cachedBoard = undefined;
  }

  /** Draws the whole map, or the part around `center`, followed by the key to the marks. */
  draw(view: SpyView, center?: number): string[] {
    const board = this.layout;
    const { marks, note } = spyMapMarks(this.context, view);
    const key = note ? [...spyMapKey(marks), note] : spyMapKey(marks);
    const wrap = (entries: string[]): string[] => wrapItems(entries, "  ", this.#size);
    if (center !== undefined) return [...board.drawAround([center], marks), ...wrap(key)];
    const picture = [...board.draw(marks, this.focusNodes(view)), ...this.directionsToSpy(view)];
    const keyWithTip = wrap([...key, LEGEND_TIP]);
    const showsTip = board.hasIncompleteLegend(picture) && keyWithTip.length === 1;
    return [...picture, ...showsTip ? keyWithTip : wrap(key)];
  }

  /** If only part of the map is drawn, returns a line about the route to the likeliest node. */
  directionsToSpy(view: SpyView): string[] {
    if (this.layout.showsWholeGraph || isSpyView(view)) return [];
    const { map } = this.context;
    const [hunter, spy] = this.focusNodes(view);
    const legs = spy === undefined ? undefined : breadthFirst(map, hunter, spy);
    if (!legs || legs.length < 2) return [];
    return [`${map.name(spy)} is ${legs.length} roads away, via ${map.name(legs[0].to)}.`];
  }

  get layout(): Board {
    return this.#cachedBoard ??= this.#layOut(this.style);
  }

  /** Uses short abbreviations if the whole map does not fit with longer ones. */
  #layOut(abbreviationStyle: AbbreviationStyle): Board {
    const { map, placement } = this.context;
    const options = { markWidth: SPY_MARK_WIDTH, tolls: true, placement, abbreviationStyle };
    const board = new Board(map, { ...options, ...this.#size });
    return abbreviationStyle === "short" || board.showsWholeGraph ? board : this.#layOut("short");
  }

  /** Returns the nodes to show if the whole map does not fit, starting with the seat's own. */
  focusNodes(view: SpyView): number[] {
    if (isSpyView(view)) return [view.spy!, view.hunter.at];
    const { nodes, weights } = this.context.planner.belief(view);
    const likely = [...nodes.keys()].filter((i) => 100 * weights[i] >= MIN_PERCENT_SHOWN)
      .sort((a, b) => weights[b] - weights[a]);
    return [view.hunter.at, ...likely.slice(0, MAX_LIKELY_NODES).map((i) => nodes[i])];
  }
}
