// Formats beliefs, chances of winning and win rates.
import {
  compareNames,
  formatCommaList,
  formatCount,
  formatNumber,
  formatPercent,
} from "../../base/format.ts";
import { confidenceInterval, type WinCount } from "../../base/random.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import type { Belief } from "../solver/belief.ts";
import { type ChanceRange, isExact, ROUNDING_ERROR } from "../solver/chance.ts";

const BAR_WIDTH = 10;
const MAX_GROUPS_SHOWN = 20;
const MAX_NAMES_PER_GROUP = 60;

/** Nodes whose probabilities are printed as the same percentage. */
interface ChanceGroup {
  readonly chance: number;
  readonly names: string[];
}

/** Returns each node's name and probability, the most likely first and then alphabetically. */
export function sortByChance(map: WeightedGraph, { nodes, weights }: Belief): [string, number][] {
  const round = (chance: number): number => Math.round(chance / ROUNDING_ERROR);
  return nodes.map((node, i): [string, number] => [map.name(node), weights[i]])
    .sort((a, b) => round(b[1]) - round(a[1]) || compareNames(a[0], b[0]));
}

export function groupByChance(map: WeightedGraph, belief: Belief): ChanceGroup[] {
  const groups: ChanceGroup[] = [];
  for (const [name, chance] of sortByChance(map, belief)) {
    const last = groups.at(-1);
    const isEqual = last &&
      (last.chance - chance < ROUNDING_ERROR ||
        formatPercent(last.chance) === formatPercent(chance));
    if (isEqual) last.names.push(name);
    else groups.push({ chance, names: [name] });
  }
  return groups;
}

export function formatBeliefTable(map: WeightedGraph, belief: Belief): string[] {
  const groups = groupByChance(map, belief);
  const barLength = (chance: number): number => Math.max(1, Math.round(chance * BAR_WIDTH));
  const eachWidth = groups.some(({ names }) => names.length > 1) ? " each".length : 0;
  const rows = groups.slice(0, MAX_GROUPS_SHOWN).map(({ chance, names }) => {
    const percent = formatPercent(chance).padStart(6);
    const each = (names.length > 1 ? " each" : "").padEnd(eachWidth);
    const bar = "#".repeat(barLength(chance)).padEnd(barLength(groups[0].chance));
    const nodes = formatCommaList(names.sort(compareNames), MAX_NAMES_PER_GROUP);
    return `  ${percent}${each}  ${bar}  ${nodes}`;
  });
  const omitted = groups.slice(MAX_GROUPS_SHOWN).reduce((sum, { names }) => sum + names.length, 0);
  return omitted > 0 ? [...rows, `  and ${formatCount(omitted, "less likely node")}`] : rows;
}

/** Formats a chance as an exact value or as proven bounds, which are rounded outward. */
export function formatChanceRange(range: ChanceRange): string {
  if (isExact(range)) return `${formatPercent(range.low)} (exact)`;
  return `between ${Math.floor(100 * range.low)}% and ${Math.ceil(100 * range.high)}%`;
}

export function formatHunterWinRate(hunter: string, { games, wins }: WinCount): string {
  const [low, high] = confidenceInterval({ games, wins }).map(formatPercent);
  return `${hunter} won ${formatNumber(wins)} of ${formatCount(games, "game")}: ` +
    `${formatPercent(wins / games)} (95% confidence interval ${low} to ${high}).`;
}
