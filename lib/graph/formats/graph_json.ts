// Converts a graph to and from the JSON that saves store and bots receive.
import type { JsonValue } from "../../base/json.ts";
import { MAX_NUMBER } from "../../base/limits.ts";
import type { Graph } from "../graph.ts";
import { GraphBuilder } from "../graph_builder.ts";

export interface GraphJson {
  readonly vertices: readonly string[];
  readonly edges: ([string, string] | [string, string, number])[];
  /** This is present only if each edge is an arc from its first vertex to its second. */
  readonly directed?: true;
}

export function graphToJson(graph: Graph, { tolls }: { tolls: boolean }): GraphJson {
  const vertices = graph.names();
  const edges: GraphJson["edges"] = Array.from(
    graph.edges(),
    ([a, b, toll]) => tolls ? [vertices[a], vertices[b], toll] : [vertices[a], vertices[b]],
  );
  return graph.isDirected ? { vertices, edges, directed: true } : { vertices, edges };
}

export function graphFromJson(json: JsonValue): Graph {
  const isDirected = json.optional("directed")?.boolean() ?? false;
  const builder = new GraphBuilder(isDirected);
  json.at("vertices").list((item) => {
    const order = builder.order;
    if (item.string() === "" || builder.vertex(item.string()) < order) {
      throw item.expected("a distinct name");
    }
  });
  if (builder.order === 0) throw json.at("vertices").expected("a list of names");
  json.at("edges").list((edge) => {
    const [from, to, toll] = edge.list((item) => item);
    const [a, b] = [from, to].map((end) => end ? builder.indexOf(end.string()) : -1);
    if (a < 0 || b < 0 || !builder.addEdge(a, b, toll?.integer(0, MAX_NUMBER))) {
      throw edge.expected("a new edge between two of the vertices");
    }
  });
  return builder.build();
}
