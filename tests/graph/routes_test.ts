import { assertEquals } from "@std/assert";
import type { Graph } from "../../lib/graph/graph.ts";
import {
  breadthFirst,
  depthFirst,
  dijkstra,
  type FrontierEntry,
  type RouteSearch,
} from "../../lib/graph/routes.ts";
import { check, family, graphs } from "../support/properties.ts";

function sortByName(graph: Graph, vertices: Iterable<number>) {
  return [...vertices].sort((a, b) => graph.name(a) < graph.name(b) ? -1 : 1);
}

function plainBreadthFirst(graph: Graph) {
  const routes = new Map<number, number[]>([[0, []]]);
  for (const [v, route] of routes) {
    for (const to of sortByName(graph, graph.neighbors(v))) {
      if (!routes.has(to)) routes.set(to, [...route, to]);
    }
  }
  return routes;
}

function plainDepthFirst(graph: Graph, v = 0, routes = new Map<number, number[]>([[0, []]])) {
  for (const to of sortByName(graph, graph.neighbors(v))) {
    if (!routes.has(to)) plainDepthFirst(graph, to, routes.set(to, [...routes.get(v)!, to]));
  }
  return routes;
}

function plainDijkstra(graph: Graph) {
  const routes = new Map<number, number[]>([[0, []]]);
  const costs = new Map([[0, 0]]);
  for (const open = new Set([0]); open.size > 0;) {
    const [v] = sortByName(graph, open).sort((a, b) => costs.get(a)! - costs.get(b)!);
    open.delete(v);
    for (const to of graph.neighbors(v)) {
      const cost = costs.get(v)! + graph.tollAt(graph.slotOf(v, to));
      if (cost >= (costs.get(to) ?? Infinity)) continue;
      costs.set(to, cost);
      routes.set(to, [...routes.get(v)!, to]);
      open.add(to);
    }
  }
  return routes;
}

Deno.test("each search finds the same route as a simple version, including in ties", async () => {
  await check(graphs(1, 14, { mostToll: 3 }), 300, (graph) => {
    for (
      const [search, routes] of [
        [breadthFirst, plainBreadthFirst(graph)],
        [depthFirst, plainDepthFirst(graph)],
        [dijkstra, plainDijkstra(graph)],
      ] as const
    ) {
      for (let end = 0; end < graph.order; end++) {
        assertEquals(search(graph, 0, end)?.map(({ to }) => to), routes.get(end));
      }
    }
  });
});

Deno.test("depth-first search traces its stack, without the dead ends that it has left", () => {
  const stacks: string[] = [];
  depthFirst(family("path:5"), 2, 4, (_, stack) => {
    stacks.push(stack.map(({ vertex }) => vertex).join(" "));
  });
  assertEquals(stacks, ["2", "2 1", "2 1 0", "2 3", "2 3 4"]);
});

/** Returns the whole frontier after each visit, worked out from the order of the visits. */
function plainFrontiers(graph: Graph, search: RouteSearch, visits: number[]): FrontierEntry[][] {
  const routes = plainDepthFirst(graph);
  const costs = new Map([[0, 0]]);
  return visits.map((visited, step) => {
    if (search === depthFirst) return [0, ...routes.get(visited)!].map((vertex) => ({ vertex }));
    for (const to of sortByName(graph, graph.neighbors(visited))) {
      const cost = costs.get(visited)! + graph.tollAt(graph.slotOf(visited, to));
      costs.set(to, Math.min(cost, costs.get(to) ?? Infinity));
    }
    const waiting = [...costs.keys()].filter((vertex) => visits.indexOf(vertex) > step);
    if (search === breadthFirst) return waiting.map((vertex) => ({ vertex }));
    return sortByName(graph, waiting).map((vertex) => ({ vertex, cost: costs.get(vertex)! }))
      .sort((a, b) => a.cost - b.cost);
  });
}

Deno.test("a trace has the first 50 entries and the size of each frontier", () =>
  check(graphs(60, 140, { mostToll: 20, mostDegree: 20 }), 10, (graph) => {
    for (const search of [breadthFirst, depthFirst, dijkstra]) {
      const visits: number[] = [];
      const traced: unknown[] = [];
      search(graph, 0, -1, ({ vertex }, first, size) => {
        visits.push(vertex);
        traced.push([first, size]);
      });
      const frontiers = plainFrontiers(graph, search, visits);
      assertEquals(traced, frontiers.map((entries) => [entries.slice(0, 50), entries.length]));
    }
  }));
