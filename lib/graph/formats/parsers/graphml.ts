// Parses GraphML. This file is loaded only when it is needed, because it imports an XML parser.
// deno-lint-ignore no-import-prefix -- the library must load without an import map
import { parser } from "npm:sax@2.0.0";
import { normalize } from "../../../base/normalize.ts";
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeEntities } from "../names.ts";
import { multipleGraphsError, type ParsedGraph } from "../parsed_graph.ts";
import { type Fields, GraphElements, parseDirectedFlag } from "./elements.ts";

/** Matches a declaration in a DTD, and captures the name and value of a short entity of text. */
const DECLARATION = /<!ENTITY\s+(\S+)\s+(["'])((?:(?!\2)[^<%]){1,200})\2\s*>|<!(?:ENTITY|ATTLIST)/g;
const STRUCTURAL_ELEMENT = /^(graph|node|edge|hyperedge|locator)$/i;

/** Adds the entities that a DTD declares. If one is declared twice, the first value applies. */
function defineEntities(doctype: string, entities: Fields): void {
  for (const [, name, , value] of [...doctype.matchAll(DECLARATION)].reverse()) {
    const isText = name && !/&(?!#|amp;|apos;|quot;|lt;|gt;)/.test(value);
    if (!isText) throw new InputError("only entities of plain text are read; remove the DTD");
    entities[name] = decodeEntities(value);
  }
}

class GraphmlDocument extends GraphElements {
  #graphCount = 0;
  readonly #openElements: string[] = [];
  readonly #labelKeys = new Set<string | undefined>();
  /** The label that is being read. Its text may come in parts, around CDATA and comments. */
  label?: { depth: number; text: string };

  openElement(name: string, attributes: Fields, offset: number): void {
    const element = name.slice(name.indexOf(":") + 1);
    const depth = this.#openElements.push(element);
    // Any XML is allowed inside <data> and <default>, so deeper elements are not part of the path.
    const path = this.#openElements.slice(0, 4).join("/");
    const isLabel = this.#labelKeys.has(attributes.key) || element === "NodeLabel";
    if (depth === 1 && element !== "graphml") {
      throw new InputError(`this XML is ${quote(name)}, not GraphML`);
    } else if (path === "graphml/key") {
      if (/^(name|label)$/i.test(attributes["attr.name"] ?? "")) this.#labelKeys.add(attributes.id);
    } else if (path === "graphml/graph") {
      if (++this.#graphCount > 1) throw multipleGraphsError();
      this.isDirected = parseDirectedFlag(attributes.edgedefault);
    } else if (path === "graphml/graph/node") this.addNode({ id: attributes.id }, offset);
    else if (path === "graphml/graph/edge") this.addEdge(attributes, offset);
    else if (path === "graphml/graph/node/data" && isLabel) this.label = { depth, text: "" };
    else if (STRUCTURAL_ELEMENT.test(element) && !/\/(data|default)\b/.test(path)) {
      const advice = "put all nodes and edges directly in one <graph>";
      throw new InputError(`<${element}> in <${this.#openElements.at(-2)}> is not read; ${advice}`);
    }
  }

  closeElement(): void {
    if (this.label?.depth === this.#openElements.length) {
      this.nodes.at(-1)!.label ||= normalize(this.label.text.trim());
      this.label = undefined;
    }
    this.#openElements.pop();
  }
}

export function parseGraphml(file: GraphFile): ParsedGraph {
  const document = new GraphmlDocument();
  const xml = parser(true);
  xml.ondoctype = (doctype) => defineEntities(doctype, xml.ENTITIES);
  xml.onopentag = (tag) => document.openElement(tag.name, tag.attributes, xml.position);
  xml.ontext = xml.oncdata = (text) => {
    if (document.label) document.label.text += text;
  };
  xml.onclosetag = () => document.closeElement();
  xml.onerror = ({ message }) => {
    throw new InputError(`this is not well-formed XML: ${message.split("\n")[0].toLowerCase()}`);
  };
  file.atOffset(() => xml.position, () => xml.write(file.source.text).close());
  return document.build(file);
}
