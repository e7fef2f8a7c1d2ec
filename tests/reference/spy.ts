// The standard rules of the spy game, implemented independently and without optimizations.
import type { Graph } from "../../lib/graph/graph.ts";
import type { SpyConfig } from "../../lib/mod.ts";
import type { SpyRules } from "../../lib/spy/rules/spy_rules.ts";
import type { SpyMove, SpyState } from "../../lib/spy/rules/state.ts";

export type SpyScenario = { map: Graph; config: SpyConfig; spy: "random" | "wary" };

function distance(map: Graph, from: number, to: number) {
  const seen = new Set([from]);
  for (let steps = 0, frontier = [from]; frontier.length > 0; steps++) {
    if (frontier.includes(to)) return steps;
    frontier = frontier.flatMap((v) => [...map.neighbors(v)]).filter((v) =>
      !seen.has(v) && seen.add(v)
    );
  }
  return Infinity;
}

/** Returns the nodes where the spy may be after one turn, or none if the spy is surrounded. */
export function spyChoices(
  { map, spy }: SpyScenario,
  at: number,
  player: number,
  spycams: number[],
) {
  if (at === player) return [at];
  const free = [...map.neighbors(at)].filter((v) => v !== player && !spycams.includes(v));
  const score = (v: number) => spy === "wary" ? distance(map, player, v) : 0;
  return free.filter((v) => score(v) === Math.max(...free.map(score)));
}

function subsets(items: number[]): number[][] {
  return items.reduce<number[][]>((all, item) => all.flatMap((s) => [s, [...s, item]]), [[]]);
}

/** Returns the best chance of winning, averaged over the starts. */
export function plainWinChance(scenario: SpyScenario) {
  const { map, config } = scenario;
  const nodes = [...Array(map.order).keys()];
  const cache = new Map<string, number>();

  /** Returns the part of `weights`, the spy's probability at each node, that the player catches. */
  const winChance = (
    at: number,
    budget: number,
    turn: number,
    spycams: number[],
    weights: number[],
  ): number => {
    if (weights.every((weight) => weight === 0)) return 0;
    const key = JSON.stringify([at, budget, turn, spycams, weights]);
    if (cache.has(key)) return cache.get(key)!;
    const options = [0];
    if (budget >= config.cost && weights[at] > 0) {
      options.push(
        weights[at] + winChance(at, budget - config.cost, turn, spycams, weights.with(at, 0)),
      );
    }
    for (const to of turn < config.moves ? map.neighbors(at) : []) {
      const rest = budget - map.tollAt(map.slotOf(at, to));
      for (const kept of rest < 0 ? [] : subsets([...new Set([...spycams, at])].sort())) {
        if (kept.length > config.spycams) continue;
        const next = nodes.map(() => 0);
        let surrounded = 0;
        for (const spy of nodes) {
          const choices = spyChoices(scenario, spy, to, kept);
          if (choices.length === 0) surrounded += weights[spy];
          for (const choice of choices) next[choice] += weights[spy] / choices.length;
        }
        const afterSighting = (spy: number) =>
          winChance(to, rest, turn + 1, kept, nodes.map((v) => v === spy ? 1 : 0));
        const later = config.revealSpy > 0 && (turn + 1) % config.revealSpy === 0
          ? nodes.reduce((sum, spy) => sum + (next[spy] && next[spy] * afterSighting(spy)), 0)
          : winChance(to, rest, turn + 1, kept, next);
        options.push(surrounded + later);
      }
    }
    cache.set(key, Math.max(...options));
    return cache.get(key)!;
  };

  const fromStart = (at: number) =>
    winChance(at, config.budget, 0, [], nodes.map((v) => v === at ? 0 : 1 / (map.order - 1)));
  return nodes.reduce((sum, at) => sum + fromStart(at), 0) / map.order;
}

/**
 * Returns the best chance against a random spy by playing every move through the game's own rules,
 * in any edition. It groups the states that look the same to the hunter.
 */
export function winChanceByRules(rules: SpyRules) {
  type Weighted = [SpyState, number];
  const cache = new Map<string, number>();
  const publicPart = ({ hunter, movesLeft }: SpyState) =>
    [hunter.at, Math.max(-1, hunter.budget), hunter.spycams.toSorted(), movesLeft].join("/");

  /** Plays each move and the spy's replies, and sums the best results of what the hunter may see. */
  const afterMoves = (moves: [SpyState, SpyMove, number][]): number => {
    let won = 0;
    const groups = new Map<string, Map<number, Weighted>>();
    for (const [before, move, weight] of moves) {
      const { state } = rules.play(before, move);
      const replies = state.toMove === "spy" ? [...rules.legalMoves(state)] : [];
      for (const reply of replies) moves.push([state, reply, weight / replies.length]);
      if (state.outcome?.winner === "hunter") won += weight;
      if (state.outcome || replies.length > 0) continue;
      const key = publicPart(state) + (state.lastClue.kind === "seen" ? `@${state.spy}` : "");
      const group = groups.get(key) ?? groups.set(key, new Map()).get(key)!;
      group.set(state.spy, [state, weight + (group.get(state.spy)?.[1] ?? 0)]);
    }
    return [...groups.values()].reduce((sum, group) => sum + best([...group.values()]), won);
  };

  const best = (states: Weighted[]): number => {
    const [[first]] = states;
    const key = publicPart(first) + states.map(([{ spy }, weight]) => `|${spy}:${weight}`).sort();
    if (cache.has(key)) return cache.get(key)!;
    const playAll = (from: Weighted[], move: SpyMove) =>
      afterMoves(from.map(([state, weight]) => [state, move, weight]));
    const options = [0];
    const mayFind = states.some(([{ spy, hunter }]) => spy === hunter.at);
    if (mayFind && !rules.whyIllegal(first, { kind: "onspy" })) {
      options.push(playAll(states, { kind: "onspy" }));
    }
    for (const retrieved of subsets([...first.hunter.spycams])) {
      const gets = retrieved.map((node): SpyMove => ({ kind: "get", node: rules.map.name(node) }));
      for (const changes of [gets, [...gets, { kind: "drop" } as const]]) {
        const change = (state: SpyState, moves = changes) =>
          moves.reduce((state, move) => rules.play(state, move).state, state);
        if (changes !== gets && rules.whyIllegal(change(first, gets), { kind: "drop" })) continue;
        const ready = states.map(([state, weight]): Weighted => [change(state), weight]);
        for (const { name } of rules.hunterRoads(first)) {
          options.push(playAll(ready, { kind: "move", node: name }));
        }
      }
    }
    cache.set(key, Math.max(...options));
    return cache.get(key)!;
  };

  const names = [...Array(rules.map.order).keys()].map((node) => rules.map.name(node));
  const starts = names.flatMap((hunter) =>
    names.map((spy): SpyMove => ({ kind: "start", hunter, spy }))
  )
    .filter((start) => !rules.whyIllegal(rules.initialState, start));
  return afterMoves(starts.map((start) => [rules.initialState, start, 1 / starts.length]));
}
