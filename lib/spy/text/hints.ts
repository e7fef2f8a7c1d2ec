// The three steps of a hint, for each seat.
import { formatCount, formatList, formatPercent } from "../../base/format.ts";
import type { HintStep } from "../../play/presenter.ts";
import type { SpyAdvice } from "../agents/spy_advisor.ts";
import { formatSpyCommand } from "../rules/notation.ts";
import type { HunterMove, SpyMove, SpyView } from "../rules/state.ts";
import { weightAt } from "../solver/belief.ts";
import { isSpyView, type SpyContext } from "./context.ts";
import { formatChanceRange, sortByChance } from "./odds.ts";

const MAX_NAMES = 3;

/** The text of each step. The last step is the move, followed by `reason`. */
type Explanation = Readonly<Record<"idea" | "place" | "reason", string>>;

export function formatHint(context: SpyContext, view: SpyView, step: HintStep): string[] {
  const format = (move: SpyMove, explanation: Explanation): string =>
    step === "move"
      ? `Hint: ${formatSpyCommand(move)} (${explanation.reason}).`
      : `Hint: ${explanation[step]}.`;
  if (isSpyView(view)) {
    const advice = context.spyAdvisor.advise(view);
    const chance = `Chance of escaping the computer's hunter: ${formatChanceRange(advice)}.`;
    return [format(advice.move, explainSpyMove(context, view, advice)), chance];
  }
  const { move, forcedWinMoves, ...range } = context.planner.advise(view);
  const within = forcedWinMoves ? `, within ${formatCount(forcedWinMoves, "move")}` : "";
  const chance = `Chance of winning: ${formatChanceRange(range)}${within}.`;
  return [format(move, explainHunterMove(context, view, move)), chance];
}

function explainHunterMove(context: SpyContext, view: SpyView, move: HunterMove): Explanation {
  const { map, planner } = context;
  const belief = planner.belief(view);
  const node = "node" in move ? map.indexOf(move.node) : view.hunter.at;
  const chance = weightAt(belief, node);
  const adjacent = [...map.neighbors(node)].filter((neighbor) => weightAt(belief, neighbor) > 0)
    .map((neighbor) => map.name(neighbor));
  const place = `look at ${map.name(node)}`;
  if (move.kind === "onspy") {
    const idea = "check a node before you move on; even a failed search is a clue";
    if (chance === 1) {
      return { idea: "you can win without moving", place, reason: "the spy is here" };
    }
    return { idea, place, reason: `the chance that the spy is here is ${formatPercent(chance)}` };
  }
  if (move.kind === "drop") {
    const idea = "you cannot block enough roads alone, so use a spycam";
    return { idea, place, reason: "it keeps the spy out of this node after you leave" };
  }
  if (move.kind === "get") {
    const [idea, reason] = adjacent.length > 0
      ? ["open a road, so that the spy goes where you want", "it is better to let the spy go there"]
      : ["a spycam is no longer needed where it is", "it is not needed there"];
    return { idea, place, reason };
  }
  const aim = describeSpyAfterMove(context, view, node);
  if (chance > 0) {
    const idea = chance === 1
      ? "a spy cannot move in the turn in which you arrive at the same node"
      : "go where the spy may be, and leave as few other nodes open as you can";
    const reason = `the chance that the spy is there is ${formatPercent(chance)}`;
    return { idea, place: aim, reason };
  }
  if (adjacent.length > 0) {
    const reason = `it blocks the spy's road from ${formatList(adjacent, "or", MAX_NAMES)}`;
    return { idea: "the spy must move, so block a road to limit the choice", place: aim, reason };
  }
  const [[likeliest]] = sortByChance(map, belief);
  const distances = planner.policy.distances.from(map.indexOf(likeliest));
  const idea = distances[node] < distances[view.hunter.at]
    ? "you are too far away to block the spy, so get closer"
    : "do not go straight for the spy; prepare for where the spy goes next";
  const reason = `it is the best move found; the spy is most likely at ${likeliest}`;
  return { idea, place: aim, reason };
}

/** Names the nodes where the spy can be after the hunter moves to `node`, if they are few. */
function describeSpyAfterMove({ map, planner }: SpyContext, view: SpyView, node: number): string {
  const spies = sortByChance(map, planner.belief(view)).map(([name]) => map.indexOf(name));
  const reached = spies.flatMap((spy) => planner.policy.choices(spy, node, view.hunter.spycams));
  const names = [...new Set(reached)].map((spy) => map.name(spy));
  if (names.length === 0) return `close the last road from ${map.name(spies[0])}`;
  if (names.length > MAX_NAMES) return describeByRoads(map, node);
  return `aim to leave the spy at ${formatList(names, "or")}`;
}

function describeByRoads(map: SpyContext["map"], node: number): string {
  const names = Array.from(map.neighbors(node), (neighbor) => map.name(neighbor));
  return `look for a node next to ${formatList(names, "and", MAX_NAMES)}`;
}

function explainSpyMove(context: SpyContext, view: SpyView, advice: SpyAdvice): Explanation {
  const { map, rules, planner } = context;
  const roads = rules.spyRoads(view);
  const node = roads.find(({ name }) => "node" in advice.move && name === advice.move.node)!.to;
  const distances = planner.policy.distances.from(view.hunter.at);
  let idea = "keep your distance from the hunter, and keep a road open";
  if (roads.some(({ to }) => distances[to] > distances[node])) {
    idea = "the node that is farthest from the hunter is not always the safest";
  }
  let reason = "it leads away from the hunter; the game is too large to try every route";
  if (roads.length === 1) [idea, reason] = ["you have no choice", "it is your only road"];
  else if (advice.escapesAnyHunter) reason = "from there you can escape any hunter";
  else if (advice.low === 1) reason = "it starts a route that this hunter does not catch";
  else if (advice.high === 0) reason = "this hunter catches you anyway; this delays it longest";
  return { idea, place: describeByRoads(map, node), reason };
}
