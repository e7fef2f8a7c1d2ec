// The marks that each seat sees on the map, and the key that explains them.
import { formatCount } from "../../base/format.ts";
import type { Marks } from "../../graph/drawing/annotations.ts";
import type { Road } from "../rules/scenario.ts";
import type { SpyView } from "../rules/state.ts";
import { weightAt } from "../solver/belief.ts";
import { isSpyView, type SpyContext } from "./context.ts";

/** The width of a mark such as `*25%` or `[@#]`. */
export const SPY_MARK_WIDTH = 4;
/** A lower probability is marked with `?`, so that the likely nodes stand out. */
export const MIN_PERCENT_SHOWN = 5;
/** If the spy may be at this share of the nodes or more, the `?` marks are left out. */
const WIDESPREAD_SHARE = 0.8;
/** If all other nodes are equally likely and number more than this, a note replaces the marks. */
const MAX_EQUAL_MARKS = 12;

const LEGAL_MOVE = "*";
const THREATENED = "!";
const SPYCAM = "#";
const UNLIKELY = "?";

const KEY_ENTRIES: readonly (readonly [symbol: string, entry: string])[] = [
  ["@", "[@] you"],
  ["H", "[H] hunter"],
  ["S", "[S] spy"],
  [LEGAL_MOVE, `${LEGAL_MOVE} you can go`],
  [THREATENED, `${THREATENED} the hunter can go`],
  [SPYCAM, `${SPYCAM} spycam`],
  ["%", "% spy probability"],
  [UNLIKELY, `${UNLIKELY} under ${MIN_PERCENT_SHOWN}%`],
];

interface MarksWithNote {
  readonly marks: Marks;
  /** Text for the key, if some nodes where the spy may be have no mark. */
  readonly note?: string;
}

/** Returns the entries of the key for the symbols that occur in `marks`. */
export function spyMapKey(marks: Marks): string[] {
  const symbols = [...new Set(marks.values())].join("");
  return KEY_ENTRIES.filter(([symbol]) => symbols.includes(symbol)).map(([, entry]) => entry);
}

/** Returns the roads that the seat with this view may take now. */
export function legalRoads({ rules }: SpyContext, view: SpyView): Road[] {
  if (view.outcome) return [];
  return isSpyView(view) ? rules.spyRoads(view) : rules.hunterRoads(view);
}

function probabilityMarks({ map, planner }: SpyContext, view: SpyView): MarksWithNote {
  const { nodes, weights } = planner.belief(view);
  if (nodes.length === 1) return { marks: new Map([[nodes[0], "[S]"]]) };
  const marks = new Map<number, string>();
  const percents = weights.map((weight) => Math.min(99, Math.round(100 * weight)));
  const isAnywhereElse = nodes.length === map.order - 1 && !nodes.includes(view.hunter.at);
  const isUniform = isAnywhereElse && percents.every((percent) => percent === percents[0]);
  if (isUniform && nodes.length > MAX_EQUAL_MARKS) {
    return { marks, note: "the spy may be anywhere else" };
  }
  const isWidespread = nodes.length >= WIDESPREAD_SHARE * map.order;
  for (const [i, node] of nodes.entries()) {
    if (percents[i] >= MIN_PERCENT_SHOWN) marks.set(node, `${percents[i]}%`);
    else if (!isWidespread) marks.set(node, UNLIKELY);
  }
  if (marks.size === nodes.length) return { marks };
  if (marks.size === 0) return { marks, note: "the spy may be almost anywhere" };
  return { marks, note: `elsewhere under ${MIN_PERCENT_SHOWN}%` };
}

function hunterMarks(context: SpyContext, view: SpyView): MarksWithNote {
  const { at, spycams } = view.hunter;
  const probabilities = probabilityMarks(context, view);
  const marks = new Map([[at, ""]]);
  const append = (node: number, mark: string): void => {
    marks.set(node, (marks.get(node) ?? "") + mark);
  };
  for (const { to } of legalRoads(context, view)) append(to, LEGAL_MOVE);
  for (const node of spycams) append(node, SPYCAM);
  for (const [node, mark] of probabilities.marks) append(node, mark);
  if (probabilities.marks.get(at) === "[S]") marks.set(at, "[@S]");
  else marks.set(at, spycams.includes(at) ? `[@${SPYCAM}]` : "[@]");
  return { marks, note: probabilities.note };
}

function spyMarks(context: SpyContext, view: SpyView): Marks {
  const { hunter, movesLeft } = view;
  const marks = new Map<number, string>(hunter.spycams.map((node) => [node, SPYCAM]));
  const threats = movesLeft > 0 ? context.rules.hunterRoads(view) : [];
  for (const { to } of legalRoads(context, view)) {
    marks.set(to, threats.some((road) => road.to === to) ? LEGAL_MOVE + THREATENED : LEGAL_MOVE);
  }
  if (view.spy === hunter.at) return marks.set(hunter.at, "[@H]");
  marks.set(hunter.at, `[H${marks.get(hunter.at) ?? ""}]`);
  return marks.set(view.spy!, `[@${marks.get(view.spy!) ?? ""}]`);
}

/** Returns a line that says where the spy may be, if the map's percentages do not cover it. */
export function formatUnmarkedOdds(context: SpyContext, view: SpyView, marks: Marks): string[] {
  const belief = context.planner.belief(view);
  if (isSpyView(view) || belief.nodes.length === 1) return [];
  const { at } = view.hunter;
  const unmarked = belief.weights
    .filter((_, i) => belief.nodes[i] !== at && !marks.get(belief.nodes[i])?.includes("%"));
  const format = (chance: number): string =>
    chance < 0.005 ? "<1%" : `${Math.round(100 * chance)}%`;
  const parts: string[] = [];
  if (weightAt(belief, at) > 0) parts.push(`${format(weightAt(belief, at))} at your node`);
  if (unmarked.length > 0) {
    const total = unmarked.reduce((sum, weight) => sum + weight);
    parts.push(`${format(total)} over ${formatCount(unmarked.length, "other node")}`);
  }
  return parts.length > 0 ? [`Odds not shown: ${parts.join(", ")}`] : [];
}

export function spyMapMarks(context: SpyContext, view: SpyView): MarksWithNote {
  return isSpyView(view) ? { marks: spyMarks(context, view) } : hunterMarks(context, view);
}
