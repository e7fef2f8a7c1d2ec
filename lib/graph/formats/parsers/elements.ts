// Builds a graph from the nodes and edges of GraphML, GML, DOT or JSON, which may be in any order.
import { InputError, withLocation } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { checkLimit, MAX_EDGES } from "../../../base/limits.ts";
import { normalize } from "../../../base/normalize.ts";
import type { GraphFile } from "../graph_file.ts";
import { type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";

export type Fields = Record<string, string | undefined>;

/** Parses a value that says whether a graph or an edge is directed, if there is such a value. */
export function parseDirectedFlag(value: unknown): boolean | undefined {
  if (!value) return undefined;
  if (/^(directed|true|1)$/i.test(String(value))) return true;
  if (/^(undirected|false|0)$/i.test(String(value))) return false;
  throw new InputError(`${quote(String(value))} does not say whether edges are directed`);
}

/** An `offset` is a position in the text. `isDirected` is undefined if the file does not say. */
export class GraphElements {
  nodes: { id: string; label?: string; offset?: number }[] = [];
  edges: { ends: string[]; isDirected?: boolean; toll?: number; offset?: number }[] = [];
  isDirected?: boolean;

  addNode({ id, label, name }: Fields, offset: number): void {
    if (!id) throw new InputError('this node has no "id"');
    this.nodes.push({ id: normalize(id), label: label ?? name, offset });
  }

  addEdge({ source, target, directed }: Fields, offset: number): void {
    if (!source || !target) throw new InputError('this edge needs a "source" and a "target"');
    const ends = [normalize(source), normalize(target)];
    this.edges.push({ ends, isDirected: parseDirectedFlag(directed), offset });
    checkLimit(this.edges.length, MAX_EDGES, "edges");
  }

  /** Builds the graph, which is directed if at least one edge is. `order` is a declared count. */
  build(file: GraphFile, order?: number): ParsedGraph {
    const { nodes, edges, isDirected = file.isDirected } = this;
    const hasArcs = edges.some((edge) => edge.isDirected ?? isDirected);
    const builder = new ParsedGraphBuilder(edges.length > 0 ? hasArcs : isDirected);
    let offset: number | undefined;
    withLocation(file.source.file, () => offset && file.source.lineNumberAt(offset), () => {
      for (const node of nodes) {
        offset = node.offset;
        builder.declareVertex(node.id);
      }
      for (const edge of edges) {
        offset = edge.offset;
        const [from, to] = edge.ends.map((id) => builder.requireVertex(id));
        builder.connect(from, to, undefined, edge.toll);
        if (hasArcs && !(edge.isDirected ?? isDirected)) builder.addEdge(to, from, edge.toll);
      }
    });
    if (order !== undefined) return builder.finish(builder.buildWithOrder(order));
    return builder.finishWithLabels(nodes.map(({ label }) => label));
  }
}
