import { displayWidth } from "../../base/width.ts";
import { formatCommaList, formatPercent } from "../../base/format.ts";
import { flowed } from "../../graph/drawing/captions.ts";
import { FittedBoard } from "../../graph/drawing/fitted_board.ts";
import { breadthFirst } from "../../graph/routes.ts";
import type { Display } from "../../play/presenter.ts";
import type { SpyView } from "../rules/state.ts";
import { weightAt } from "../solver/belief.ts";
import { isSpy, type SpyContext } from "./context.ts";
import { LEAST_PERCENT_SHOWN, MARK_WIDTH, markingOf, roadsOpenTo } from "./marks.ts";

/** The level's title, and under the picture the key, the choices, the status and the prompt. */
const ROWS_BESIDES_GOAL = 5;
/** Without a picture, the roads of this many of the spy's likeliest places are listed. */
const SUSPECTS_SHOWN = 3;
/** More names than this never fit on a line. */
const MOST_CHOICES = 40;
const LEGEND_TIP = '"legend" names all';

/** The map with what one seat knows marked on it. */
export class SpyBoard {
  readonly #context: SpyContext;
  readonly #isTerminal: boolean;
  readonly #fitted: FittedBoard;

  /** The first screen, which also holds the goal, is the fullest. */
  constructor(context: SpyContext, display: Display, goalRows: () => number) {
    const options = { markWidth: MARK_WIDTH, tolls: true, placement: context.placement };
    const rowsKeptFree = (): number => goalRows() + ROWS_BESIDES_GOAL;
    this.#context = context;
    this.#isTerminal = display.isTerminal;
    this.#fitted = new FittedBoard(context.map, options, display, rowsKeptFree);
  }

  /** The whole map or, given a `centre`, what lies around it; then the key to the marks. */
  draw(view: SpyView, centre?: number): string[] {
    const { board } = this.#fitted;
    const { marks, key } = markingOf(this.#context, view);
    const keyLines = (entries: string[]): string[] => flowed(entries, "  ", this.#fitted.room);
    if (centre !== undefined) return [...board.drawAround([centre], marks), ...keyLines(key)];
    const focus = this.#focus(view);
    const picture = board.draw(marks, focus);
    if (!board.isWhole && !isSpy(view)) picture.push(...this.#bearing(focus));
    const withTip = keyLines([...key, LEGEND_TIP]);
    const hasTip = board.lacksNames(picture) && withTip.length === 1;
    return [...picture, ...hasTip ? withTip : keyLines(key)];
  }

  legend(): string[] {
    const lines = this.#fitted.board.legend();
    return lines.length > 0 ? lines : ["The map has no tags."];
  }

  /** One line of what the seat can do. To fit, it takes the picture's tags, or leaves things out. */
  choices(view: SpyView, isCommand: (word: string) => boolean): string {
    const roads = roadsOpenTo(this.#context, view);
    const names = roads.map(({ name }) => name);
    const priced = (labels: string[]): string[] =>
      isSpy(view) ? labels : labels.map((label, i) => `${label} (${roads[i].toll})`);
    const heading = names.some(isCommand) ? 'Moves (with "go")' : "Moves";
    const actions = isSpy(view) ? [] : this.#hunterActions(view);
    const line = (places: string[], most = places.length): string =>
      `${heading}: ${[formatCommaList(places, most), ...actions].join(" | ")}`;
    if (!this.#isTerminal || this.#fits(line(priced(names)))) return line(priced(names));
    const { board } = this.#fitted;
    const labels = roads.map(({ to }) => board.labelOf(to));
    if (this.#fits(line(priced(labels)))) return line(priced(labels));
    let most = Math.min(labels.length, MOST_CHOICES);
    while (most > 1 && !this.#fits(line(labels, most))) most--;
    return line(labels, most);
  }

  #fits(line: string): boolean {
    return displayWidth(line) <= this.#fitted.room.columns;
  }

  /** The way from the hunter to the spy's likeliest place, unless that is next door. */
  #bearing([hunter, suspect]: readonly number[]): string[] {
    const { map } = this.#context;
    const legs = suspect === undefined ? undefined : breadthFirst(map, hunter, suspect);
    if (!legs || legs.length < 2) return [];
    return [`${map.name(suspect)} is ${legs.length} roads away, via ${map.name(legs[0].to)}.`];
  }

  /** A search is offered only where it may find him. */
  #hunterActions(view: SpyView): string[] {
    const { rules, planner } = this.#context;
    const legal = new Set<string>(Array.from(rules.legalMoves(view), ({ kind }) => kind));
    const actions = ["drop", "get"].filter((kind) => legal.has(kind));
    const chanceHere = weightAt(planner.belief(view), view.hunter.at);
    if (legal.has("onspy") && chanceHere > 0) actions.push(`onspy (${formatPercent(chanceHere)})`);
    return actions;
  }

  /** The places whose surroundings matter most, where the whole map cannot be shown. */
  #focus(view: SpyView): number[] {
    if (isSpy(view)) return [view.spy!, view.hunter.at];
    const { nodes, weights } = this.#context.planner.belief(view);
    const likely = [...nodes.keys()].filter((i) => 100 * weights[i] >= LEAST_PERCENT_SHOWN)
      .sort((a, b) => weights[b] - weights[a]);
    return [view.hunter.at, ...likely.slice(0, SUSPECTS_SHOWN).map((i) => nodes[i])];
  }
}
