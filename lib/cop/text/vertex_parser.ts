import { InputError } from "../../base/errors.ts";
import { splitFields } from "../../base/fields.ts";
import { didYouMean } from "../../base/suggest.ts";
import { quote } from "../../base/format.ts";
import { Abbreviations } from "../../graph/drawing/abbreviations.ts";
import type { Graph } from "../../graph/graph.ts";
import { CommandError } from "../../play/presenter.ts";

/** A line with more words than this is not searched for unquoted names of several words. */
const MAX_WORDS = 64;
const QUOTING_ADVICE = 'Put each name in double quotes, as in: "a,b" "c"';

/** Splits a typed line into names. A name with a space or a comma must be in double quotes. */
export function splitTypedNames(line: string): string[] {
  try {
    return splitFields(line);
  } catch (error) {
    throw error instanceof InputError ? new CommandError(`Not understood: ${error.reason}`) : error;
  }
}

/** Returns the strings in a JSON array of strings, or undefined if the line is anything else. */
function parseJsonNames(line: string): string[] | undefined {
  if (!/^\[\s*"/.test(line)) return undefined;
  try {
    const items: unknown[] = JSON.parse(line);
    return items.every((item) => typeof item === "string") ? items : undefined;
  } catch {
    return undefined;
  }
}

/** Converts what a player types into vertices. */
export class VertexParser {
  readonly #abbreviations: Abbreviations;
  /** Maps each lower-case name to its vertex, or to -1 if several vertices share it. */
  #byLowerCase?: Map<string, number>;

  constructor(private readonly graph: Graph) {
    this.#abbreviations = new Abbreviations(graph);
  }

  /** Returns the vertex with that name or abbreviation, or the only match in any case, or -1. */
  find(word: string): number {
    const vertex = this.#abbreviations.vertexOf(word);
    if (vertex >= 0 || word.toLowerCase() === word.toUpperCase()) return vertex;
    if (!this.#byLowerCase) {
      this.#byLowerCase = new Map();
      for (const [v, name] of this.graph.names().entries()) {
        const key = name.toLowerCase();
        if (key === name.toUpperCase()) continue;
        this.#byLowerCase.set(key, this.#byLowerCase.has(key) ? -1 : v);
      }
    }
    return this.#byLowerCase.get(word.toLowerCase()) ?? -1;
  }

  /**
   * Returns the vertices on a line. It prefers an interpretation with `count` vertices, but may
   * return more or fewer. For an unknown word, it suggests a similar name or one of `commands`.
   */
  parse(line: string, count: number, commands: readonly string[] = []): number[] {
    const fromJson = parseJsonNames(line)?.map((name) => this.graph.indexOf(name));
    if (fromJson && !fromJson.includes(-1)) return fromJson;
    const wholeLine = this.find(line);
    if (count === 1 && wholeLine >= 0) return [this.#findQuoted(line) ?? wholeLine];

    const names = splitTypedNames(line);
    const vertices = names.map((name) => this.find(name));
    const areAllKnown = !vertices.includes(-1);
    if (areAllKnown && names.length === count) return vertices;
    const groupings = this.#groupWords(line, count);
    if (groupings.length === 1) return groupings[0];
    if (groupings.length > 1) {
      throw new CommandError("Those names can be read two ways.", QUOTING_ADVICE);
    }
    if (areAllKnown) return vertices;
    if (wholeLine >= 0) return [wholeLine];
    const unknown = count === 1 && names.length > 1 ? line : names[vertices.indexOf(-1)];
    const advice = didYouMean(unknown, [...commands, ...this.graph.names()]) ||
      '; "help" lists the commands.';
    throw new CommandError(`No vertex is named ${quote(unknown)}${advice}`);
  }

  /** Returns the vertex if the line is one name in double quotes, and otherwise undefined. */
  #findQuoted(line: string): number | undefined {
    if (!line.startsWith('"')) return undefined;
    try {
      const [vertex, ...others] = splitFields(line).map((name) => this.find(name));
      return vertex >= 0 && others.length === 0 ? vertex : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  }

  /** Returns up to two ways to group the line's words into `count` names of vertices. */
  #groupWords(line: string, count: number): number[][] {
    const words = [...line.matchAll(/[^\s,;]+/g)];
    if (words.length > MAX_WORDS || words.length <= count) return [];
    const findSpan = (first: number, last: number): number =>
      this.find(line.slice(words[first].index, words[last].index! + words[last][0].length));
    // After round r, `groupings[i]` has the ways to group the first i words into r names.
    let groupings: number[][][] = [[[]]];
    for (let round = 1; round <= count; round++) {
      const next: number[][][] = Array.from({ length: words.length + 1 }, () => []);
      groupings.forEach((prefixes, first) => {
        for (let last = first; last < words.length && prefixes.length > 0; last++) {
          const vertex = findSpan(first, last);
          if (vertex >= 0) next[last + 1].push(...prefixes.map((prefix) => [...prefix, vertex]));
        }
      });
      groupings = next.map((found) => found.slice(0, 2));
    }
    return groupings[words.length];
  }
}
