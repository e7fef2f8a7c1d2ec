import { formatCommaList, formatPercent } from "../../base/format.ts";
import { displayWidth } from "../../base/width.ts";
import type { Road } from "../rules/scenario.ts";
import type { SpyView } from "../rules/state.ts";
import { weightAt } from "../solver/belief.ts";
import { isSpyView, isTooLittleToSearch, type SpyContext } from "./context.ts";
import { legalRoads } from "./marks.ts";

/** More names than this never fit on one line. */
const MAX_MOVES_LISTED = 40;
export const COSTLY_MARK = "!";
const COSTLY_NOTE = `${COSTLY_MARK} too little left to search`;

/** Lists the legal moves of one seat in one line. */
export class MoveList {
  readonly roads: readonly Road[];
  readonly #heading: string;
  readonly #actions: readonly string[];

  constructor(
    readonly context: SpyContext,
    readonly view: SpyView,
    isCommand: (word: string) => boolean,
  ) {
    this.roads = legalRoads(context, view);
    this.#heading = this.roads.some(({ name }) => isCommand(name)) ? 'Moves (with "go")' : "Moves";
    this.#actions = isSpyView(view) ? [] : this.#hunterActions();
  }

  /** Returns whether the hunter can pay for a search now, but not after taking the road. */
  isCostly({ toll }: Road): boolean {
    const { config } = this.context;
    const { budget } = this.view.hunter;
    if (isSpyView(this.view) || isTooLittleToSearch(config, budget)) return false;
    return isTooLittleToSearch(config, budget - toll);
  }

  /** Returns the whole list, however long it is. */
  format(): string {
    const names = this.roads.map((road) => road.name + this.#formatToll(road));
    return this.#join(names.join(", "), this.#actions);
  }

  /** Marks the costly roads. To fit, it abbreviates, omits the tolls, and then omits some nodes. */
  formatToFit(columns: number, labelOf: (node: number) => string): string {
    const { roads } = this;
    const extras = [...this.#actions];
    if (roads.some((road) => this.isCostly(road))) extras.unshift(COSTLY_NOTE);
    const format = (textOf: (road: Road) => string, count = roads.length): string => {
      const texts = roads.map((road) => textOf(road) + (this.isCostly(road) ? COSTLY_MARK : ""));
      return this.#join(formatCommaList(texts, count), extras);
    };
    const lines = [
      format((road) => road.name + this.#formatToll(road)),
      format((road) => labelOf(road.to) + this.#formatToll(road)),
    ];
    for (let count = Math.min(roads.length, MAX_MOVES_LISTED); count > 0; count--) {
      lines.push(format(({ to }) => labelOf(to), count));
    }
    return lines.find((line) => displayWidth(line) <= columns) ?? lines.at(-1)!;
  }

  #formatToll({ toll }: Road): string {
    return isSpyView(this.view) ? "" : ` (${toll})`;
  }

  #join(roads: string, extras: readonly string[]): string {
    return `${this.#heading}: ${[roads, ...extras].join(" | ")}`;
  }

  /** Returns the hunter's other legal commands. `onspy` is listed only if it could succeed. */
  #hunterActions(): string[] {
    const { view, context: { rules, planner } } = this;
    const legal = new Set<string>(Array.from(rules.legalMoves(view), ({ kind }) => kind));
    const actions = ["drop", "get"].filter((kind) => legal.has(kind));
    const chanceHere = weightAt(planner.belief(view), view.hunter.at);
    if (legal.has("onspy") && chanceHere > 0) actions.push(`onspy (${formatPercent(chanceHere)})`);
    return actions;
  }
}
