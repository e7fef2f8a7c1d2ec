// A line is a sequence of moves in which both sides play perfectly.
import { hopsFrom } from "../../graph/distances.ts";
import { Graph } from "../../graph/graph.ts";
import type { Cops } from "../rules/chase.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import type { CopReply } from "../solver/bounds/short_search.ts";
import type { WitnessedCapture } from "../solver/bounds/witness.ts";
import type { CopSolver, GraphCapture } from "../solver/cop_solver.ts";
import { PositionValues } from "../solver/position_values.ts";
import type { TableRunner } from "../solver/table/table_runner.ts";

/** The position after one side's placement or move. */
export interface LineStep {
  readonly side: "cop" | "robber";
  readonly cops: Cops;
  /** It is null before the robber is placed. */
  readonly robber: number | null;
}

function placementSteps(cops: Cops, robber: number | undefined): LineStep[] {
  const first: LineStep = { side: "cop", cops, robber: null };
  return robber === undefined ? [first] : [first, { side: "robber", cops, robber }];
}

/** Returns a line that starts with a position in which the cops are to move and can win. */
export function lineFrom(values: PositionValues, cops: Cops, robber: number): LineStep[] {
  const { chase } = values;
  const line = placementSteps(cops, robber);
  while (!chase.isCaught(cops, robber)) {
    cops = values.copMoves(cops, robber)[0].cops;
    line.push({ side: "cop", cops, robber });
    if (chase.isCaught(cops, robber)) break;
    const reply = values.safestVertex(cops, chase.robberMoves(cops, robber));
    if (reply === undefined) break;
    robber = reply;
    line.push({ side: "robber", cops, robber });
  }
  return line;
}

/** Returns the digraph in which a path cannot continue from a cop's vertex. */
function stopAt(graph: Graph, cops: Cops): Graph {
  const occupied = new Set(cops);
  const arcs = [...graph.edges()].flatMap(([a, b]) => [[a, b], [b, a]]);
  const ends = Int32Array.from(arcs.filter(([from]) => !occupied.has(from)).flat());
  return new Graph(graph.order, ends, undefined, undefined, true);
}

/**
 * Returns a line without using a table. The capture time must equal the distance to the farthest
 * vertex, so that waiting there is best for the robber. The cops make the moves that the search
 * found, if any, and otherwise walk towards him.
 */
function waitingLine(graph: Graph, rules: CopRules, capture: WitnessedCapture): LineStep[] {
  const { time, placement, witness } = capture;
  const chase = rules.createChase(graph);
  const robber = hopsFrom(graph, placement).indexOf(time);
  const hops = hopsFrom(witness.method === "split" ? stopAt(graph, placement) : graph, [robber]);
  const approach = (cop: number): number =>
    chase.copSteps(cop, robber).find((to) => hops[to] < hops[cop]) ?? cop;
  const wait = (cop: number): number => chase.copSteps(cop, robber)[0];
  const line = placementSteps(placement, robber);
  let replies: readonly CopReply[] = witness.method === "search" ? witness.win.replies : [];
  let cops: Cops = placement;
  while (true) {
    const reply = replies.find((reply) => reply.robber === robber);
    const captor = cops.findIndex((cop) => hops[cop] === 1);
    cops = reply?.cops ??
      cops.map((cop, i) => captor < 0 || i === captor ? approach(cop) : wait(cop));
    replies = reply?.replies ?? [];
    line.push({ side: "cop", cops, robber });
    if (captor >= 0) return line;
    line.push({ side: "robber", cops, robber });
  }
}

function componentLine(
  graph: Graph,
  rules: CopRules,
  capture: WitnessedCapture,
  runner: TableRunner,
): LineStep[] {
  const { time, placement, witness: { method } } = capture;
  const isTree = rules.allows("trees", graph) && graph.size === graph.order - 1;
  const needsTable = method === "table" || method === "matching" ||
    (method === "corners" && time > 1 && !isTree);
  if (!needsTable) return waitingLine(graph, rules, capture);
  const values = new PositionValues(graph, rules, placement, 0, runner);
  const robber = values.safestVertex(placement, values.chase.robberStarts(placement))!;
  return lineFrom(values, placement, robber);
}

/** Returns a line for the whole game. Throws a `LimitError` if its table is too large. */
export function bestLine(
  solver: CopSolver,
  capture: GraphCapture,
  runner: TableRunner,
): LineStep[] {
  const { graph, rules } = solver;
  const { time, placement } = capture;
  const chase = rules.createChase(graph);
  if (time === 0) return placementSteps(placement, chase.robberStarts(placement)[0]);

  // The robber picks a slowest part. Any spare cops stand in the first part, so he takes the last.
  const slowest = capture.parts.findLastIndex((part) => part.time === time);
  const { component, vertices } = solver.parts[slowest];
  const chasers = capture.parts[slowest].placement;
  const usedIndexes = new Set<number>();
  /** Each cop's index among the cops in the robber's component, or -1 if she is elsewhere. */
  const chaserIndexes = placement.map((cop) => {
    const index = chasers.findIndex((chaser, i) => vertices[chaser] === cop && !usedIndexes.has(i));
    usedIndexes.add(index);
    return index;
  });
  let cops: Cops = placement;
  return componentLine(component.graph, rules, capture.parts[slowest], runner).map((step) => {
    if (step.robber === null) return { ...step, cops };
    const robber = vertices[step.robber];
    if (step.side === "cop") {
      cops = cops.map((cop, i) =>
        chaserIndexes[i] < 0
          ? chase.copSteps(cop, robber)[0]
          : vertices[step.cops[chaserIndexes[i]]]
      );
    }
    return { side: step.side, cops, robber };
  });
}
