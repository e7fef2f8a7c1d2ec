// The two witnesses that rest on the rules alone: a whole strategy, for one side or the other.
import type { JsonValue } from "../../base/json.ts";
import { checkLimit } from "../../base/limits.ts";
import { isAutomorphism } from "../../graph/symmetry/permutation.ts";
import type { Cops } from "../rules/chase.ts";
import { MAX_COPS } from "../rules/position.ts";
import { POSITION_STEPS, PositionSet } from "./positions.ts";
import { demand, type Setting } from "./setting.ts";

const MOST_AUTOMORPHISMS = 256;

function emptySet(witness: JsonValue, setting: Setting, cops: number): PositionSet {
  let count = 0;
  const automorphisms = witness.at("automorphisms").list((json) => {
    checkLimit(++count, MOST_AUTOMORPHISMS, "automorphisms");
    setting.relyOn(json, "symmetry");
    setting.effort.spend(setting.graph.size);
    const images = Int32Array.from(setting.vertices(json));
    demand(isAutomorphism(setting.graph, images), json, "an automorphism of the graph");
    return images;
  });
  return new PositionSet(setting.graph.order, cops, automorphisms, setting.effort);
}

/** The robber can start in a listed position, and get back to one after any move of the cops. */
export function checkEvasion(witness: JsonValue, setting: Setting, cops: number): void {
  checkLimit(cops, MAX_COPS, "cops");
  const { chase } = setting;
  const safe = emptySet(witness, setting, cops);
  const listed = witness.at("positions");
  listed.list((json) => {
    const [robber, ...team] = setting.vertices(json, 1 + cops);
    demand(!chase.isCaught(team, robber), json, "a position in which the robber is not caught");
    safe.add(team, robber);
  });
  safe.forEachPlacement((team) => {
    if (chase.someRobberStart(team, (start) => safe.has(team, start))) return;
    throw listed.expected(`complete, but the robber has no start against cops on [${team}]`);
  });
  listed.list((json) => {
    const [robber, ...team] = setting.vertices(json);
    chase.forEachTeamMove(team, robber, (moved) => {
      if (!safe.isFirstMeeting(moved, robber)) return;
      const replies = chase.isCaught(moved, robber) ? [] : chase.robberMoves(moved, robber);
      setting.effort.spend(POSITION_STEPS + replies.length);
      if (replies.some((to) => safe.has(moved, to))) return;
      throw json.expected(`safe, but the robber has no reply when the cops move to [${moved}]`);
    });
  });
}

/** Whether the cops, who move next, have won or win by one step that need not be listed. */
export function isPlainWin(setting: Setting, cops: Cops, robber: number): boolean {
  return setting.chase.isCaught(cops, robber) ||
    (cops.some((cop) => setting.isNear(cop, robber)) && setting.allows("domination"));
}

/** Each listed move leaves the robber only positions that were listed before it, so play ends. */
export function checkStrategy(witness: JsonValue, setting: Setting): number {
  const { chase } = setting;
  const start = setting.vertices(witness.at("start"));
  const cops = start.length;
  demand(cops > 0, witness.at("start"), "a vertex for each of one or more cops");
  const won = emptySet(witness, setting, cops);
  const demandWon = (json: JsonValue, team: Cops, choices: number[]): void => {
    setting.effort.spend(cops * choices.length);
    const escape = choices.find((to) => !isPlainWin(setting, team, to) && !won.has(team, to));
    demand(escape === undefined, json, `a win, but nothing answers the robber on ${escape}`);
  };
  witness.at("moves").list((json) => {
    const [robber, ...ends] = setting.vertices(json, 1 + 2 * cops);
    const [from, to] = [ends.slice(0, cops), ends.slice(cops)];
    demand(!chase.checkTeamMove(from, to, robber), json, "a legal move");
    if (!chase.isCaught(to, robber)) demandWon(json, to, chase.robberMoves(to, robber));
    won.add(from, robber);
  });
  demandWon(witness.at("start"), start, chase.robberStarts(start));
  return cops;
}
