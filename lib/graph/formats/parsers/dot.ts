// Parses Graphviz's DOT language by recursive descent, adding each edge as soon as it is read.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { checkLimit, MAX_EDGES } from "../../../base/limits.ts";
import { LINE_ENDING } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeEntities } from "../names.ts";
import { multipleGraphsError, type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";

const SPACE_OR_COMMENT =
  /[\s\u0085]+|(?:\/\/|#|```)[^\r\n\u0085\u2028\u2029]*|\/\*[^]*?(?:\*\/|$)/y;
const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"?|-[->]|-?[\w.\xa1-\u2027\u202a-\uffff]+|[^]/y;
const ID_START = /^(["<]|-?[\w.\x80-\uffff])/;
/** A node's id is quoted, HTML, a word that does not start with a digit, or a number. */
const NODE_ID = /^(?:["<]|[a-z_\x80-\uffff][\w\x80-\uffff]*$|-?(?:\.\d+|\d+(?:\.\d*)?)$)/i;
const KEYWORD = /^(?:strict|graph|digraph|subgraph|node|edge)$/i;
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
    if (!this.accept(word)) throw this.unexpectedTokenError();
  }

  /** Reads an identifier and returns it without quotes. Quoted strings may be joined by `+`. */
  takeId(): string {
    if (!ID_START.test(this.next)) throw this.unexpectedTokenError();
    if (this.next[0] === "<") return this.take().slice(1, -1);
    if (this.next[0] !== '"') return this.take();
    let id = "";
    do {
      if (this.next[0] !== '"') throw this.unexpectedTokenError();
      id += this.take().slice(1, -1);
    } while (this.accept("+"));
    // DOT has two escapes: `\"` is a quote, and a backslash before a line break joins the lines.
    const escapes: Record<string, string> = { '\\"': '"', "\\\n": "" };
    return id.replace(LINE_ENDINGS, "\n").replace(/\\[^]/g, (pair) => escapes[pair] ?? pair);
  }

  unexpectedTokenError(): InputError {
    const cause = this.next ? `${quote(this.next)} is out of place` : "it ends too early";
    return new InputError(`cannot read this DOT: ${cause}`);
  }

  /** Returns the HTML string at the current position, up to the `>` that matches its `<`. */
  #readHtml(): string {
    let end = this.offset;
    let depth = 0;
    do {
      if (this.text[end] === "<") depth++;
      else if (this.text[end] === ">") depth--;
      end++;
    } while (depth > 0 && end < this.text.length);
    return this.text.slice(this.offset, end);
  }
}

/** A graph or subgraph. A subgraph that is opened again in the same parent keeps its nodes. */
class DotScope {
  readonly nodes = new Set<string>();
  readonly subgraphs = new Map<string, DotScope>();

  constructor(readonly depth: number) {
    if (depth > MAX_DEPTH) throw new InputError("subgraphs are nested too deeply");
  }
}

/** Parses the body of a graph. */
class DotParser {
  readonly labels: (string | undefined)[] = [];

  constructor(readonly tokens: DotTokenizer, readonly builder: ParsedGraphBuilder) {}

  parseBlock(scope: DotScope): void {
    this.tokens.expect("{");
    while (!this.tokens.accept("}")) {
      if (!this.tokens.accept(";")) this.#parseStatement(scope);
    }
  }

  #parseStatement(scope: DotScope): void {
    const { tokens, builder } = this;
    if (tokens.accept("graph") || tokens.accept("node") || tokens.accept("edge")) {
      this.#parseAttributes();
      return;
    }
    const isSubgraph = this.#isAtSubgraph();
    const operands = [this.#parseOperand(scope)];
    if (!isSubgraph && tokens.accept("=")) {
      tokens.takeId();
      return;
    }
    while (tokens.accept(builder.isDirected ? "->" : "--")) {
      operands.push(this.#parseOperand(scope));
    }
    const attributes = this.#parseAttributes();
    const groups = operands.map((ids) => ids.map((id) => this.#addNode(id, scope)));
    if (groups.length > 1) this.#addEdges(groups, attributes);
    else if (!isSubgraph) {
      const label = decodeLabel(attributes.get("label"));
      for (const vertex of groups[0]) this.labels[vertex] = label ?? this.labels[vertex];
    }
  }

  #isAtSubgraph(): boolean {
    return /^(\{|subgraph)$/i.test(this.tokens.next);
  }

  /** Parses a subgraph or a list of nodes such as `a, b:port`, and returns the ids of its nodes. */
  #parseOperand(scope: DotScope): string[] {
    const { tokens } = this;
    if (this.#isAtSubgraph()) {
      const name = tokens.accept("subgraph") && tokens.next !== "{" ? tokens.takeId() : "";
      const subgraph = scope.subgraphs.get(name) ?? new DotScope(scope.depth + 1);
      if (name) scope.subgraphs.set(name, subgraph);
      this.parseBlock(subgraph);
      return [...subgraph.nodes];
    }
    const ids: string[] = [];
    do {
      if (!NODE_ID.test(tokens.next) || KEYWORD.test(tokens.next)) {
        throw tokens.unexpectedTokenError();
      }
      ids.push(tokens.takeId());
      while (tokens.accept(":")) tokens.takeId();
    } while (tokens.accept(","));
    return ids;
  }

  /** Parses any number of `[key=value, ...]` lists. HTML values are dropped. */
  #parseAttributes(): Map<string, string> {
    const { tokens } = this;
    const attributes = new Map<string, string>();
    while (tokens.accept("[")) {
      while (!tokens.accept("]")) {
        const key = tokens.takeId();
        const hasValue = tokens.accept("=");
        if (hasValue && tokens.next[0] === "<") tokens.take();
        else attributes.set(key, hasValue ? tokens.takeId() : "true");
        if (!tokens.accept(",")) tokens.accept(";");
      }
    }
    return attributes;
  }

  #addNode(id: string, scope: DotScope): number {
    if (id === "") throw new InputError("a vertex has no name");
    if (scope.depth > 0) scope.nodes.add(id);
    return this.builder.vertex(id);
  }

  /** Joins each vertex of a group to each vertex of the next, as in `a -- {b c} -- d`. */
  #addEdges(groups: readonly number[][], attributes: Map<string, string>): void {
    const { builder } = this;
    const label = attributes.get("label") ?? "";
    const toll = /^\d{1,9}$/.test(label) ? Number(label) : 1;
    for (let i = 1; i < groups.length; i++) {
      checkLimit(groups[i - 1].length * groups[i].length, MAX_EDGES, "edges");
      for (const from of groups[i - 1]) {
        for (const to of groups[i]) builder.connect(from, to, undefined, toll);
      }
    }
    const direction = attributes.get("dir");
    if (direction && direction !== (builder.isDirected ? "forward" : "none")) {
      const reason = `ignored ${quote(`dir=${direction}`)}, which only changes a drawing`;
      builder.warn(reason, undefined, "dir");
    }
  }
}

/** Returns a label as Graphviz draws it, or undefined if it has escapes such as `\N` or `\n`. */
function decodeLabel(label: string | undefined): string | undefined {
  if (label === undefined || /\\[A-Zlnr]/.test(label.replaceAll("\\\\", ""))) return undefined;
  return decodeEntities(label.replaceAll("\\\\", "\\"));
}

function parseGraph(tokens: DotTokenizer): ParsedGraph {
  tokens.accept("strict");
  const isDirected = tokens.accept("digraph");
  if (!isDirected) tokens.expect("graph");
  if (tokens.next !== "{") tokens.takeId();
  const parser = new DotParser(tokens, new ParsedGraphBuilder(isDirected));
  parser.parseBlock(new DotScope(0));
  tokens.accept(";");
  if (/^(strict|graph|digraph)$/i.test(tokens.next)) throw multipleGraphsError();
  if (tokens.next !== "") throw new InputError("text follows the end of the graph");
  return parser.builder.finishWithLabels(parser.labels);
}

export function parseDot(file: GraphFile): ParsedGraph {
  const tokens = new DotTokenizer(file.source.text);
  return file.atOffset(() => tokens.offset, () => parseGraph(tokens));
}
