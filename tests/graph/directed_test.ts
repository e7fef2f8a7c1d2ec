import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { JsonValue } from "../../lib/base/json.ts";
import { encodeDigraph6 } from "../../lib/graph/formats/graph6.ts";
import { graphFromJson, graphToJson } from "../../lib/graph/formats/graph_json.ts";
import { readGraph } from "../../lib/graph/formats/read_graph.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { GraphBuilder } from "../../lib/graph/graph_builder.ts";
import { check } from "../support/properties.ts";

const ORDER = 7;
const VERTICES = [...Array(ORDER).keys()];
const arcLists = fc.array(fc.tuple(fc.nat(ORDER - 1), fc.nat(ORDER - 1)), { maxLength: 30 });

const adjacencyLists = (graph: Graph) => VERTICES.map((v) => [...graph.neighbors(v)]);
const listsWhere = (isArc: (a: number, b: number) => boolean) =>
  VERTICES.map((a) => VERTICES.filter((b) => a !== b && isArc(a, b)));

Deno.test("a digraph keeps its arcs through every view, JSON and digraph6", async () => {
  await check(arcLists, 100, (arcs) => {
    const builder = GraphBuilder.numbered(ORDER, 0, true);
    for (const [from, to] of arcs) builder.addEdge(from, to);
    const graph = builder.build();
    const hasArc = (a: number, b: number) => arcs.some(([from, to]) => from === a && to === b);
    const eitherWay = listsWhere((a, b) => hasArc(a, b) || hasArc(b, a));
    const saved = JSON.stringify(graphToJson(graph, { tolls: false }));
    assertEquals([adjacencyLists(graph), graph.size], [
      listsWhere(hasArc),
      listsWhere(hasArc).flat().length,
    ]);
    assertEquals(adjacencyLists(graph.reversed()), listsWhere((a, b) => hasArc(b, a)));
    assertEquals(adjacencyLists(graph.underlying()), eitherWay);
    assertEquals(adjacencyLists(graph.underlying().asDirected()), eitherWay);
    assertEquals(adjacencyLists(graph.induced(VERTICES)), listsWhere(hasArc));
    assertEquals(adjacencyLists(graphFromJson(JsonValue.parse(saved))), listsWhere(hasArc));
    assertEquals(adjacencyLists(readGraph(encodeDigraph6(graph))), listsWhere(hasArc));
  });
});
