// Parses Graphviz's DOT language by recursive descent. Edges point the way that they are drawn.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { checkLimit, MAX_EDGES } from "../../../base/limits.ts";
import { LINE_ENDING } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeEntities } from "../names.ts";
import { multipleGraphsError, type ParsedGraph } from "../parsed_graph.ts";
import { type Fields, GraphElements } from "./elements.ts";

const SPACE_OR_COMMENT =
  /[\s\u0085]+|(?:\/\/|#|```)[^\r\n\u0085\u2028\u2029]*|\/\*[^]*?(?:\*\/|$)/y;
const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"?|-[->]|-?[\w.\xa1-\u2027\u202a-\uffff]+|[^]/y;
const ID_START = /^(["<]|-?[\w.\x80-\uffff])/;
/** A node's id is quoted, HTML, a word that does not start with a digit, or a number. */
const NODE_ID = /^(?:["<]|[a-z_\x80-\uffff][\w\x80-\uffff]*$|-?(?:\.\d+|\d+(?:\.\d*)?)$)/i;
const KEYWORD = /^(?:strict|graph|digraph|subgraph|node|edge)$/i;
const SUBGRAPH_START = /^(?:\{|subgraph)$/i;
const LINE_ENDINGS = new RegExp(LINE_ENDING, "g");
const MAX_DEPTH = 100;

class DotTokenizer {
  /** The next token, or "" at the end of the text. */
  next = "";
  /** The position of `next` in the text. */
  offset = 0;

  constructor(readonly text: string) {
    this.take();
  }

  /** Returns the next token and moves past it. */
  take(): string {
    const { text, next: token } = this;
    this.offset += token.length;
    SPACE_OR_COMMENT.lastIndex = this.offset;
    while (SPACE_OR_COMMENT.test(text)) this.offset = SPACE_OR_COMMENT.lastIndex;
    TOKEN.lastIndex = this.offset;
    this.next = text[this.offset] === "<" ? this.#readHtml() : TOKEN.exec(text)?.[0] ?? "";
    return token;
  }

  /** Moves past the next token if it is `word` in any letter case, and returns whether it did. */
  accept(word: string): boolean {
    const isNext = this.next.length === word.length && this.next.toLowerCase() === word;
    if (isNext) this.take();
    return isNext;
  }

  expect(word: string): void {
    if (!this.accept(word)) throw this.syntaxError();
  }

  /** Reads an identifier and returns it without quotes. Quoted strings may be joined by `+`. */
  takeId(): string {
    if (!ID_START.test(this.next)) throw this.syntaxError();
    if (this.next[0] === "<") return this.take().slice(1, -1);
    if (this.next[0] !== '"') return this.take();
    let id = "";
    do {
      if (this.next[0] !== '"') throw this.syntaxError();
      id += this.take().slice(1, -1);
    } while (this.accept("+"));
    // DOT has two escapes: `\"` is a quote, and a backslash before a line break joins the lines.
    const escapes: Record<string, string> = { '\\"': '"', "\\\n": "" };
    return id.replace(LINE_ENDINGS, "\n").replace(/\\[^]/g, (pair) => escapes[pair] ?? pair);
  }

  syntaxError(): InputError {
    const cause = this.next ? `${quote(this.next)} is out of place` : "it ends too early";
    return new InputError(`cannot read this DOT: ${cause}`);
  }

  /** Returns the HTML string at the current position, up to the `>` that matches its `<`. */
  #readHtml(): string {
    let end = this.offset + 1;
    for (let depth = 1; depth > 0 && end < this.text.length; end++) {
      if (this.text[end] === "<") depth++;
      else if (this.text[end] === ">") depth--;
    }
    return this.text.slice(this.offset, end);
  }
}

/** A graph or subgraph. A subgraph that is opened again in the same parent keeps its content. */
class DotScope {
  readonly nodes = new Set<string>();
  readonly subgraphs = new Map<string, DotScope>();
  /** The defaults of the parent are inherited through the prototype of this object. */
  readonly edgeDefaults: Fields;

  constructor(readonly depth: number, parent?: DotScope) {
    if (depth > MAX_DEPTH) throw new InputError("subgraphs are nested too deeply");
    this.edgeDefaults = Object.create(parent?.edgeDefaults ?? null);
  }
}

/** Parses the body of a graph. */
class DotParser {
  /** The label of each node, by its id. */
  readonly labels = new Map<string, string | undefined>();

  constructor(readonly tokens: DotTokenizer, readonly graph: GraphElements) {}

  parseBlock(scope: DotScope): void {
    const { tokens } = this;
    tokens.expect("{");
    while (!tokens.accept("}")) {
      if (tokens.accept("edge")) this.#parseAttributes(scope.edgeDefaults);
      else if (tokens.accept("graph") || tokens.accept("node")) this.#parseAttributes({});
      else if (!tokens.accept(";")) this.#parseStatement(scope);
    }
  }

  #parseStatement(scope: DotScope): void {
    const { tokens, graph } = this;
    const isSubgraph = SUBGRAPH_START.test(tokens.next);
    const operands = [this.#parseOperand(scope)];
    if (!isSubgraph && tokens.accept("=")) {
      tokens.takeId();
      return;
    }
    while (tokens.accept(graph.isDirected ? "->" : "--")) operands.push(this.#parseOperand(scope));
    const isEdge = operands.length > 1;
    const attributes = this.#parseAttributes(isEdge ? Object.create(scope.edgeDefaults) : {});
    for (const ids of operands) for (const id of ids) this.#addNode(id, scope);
    if (isEdge) this.#addEdges(operands, attributes);
    else if (!isSubgraph && attributes.label !== undefined) {
      for (const id of operands[0]) this.labels.set(id, attributes.label);
    }
  }

  /** Parses a subgraph or a list of nodes such as `a, b:port`, and returns the ids of its nodes. */
  #parseOperand(scope: DotScope): string[] {
    const { tokens } = this;
    if (SUBGRAPH_START.test(tokens.next)) {
      const name = tokens.accept("subgraph") && tokens.next !== "{" ? tokens.takeId() : "";
      const subgraph = scope.subgraphs.get(name) ?? new DotScope(scope.depth + 1, scope);
      if (name) scope.subgraphs.set(name, subgraph);
      this.parseBlock(subgraph);
      return [...subgraph.nodes];
    }
    const ids: string[] = [];
    do {
      if (!NODE_ID.test(tokens.next) || KEYWORD.test(tokens.next)) throw tokens.syntaxError();
      ids.push(tokens.takeId());
      while (tokens.accept(":")) tokens.takeId();
    } while (tokens.accept(","));
    return ids;
  }

  /** Parses any number of `[key=value, ...]` lists into `attributes`. HTML values become empty. */
  #parseAttributes(attributes: Fields): Fields {
    const { tokens } = this;
    while (tokens.accept("[")) {
      while (!tokens.accept("]")) {
        const key = tokens.takeId();
        const hasValue = tokens.accept("=");
        const isHtml = tokens.next[0] === "<";
        const value = hasValue ? tokens.takeId() : "true";
        attributes[key] = isHtml ? "" : value;
        if (!tokens.accept(",")) tokens.accept(";");
      }
    }
    return attributes;
  }

  #addNode(id: string, scope: DotScope): void {
    if (id === "") throw new InputError("a vertex has no name");
    if (scope.depth > 0) scope.nodes.add(id);
    if (!this.labels.has(id)) this.labels.set(id, undefined);
  }

  /** Joins each vertex of a group to each vertex of the next, as in `a -- {b c} -- d`. */
  #addEdges(groups: string[][], { label = "", dir = "", arrowhead, arrowtail }: Fields): void {
    const { edges } = this.graph;
    const toll = /^\d{1,9}$/.test(label) ? Number(label) : 1;
    const defaultDirection = this.graph.isDirected ? "forward" : "none";
    const direction = /^(forward|back|both|none)$/.test(dir) ? dir : defaultDirection;
    const hasHead = /forward|both/.test(direction) && arrowhead !== "none";
    const hasTail = /back|both/.test(direction) && arrowtail !== "none";
    const isDirected = hasHead !== hasTail;
    if (isDirected && hasTail) groups.reverse();
    for (let i = 1; i < groups.length; i++) {
      checkLimit(edges.length + groups[i - 1].length * groups[i].length, MAX_EDGES, "edges");
      for (const from of groups[i - 1]) {
        for (const to of groups[i]) edges.push({ ends: [from, to], toll, isDirected });
      }
    }
  }
}

/** Returns a label as Graphviz draws it, or undefined if it has escapes such as `\N` or `\n`. */
function decodeLabel(label: string | undefined): string | undefined {
  if (label === undefined || /\\[A-Zlnr]/.test(label.replaceAll("\\\\", ""))) return undefined;
  return decodeEntities(label.replaceAll("\\\\", "\\"));
}

export function parseDot(file: GraphFile): ParsedGraph {
  const tokens = new DotTokenizer(file.source.text);
  const graph = new GraphElements();
  const parser = new DotParser(tokens, graph);
  file.atOffset(() => tokens.offset, () => {
    tokens.accept("strict");
    graph.isDirected = tokens.accept("digraph");
    if (!graph.isDirected) tokens.expect("graph");
    if (tokens.next !== "{") tokens.takeId();
    parser.parseBlock(new DotScope(0));
    tokens.accept(";");
    if (/^(strict|graph|digraph)$/i.test(tokens.next)) throw multipleGraphsError();
    if (tokens.next !== "") throw new InputError("text follows the end of the graph");
  });
  graph.nodes = [...parser.labels].map(([id, label]) => ({ id, label: decodeLabel(label) }));
  return graph.build(file);
}
