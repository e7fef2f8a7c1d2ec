// Parses GML, in which each key is followed by a number, a string or a list in square brackets.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeEntities } from "../names.ts";
import { multipleGraphsError, type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";

const TOKEN = /(?:#|```)[^\r\n\u0085\u2028\u2029]*|"[^"]*"?|[[\]]|[^\s"[\]\u0085]+/g;

/** A list in brackets, with those of its values that are not lists themselves. */
interface GmlList {
  readonly key: string;
  readonly values: Map<string, string>;
  /** The position of the list in the text. */
  readonly offset: number;
}

/** Calls `visit` at the end of each list, with the lists that contain it, outermost first. */
function forEachList(file: GraphFile, visit: (list: GmlList, parents: GmlList[]) => void): void {
  const openLists: GmlList[] = [];
  let key: string | undefined;
  let offset = 0;
  file.atOffset(() => offset, () => {
    for (const match of file.source.text.matchAll(TOKEN)) {
      const [token] = match;
      offset = match.index;
      if (token[0] === "#" || token.startsWith("```")) continue;
      if (key !== undefined) {
        if (token === "]") throw new InputError(`${quote(key)} has no value`);
        const value = token[0] === '"' ? decodeEntities(token.slice(1, -1)) : token;
        if (token === "[") openLists.push({ key, values: new Map(), offset });
        else openLists.at(-1)?.values.set(key, value);
        key = undefined;
      } else if (token === "]" && openLists.length > 0) visit(openLists.pop()!, openLists);
      else if (/^[a-z_]/i.test(token)) key = token.toLowerCase();
      else throw new InputError(`expected a key, not ${quote(token)}`);
    }
    const unclosed = openLists.at(-1);
    if (unclosed) throw new InputError(`the list ${quote(unclosed.key)} is never closed`);
  });
}

export function parseGml(file: GraphFile): ParsedGraph {
  let graph: GmlList | undefined;
  const nodes: GmlList[] = [];
  const edges: GmlList[] = [];
  forEachList(file, (list, parents) => {
    if (parents.length === 0 && list.key === "graph") {
      if (graph) throw multipleGraphsError();
      graph = list;
    } else if (parents.length === 1 && parents[0].key === "graph") {
      if (list.key === "node") nodes.push(list);
      if (list.key === "edge") edges.push(list);
    }
  });
  if (!graph) throw new InputError('GML needs a list "graph [ ... ]"');
  const directed = graph.values.get("directed");
  const isDirected = directed === undefined ? file.isDirected : directed !== "0";
  const builder = new ParsedGraphBuilder(isDirected);
  let offset = 0;
  const requireValue = (list: GmlList, key: string): string => {
    offset = list.offset;
    const value = list.values.get(key);
    if (!value) throw new InputError(`this ${list.key} has no ${quote(key)}`);
    return value;
  };
  file.atOffset(() => offset, () => {
    for (const node of nodes) builder.declareVertex(requireValue(node, "id"));
    for (const edge of edges) {
      const from = builder.requireVertex(requireValue(edge, "source"));
      builder.connect(from, builder.requireVertex(requireValue(edge, "target")));
    }
  });
  const labels = nodes.map(({ values }) => values.get("label") ?? values.get("name"));
  return builder.finishWithLabels(labels);
}
