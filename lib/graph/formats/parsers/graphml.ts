// Parses GraphML. This file is loaded only when it is needed, because it imports an XML parser.
// deno-lint-ignore no-import-prefix -- the library must load without an import map
import { parser } from "npm:sax@2.0.0";
import { normalize } from "../../../base/normalize.ts";
import { InputError } from "../../../base/errors.ts";
import { checkLimit, MAX_EDGES } from "../../../base/limits.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import { multipleGraphsError, type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";

type Attributes = Record<string, string | undefined>;

interface GraphmlEdge {
  readonly source: string;
  readonly target: string;
  /** This is undefined if the file does not say. */
  readonly isDirected?: boolean;
  readonly offset: number;
}

function requireAttribute(attributes: Attributes, key: string, element: string): string {
  const value = attributes[key];
  if (!value) throw new InputError(`this ${element} has no ${quote(key)}`);
  return normalize(value);
}

/** Collects nodes and edges from the XML parser's events. An edge may come before its nodes. */
class GraphmlDocument {
  readonly nodes: { id: string; label?: string; offset: number }[] = [];
  readonly edges: GraphmlEdge[] = [];
  isDirected?: boolean;
  #graphCount = 0;
  readonly #openElements: string[] = [];
  readonly #labelKeys = new Set<string | undefined>();
  #isInLabel = false;

  openElement(name: string, attributes: Attributes, offset: number): void {
    const element = name.replace(/^\w+:/, "");
    const parent = this.#openElements.at(-1);
    this.#openElements.push(element);
    if (parent === undefined && element !== "graphml") {
      throw new InputError(`this XML is ${quote(name)}, not GraphML`);
    }
    const isLabelKey = /^(name|label)$/i.test(attributes["attr.name"] ?? "");
    if (element === "key" && isLabelKey) this.#labelKeys.add(attributes.id);
    const isNodeData = parent === "node" && element === "data";
    this.#isInLabel = element === "NodeLabel" ||
      (isNodeData && this.#labelKeys.has(attributes.key));
    if (element === "graph" && parent === "graphml") {
      this.#graphCount++;
      if (this.#graphCount > 1) throw multipleGraphsError();
      if (attributes.edgedefault) this.isDirected = attributes.edgedefault === "directed";
    } else if (element === "graph" && parent === "node") {
      throw new InputError("a graph inside a node is not read");
    }
    if (parent !== "graph") return;
    if (element === "hyperedge") throw new InputError("a hypergraph is not read");
    if (element === "node") {
      this.nodes.push({ id: requireAttribute(attributes, "id", "node"), offset });
    }
    if (element !== "edge") return;
    const [source, target] = ["source", "target"].map((end) =>
      requireAttribute(attributes, end, "edge")
    );
    const isDirected = attributes.directed
      ? /^(true|1)$/.test(attributes.directed)
      : this.isDirected;
    this.edges.push({ source, target, isDirected, offset });
    checkLimit(this.edges.length, MAX_EDGES, "edges");
  }

  addText(content: string): void {
    const node = this.nodes.at(-1);
    if (this.#isInLabel && node) node.label ||= normalize(content.trim());
  }

  closeElement(): void {
    this.#openElements.pop();
    this.#isInLabel = false;
  }
}

export function parseGraphml(file: GraphFile): ParsedGraph {
  const document = new GraphmlDocument();
  const xml = parser(true);
  xml.onopentag = (tag) => document.openElement(tag.name, tag.attributes, xml.position);
  xml.ontext = xml.oncdata = (text) => document.addText(text);
  xml.onclosetag = () => document.closeElement();
  xml.onerror = ({ message }) => {
    throw new InputError(`this is not well-formed XML: ${message.split("\n")[0].toLowerCase()}`);
  };
  file.atOffset(() => xml.position, () => xml.write(file.source.text).close());

  const { nodes, edges } = document;
  const hasArcs = document.isDirected || edges.some((edge) => edge.isDirected);
  const builder = new ParsedGraphBuilder(hasArcs || file.isDirected);
  let offset = 0;
  file.atOffset(() => offset, () => {
    for (const node of nodes) {
      offset = node.offset;
      builder.declareVertex(node.id);
    }
    for (const edge of edges) {
      offset = edge.offset;
      const from = builder.requireVertex(edge.source);
      const to = builder.requireVertex(edge.target);
      if (edge.isDirected === false) builder.connectBothWays(from, to);
      else builder.connect(from, to);
    }
  });
  return builder.finishWithLabels(nodes.map(({ label }) => label));
}
