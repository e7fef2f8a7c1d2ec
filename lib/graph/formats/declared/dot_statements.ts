// Prepares DOT for its parser, which keeps a whole syntax tree in memory, recurses along a chain of
// edges, and lacks node lists, subgraphs as ends of edges and joined strings.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { severalGraphsError } from "../draft.ts";
import { LINE_ENDING } from "../plain/cells.ts";

/** A statement in a form that the parser takes, and where in the file it came from. */
export interface Statement {
  readonly text: string;
  readonly offset: number;
}

const GAP = /[\s\u0085]+|(?:\/\/|#|```)[^\r\n\u0085\u2028\u2029]*|\/\*[^]*?(?:\*\/|$)/y;
const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"?|-[->]|-?[\w.\xa1-\u2027\u202a-\uffff]+|[^]/y;
const ID = /^(["<]|-?[\w.\x80-\uffff])/;
const MOST_DEPTH = 100;
const LONGEST_CHAIN = 100;

/** The end of the HTML string that opens at `start`. */
function htmlEnd(text: string, start: number): number {
  let at = start;
  for (let depth = 0; at < text.length; at++) {
    if (text[at] === "<") depth++;
    else if (text[at] === ">" && --depth === 0) break;
  }
  return at + 1;
}

/** The ends of an edge statement, in runs that are short and have no empty subgraph. */
function* chainsOf(operands: readonly string[][]): Generator<string[]> {
  let chain: string[] = [];
  for (const nodes of [...operands, []]) {
    const isBreak = nodes.length === 0;
    if (isBreak || chain.length > LONGEST_CHAIN) {
      if (chain.length > 1) yield chain;
      chain = isBreak ? [] : chain.slice(-1);
    }
    if (!isBreak) chain.push(nodes.length === 1 ? nodes[0] : `{${nodes.join(" ")}}`);
  }
}

/** `found` is empty at the end of the file. */
export function dotError(found: string): InputError {
  const cause = found ? `${quote(found)} is out of place` : "it ends too early";
  return new InputError(`cannot read this DOT: ${cause}`);
}

class Tokens {
  /** The token that comes next, or "" at the end. */
  next = "";
  offset = 0;

  constructor(readonly text: string) {
    this.take();
  }

  take(): string {
    const { text, next: taken } = this;
    let at = this.offset + taken.length;
    for (GAP.lastIndex = at; GAP.test(text);) at = GAP.lastIndex;
    this.offset = TOKEN.lastIndex = at;
    this.next = text[at] === "<" ? text.slice(at, htmlEnd(text, at)) : TOKEN.exec(text)?.[0] ?? "";
    return taken;
  }

  /** Takes the next token if it is `word`, in any case. */
  skip(word: string): boolean {
    const isNext = this.next.toLowerCase() === word;
    if (isNext) this.take();
    return isNext;
  }

  expect(word: string): void {
    if (!this.skip(word)) throw dotError(this.next);
  }

  /** An identifier, with the strings that `+` joins to it. */
  id(): string {
    if (!ID.test(this.next)) throw dotError(this.next);
    const parts = [this.take()];
    if (parts[0][0] !== '"') return parts[0];
    while (this.skip("+")) {
      if (this.next[0] !== '"') throw dotError(this.next);
      parts.push(this.take());
    }
    const content = parts.map((part) => part.slice(1, -1)).join("");
    return `"${content.replace(LINE_ENDING, "\n")}"`;
  }
}

/** Turns the file's one graph into statements that stand alone, with no subgraphs. */
export class DotStatements {
  isDirected = false;
  readonly #tokens: Tokens;
  /** A subgraph that is opened again keeps its nodes. */
  readonly #subgraphs = new Map<string, Set<string>>();

  constructor(text: string, readonly emit: (statement: Statement) => void) {
    this.#tokens = new Tokens(text);
  }

  get offset(): number {
    return this.#tokens.offset;
  }

  run(): void {
    const tokens = this.#tokens;
    tokens.skip("strict");
    this.isDirected = tokens.skip("digraph");
    if (!this.isDirected) tokens.expect("graph");
    if (tokens.next !== "{") tokens.id();
    this.#block(0);
    tokens.skip(";");
    if (/^(strict|graph|digraph)$/i.test(tokens.next)) throw severalGraphsError();
    if (tokens.next !== "") throw new InputError("text follows the end of the graph");
  }

  /** Reads `{ ... }`, and adds the nodes that it names to `members`. */
  #block(depth: number, members?: Set<string>): void {
    if (depth > MOST_DEPTH) throw new InputError("subgraphs are nested too deeply");
    this.#tokens.expect("{");
    while (!this.#tokens.skip("}")) {
      if (this.#tokens.skip(";")) continue;
      for (const nodes of this.#statement(depth)) {
        if (members) nodes.forEach((node) => members.add(node));
      }
    }
  }

  /** Returns the nodes of each operand. */
  #statement(depth: number): string[][] {
    const { offset } = this;
    const tokens = this.#tokens;
    if (["graph", "node", "edge"].some((keyword) => tokens.skip(keyword))) {
      this.#attributes();
      return [];
    }
    const isSubgraph = this.#opensSubgraph();
    const operands = [this.#operand(depth)];
    if (!isSubgraph && tokens.skip("=")) {
      tokens.id();
      return [];
    }
    const link = this.isDirected ? "->" : "--";
    while (tokens.skip(link)) operands.push(this.#operand(depth));
    const attributes = this.#attributes();
    const emit = (text: string): void => this.emit({ text, offset });
    if (operands.length > 1) {
      for (const chain of chainsOf(operands)) emit(chain.join(` ${link} `) + attributes);
      // The nodes beside an empty subgraph have no edge, but they exist.
      if (operands.some((nodes) => nodes.length === 0)) operands.flat().forEach(emit);
    } else if (!isSubgraph) operands[0].forEach((node) => emit(node + attributes));
    return operands;
  }

  #opensSubgraph(): boolean {
    return /^(\{|subgraph)$/i.test(this.#tokens.next);
  }

  /** The nodes of a subgraph, or of a list such as `a, b:port`. */
  #operand(depth: number): string[] {
    const tokens = this.#tokens;
    if (this.#opensSubgraph()) {
      const name = tokens.skip("subgraph") && tokens.next !== "{" ? tokens.id() : "";
      const members = this.#subgraphs.get(name) ?? new Set<string>();
      if (name) this.#subgraphs.set(name, members);
      this.#block(depth + 1, members);
      return [...members];
    }
    const nodes: string[] = [];
    do {
      nodes.push(tokens.id());
      while (tokens.skip(":")) tokens.id();
    } while (tokens.skip(","));
    return nodes;
  }

  /** All the lists of attributes that come next, as one. */
  #attributes(): string {
    const tokens = this.#tokens;
    const pairs: string[] = [];
    while (tokens.skip("[")) {
      while (!tokens.skip("]")) {
        const key = tokens.id();
        const value = tokens.skip("=") ? tokens.id() : "true";
        // The parser fails on some HTML, and none is a name.
        if (value[0] !== "<") pairs.push(`${key}=${value}`);
        if (!tokens.skip(",")) tokens.skip(";");
      }
    }
    return pairs.length > 0 ? ` [${pairs.join(",")}]` : "";
  }
}
