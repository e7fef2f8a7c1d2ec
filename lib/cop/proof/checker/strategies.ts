// Checks the two witnesses that list a complete strategy, one for the robber and one for the cops.
import type { JsonValue } from "../../../base/json.ts";
import { checkLimit } from "../../../base/limits.ts";
import { isAutomorphism } from "../../../graph/symmetry/permutation.ts";
import type { Cops } from "../../rules/chase.ts";
import { MAX_COPS } from "../../rules/position.ts";
import { POSITION_EFFORT, PositionSet } from "./position_set.ts";
import { ensure, type WitnessContext } from "./witness_context.ts";

const MAX_AUTOMORPHISMS = 256;

/** Checks the witness's automorphisms, and returns an empty set that uses them. */
function createPositionSet(witness: JsonValue, context: WitnessContext, cops: number): PositionSet {
  let count = 0;
  const automorphisms = witness.at("automorphisms").list((json) => {
    checkLimit(++count, MAX_AUTOMORPHISMS, "automorphisms");
    context.ensureSound(json, "symmetry");
    context.effort.spend(context.graph.size);
    const images = Int32Array.from(context.parseVertices(json));
    ensure(isAutomorphism(context.graph, images), json, "an automorphism of the graph");
    return images;
  });
  return new PositionSet(context.graph.order, cops, automorphisms, context.effort);
}

/** The robber can start in a listed position, and return to one after any move of the cops. */
export function checkEvasion(witness: JsonValue, context: WitnessContext, cops: number): void {
  checkLimit(cops, MAX_COPS, "cops");
  const { chase } = context;
  const safe = createPositionSet(witness, context, cops);
  const positions = witness.at("positions");
  positions.list((json) => {
    const [robber, ...team] = context.parseVertices(json, 1 + cops);
    ensure(!chase.isCaught(team, robber), json, "a position in which the robber is not caught");
    safe.add(team, robber);
  });
  safe.forEachPlacement((team) => {
    if (chase.someRobberStart(team, (start) => safe.has(team, start))) return;
    throw positions.expected(`complete, but the robber has no start against cops on [${team}]`);
  });
  positions.list((json) => {
    const [robber, ...team] = context.parseVertices(json);
    chase.forEachTeamMove(team, robber, (moved) => {
      if (!safe.markVisited(moved, robber)) return;
      const replies = chase.isCaught(moved, robber) ? [] : chase.robberMoves(moved, robber);
      context.effort.spend(POSITION_EFFORT + replies.length);
      if (replies.some((to) => safe.has(moved, to))) return;
      throw json.expected(`safe, but the robber has no reply when the cops move to [${moved}]`);
    });
  });
}

/** Returns whether the cops, who move next, have won or can capture with a single step. */
export function isImmediateWin(context: WitnessContext, cops: Cops, robber: number): boolean {
  return context.chase.isCaught(cops, robber) ||
    (cops.some((cop) => context.isNear(cop, robber)) && context.allows("domination"));
}

/** After each listed move, the robber can reach only positions listed earlier, so the game ends. */
export function checkStrategy(witness: JsonValue, context: WitnessContext): number {
  const { chase } = context;
  const start = context.parseVertices(witness.at("start"));
  const cops = start.length;
  ensure(cops > 0, witness.at("start"), "a vertex for each of one or more cops");
  const won = createPositionSet(witness, context, cops);
  const ensureWon = (json: JsonValue, team: Cops, choices: number[]): void => {
    context.effort.spend(cops * choices.length);
    const escape = choices.find((to) => !isImmediateWin(context, team, to) && !won.has(team, to));
    ensure(escape === undefined, json, `a win, but no move is given for the robber on ${escape}`);
  };
  witness.at("moves").list((json) => {
    const [robber, ...ends] = context.parseVertices(json, 1 + 2 * cops);
    const from = ends.slice(0, cops);
    const to = ends.slice(cops);
    ensure(!chase.checkTeamMove(from, to, robber), json, "a legal move");
    if (!chase.isCaught(to, robber)) ensureWon(json, to, chase.robberMoves(to, robber));
    won.add(from, robber);
  });
  ensureWon(witness.at("start"), start, chase.robberStarts(start));
  return cops;
}
