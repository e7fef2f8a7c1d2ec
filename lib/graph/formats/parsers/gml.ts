// Parses GML, in which each key is followed by a number, a string or a list in square brackets.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeEntities } from "../names.ts";
import { multipleGraphsError, type ParsedGraph } from "../parsed_graph.ts";
import { type Fields, GraphElements, parseDirectedFlag } from "./elements.ts";

const TOKEN = /(?:#|```)[^\r\n\u0085\u2028\u2029]*|"[^"]*"?|[[\]]|[^\s"[\]\u0085]+/g;
/** Matches the paths of the values that define the graph. Any other key may be repeated. */
const UNIQUE_PATH = /^\/graph\/(directed|node\/id|edge\/source|edge\/target)$/;
const MAX_PATH_LENGTH = 100;

/** A list in brackets, with those of its values that are not lists themselves. */
interface GmlList {
  /** The keys that lead to the list, such as `/graph/node`. */
  readonly path: string;
  readonly values: Fields;
  readonly offset: number;
}

function addList(graph: GraphElements, { path, values, offset }: GmlList): void {
  if (path === "/graph") graph.isDirected = parseDirectedFlag(values.directed);
  else if (path === "/graph/node") graph.addNode(values, offset);
  else if (path === "/graph/edge") graph.addEdge(values, offset);
  else if (/^\/graph\/(node|edge)$/i.test(path)) {
    throw new InputError('GML keys are case-sensitive; write "graph", "node" and "edge"');
  }
}

export function parseGml(file: GraphFile): ParsedGraph {
  const graph = new GraphElements();
  const openLists: GmlList[] = [{ path: "", values: {}, offset: 0 }];
  let key: string | undefined;
  let offset = 0;
  file.atOffset(() => offset, () => {
    for (const { 0: token, index } of file.source.text.matchAll(TOKEN)) {
      if (token[0] === "#" || token.startsWith("```")) continue;
      const list = openLists.at(-1)!;
      offset = token === "]" && list.path ? list.offset : index;
      if (key !== undefined) {
        const path = `${list.path}/${key}`.slice(0, MAX_PATH_LENGTH);
        if (token === "]") throw new InputError(`${quote(key)} has no value`);
        if (key in list.values && path === "/graph") throw multipleGraphsError();
        if (key in list.values && UNIQUE_PATH.test(path)) {
          throw new InputError(`the key ${quote(key)} occurs twice`);
        }
        const value = token[0] === '"' ? decodeEntities(token.slice(1, -1)) : token;
        list.values[key] = token === "[" ? undefined : value;
        if (token === "[") openLists.push({ path, values: {}, offset });
        key = undefined;
      } else if (token === "]" && list.path) addList(graph, openLists.pop()!);
      else if (/^[a-z_]/i.test(token)) key = token;
      else throw new InputError(`expected a key, not ${quote(token)}`);
    }
    if (openLists.length > 1) throw new InputError('a "[" is never closed');
  });
  if ("graph" in openLists[0].values) return graph.build(file);
  throw new InputError('GML needs a list "graph [ ... ]", in lower case');
}
