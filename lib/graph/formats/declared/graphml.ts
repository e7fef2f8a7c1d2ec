// Loaded only for a GraphML file, since it needs the XML parser.
// deno-lint-ignore no-import-prefix -- the library must load without an import map
import { parser } from "npm:sax@2.0.0";
import { normalize } from "../../../base/normalize.ts";
import { InputError } from "../../../base/errors.ts";
import { checkLimit, MAX_EDGES } from "../../../base/limits.ts";
import { quote } from "../../../base/format.ts";
import { Draft, type Reading, severalGraphsError } from "../draft.ts";
import type { GraphText } from "../graph_text.ts";

type Attributes = Record<string, string | undefined>;

interface Edge {
  readonly source: string;
  readonly target: string;
  /** Undefined if the file does not say. */
  readonly isDirected?: boolean;
  readonly offset: number;
}

function required(attributes: Attributes, key: string, element: string): string {
  const value = attributes[key];
  if (!value) throw new InputError(`this ${element} has no ${quote(key)}`);
  return normalize(value);
}

/** Gathers nodes and edges from the parser's events. An edge may come before its nodes. */
class GraphmlDocument {
  readonly nodes: { id: string; label?: string; offset: number }[] = [];
  readonly edges: Edge[] = [];
  isDirected?: boolean;
  #graphs = 0;
  readonly #path: string[] = [];
  readonly #labelKeys = new Set<string | undefined>();
  #isInLabel = false;

  open(name: string, attributes: Attributes, offset: number): void {
    const element = name.replace(/^\w+:/, "");
    const parent = this.#path.at(-1);
    this.#path.push(element);
    if (parent === undefined && element !== "graphml") {
      throw new InputError(`this XML is ${quote(name)}, not GraphML`);
    }
    const namesNodes = /^(name|label)$/i.test(attributes["attr.name"] ?? "");
    if (element === "key" && namesNodes) this.#labelKeys.add(attributes.id);
    const isNodeData = parent === "node" && element === "data";
    this.#isInLabel = element === "NodeLabel" ||
      (isNodeData && this.#labelKeys.has(attributes.key));
    if (element === "graph" && parent === "graphml") {
      if (++this.#graphs > 1) throw severalGraphsError();
      if (attributes.edgedefault) this.isDirected = attributes.edgedefault === "directed";
    } else if (element === "graph" && parent === "node") {
      throw new InputError("a graph inside a node is not read");
    }
    if (parent !== "graph") return;
    if (element === "hyperedge") throw new InputError("a hypergraph is not read");
    if (element === "node") this.nodes.push({ id: required(attributes, "id", "node"), offset });
    if (element !== "edge") return;
    const [source, target] = ["source", "target"].map((end) => required(attributes, end, "edge"));
    const isDirected = attributes.directed
      ? /^(true|1)$/.test(attributes.directed)
      : this.isDirected;
    checkLimit(this.edges.push({ source, target, isDirected, offset }), MAX_EDGES, "edges");
  }

  text(content: string): void {
    const node = this.nodes.at(-1);
    if (this.#isInLabel && node) node.label ||= normalize(content.trim());
  }

  close(): void {
    this.#path.pop();
    this.#isInLabel = false;
  }
}

export function readGraphml(text: GraphText): Reading {
  const document = new GraphmlDocument();
  const xml = parser(true);
  xml.onopentag = (tag) => document.open(tag.name, tag.attributes, xml.position);
  xml.ontext = xml.oncdata = (words) => document.text(words);
  xml.onclosetag = () => document.close();
  xml.onerror = ({ message }) => {
    throw new InputError(`this is not well-formed XML: ${message.split("\n")[0].toLowerCase()}`);
  };
  text.atOffset(() => xml.position, () => xml.write(text.source.text).close());

  const { nodes, edges } = document;
  const hasArcs = document.isDirected || edges.some((edge) => edge.isDirected);
  const draft = new Draft(hasArcs || text.isDirected);
  let offset = 0;
  text.atOffset(() => offset, () => {
    for (const node of nodes) {
      offset = node.offset;
      draft.declare(node.id);
    }
    for (const edge of edges) {
      offset = edge.offset;
      const ends = [draft.declared(edge.source), draft.declared(edge.target)] as const;
      if (edge.isDirected === false) draft.joinBothWays(...ends);
      else draft.join(...ends);
    }
  });
  return draft.labelled(nodes.map(({ label }) => label));
}
