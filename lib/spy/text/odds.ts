// Beliefs and chances in words.
import { compareNames, formatCommaList, formatCount, formatPercent } from "../../base/format.ts";
import type { RoadMap } from "../../graph/graph.ts";
import type { Chance } from "../agents/review.ts";
import type { Rating } from "../agents/simulate.ts";
import type { Belief } from "../solver/belief.ts";

const BAR_WIDTH = 10;
const GROUPS_SHOWN = 20;
const NAMES_IN_A_GROUP = 60;
/** Chances that differ by less are equal but for rounding. */
const TINY = 1e-12;

/** Nodes whose chances read the same. */
export interface OddsGroup {
  readonly chance: number;
  readonly names: string[];
}

export function likeliestFirst(map: RoadMap, { nodes, weights }: Belief): [string, number][] {
  const rounded = (chance: number): number => Math.round(chance / TINY);
  return nodes.map((node, i): [string, number] => [map.name(node), weights[i]])
    .sort((a, b) => rounded(b[1]) - rounded(a[1]) || compareNames(a[0], b[0]));
}

export function oddsGroups(map: RoadMap, belief: Belief): OddsGroup[] {
  const groups: OddsGroup[] = [];
  for (const [name, chance] of likeliestFirst(map, belief)) {
    const last = groups.at(-1);
    const isEqual = last &&
      (last.chance - chance < TINY || formatPercent(last.chance) === formatPercent(chance));
    if (isEqual) last.names.push(name);
    else groups.push({ chance, names: [name] });
  }
  return groups;
}

export function oddsTable(map: RoadMap, belief: Belief): string[] {
  const groups = oddsGroups(map, belief);
  const bar = (chance: number): string => "#".repeat(Math.max(1, Math.round(chance * BAR_WIDTH)));
  const barWidth = bar(groups[0].chance).length;
  const hasTies = groups.some(({ names }) => names.length > 1);
  const rows = groups.slice(0, GROUPS_SHOWN).map(({ chance, names }) => {
    const each = names.length > 1 ? " each" : hasTies ? "     " : "";
    const places = formatCommaList(names.sort(compareNames), NAMES_IN_A_GROUP);
    return `  ${formatPercent(chance).padStart(6)}${each}  ${
      bar(chance).padEnd(barWidth)
    }  ${places}`;
  });
  const rest = groups.slice(GROUPS_SHOWN).reduce((count, { names }) => count + names.length, 0);
  return rest > 0 ? [...rows, `  and ${formatCount(rest, "less likely node")}`] : rows;
}

/** An estimate is never shown as a certainty. */
export function chanceText({ chance, isExact }: Chance): string {
  if (isExact) return `${formatPercent(chance)} (exact)`;
  return `${formatPercent(Math.min(Math.max(chance, TINY), 1 - TINY))} (estimated)`;
}

/** An estimate is the quick hunter's, on whom good play improves. */
export function ratingText({ par, winPercent, isExact }: Rating): string {
  return `Par ${par}; odds ${winPercent}%${isExact ? " (exact)" : "+ (estimated)"}.`;
}
