// GML: keys, each followed by a number, a string or a list in square brackets.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { Draft, type Reading, severalGraphsError } from "../draft.ts";
import type { DeclaredFormat } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { withoutEntities } from "../names.ts";

const TOKEN = /(?:#|```)[^\r\n\u0085\u2028\u2029]*|"[^"]*"?|[[\]]|[^\s"[\]\u0085]+/g;
const START = /^((Creator|Version|Comment)\s.{0,200}?\s)*graph\s*\[/i;

/** The plain values of a `node` or an `edge`, and where in the text it begins. */
type Item = Map<string, string> & { offset: number };

interface Document {
  readonly nodes: Item[];
  readonly edges: Item[];
  directed?: string;
}

/** Calls `visit` with each key, its value unless that is a list, and the keys of the lists around it. */
function forEachPair(
  text: GraphText,
  visit: (key: string, value: string | undefined, path: readonly string[], offset: number) => void,
): void {
  const path: string[] = [];
  let key: string | undefined;
  let offset = 0;
  text.atOffset(() => offset, () => {
    for (const match of text.source.text.matchAll(TOKEN)) {
      const [token] = match;
      offset = match.index!;
      if (token[0] === "#" || token.startsWith("```")) continue;
      if (key === undefined) {
        if (token === "]" && path.pop() !== undefined) continue;
        if (!/^[a-z_]/i.test(token)) throw new InputError(`expected a key, not ${quote(token)}`);
        key = token.toLowerCase();
        continue;
      }
      if (token === "]") throw new InputError(`${quote(key)} has no value`);
      const value = token[0] === '"' ? withoutEntities(token.slice(1, -1)) : token;
      visit(key, token === "[" ? undefined : value, path, offset);
      if (token === "[") path.push(key);
      key = undefined;
    }
    if (path.length > 0) throw new InputError(`the list ${quote(path.at(-1)!)} is never closed`);
  });
}

function documentOf(text: GraphText): Document {
  const document: Document = { nodes: [], edges: [] };
  let graphs = 0;
  let item: Item | undefined;
  forEachPair(text, (key, value, path, offset) => {
    if (path.length === 0 && key === "graph" && ++graphs > 1) throw severalGraphsError();
    if (path[0] !== "graph") return;
    if (path.length === 2 && value !== undefined) item?.set(key, value);
    if (path.length !== 1) return;
    if (key === "directed") document.directed = value;
    const isItem = value === undefined && (key === "node" || key === "edge");
    item = isItem ? Object.assign(new Map<string, string>(), { offset }) : undefined;
    if (item) (key === "node" ? document.nodes : document.edges).push(item);
  });
  if (graphs === 0) throw text.source.error('GML needs a list "graph [ ... ]"');
  return document;
}

function readGml(text: GraphText): Reading {
  const { nodes, edges, directed } = documentOf(text);
  const draft = new Draft(directed === undefined ? text.isDirected : directed !== "0");
  let offset = 0;
  const field = (item: Item, key: string): string => {
    offset = item.offset;
    const value = item.get(key);
    if (!value) throw new InputError(`this list has no ${quote(key)}`);
    return value;
  };
  text.atOffset(() => offset, () => {
    for (const node of nodes) draft.declare(field(node, "id"));
    for (const edge of edges) {
      draft.join(draft.declared(field(edge, "source")), draft.declared(field(edge, "target")));
    }
  });
  return draft.labelled(nodes.map((node) => node.get("label") ?? node.get("name")));
}

export const GML: DeclaredFormat = {
  names: ["gml"],
  about: "GML",
  isDeclaredBy: ({ lines }) =>
    START.test(lines.slice(0, 6).map(({ text }) => text.slice(0, 200)).join(" ")),
  read: readGml,
};
