import { InputError } from "../../base/errors.ts";
import { quoteIfNeeded, splitFields } from "../../base/fields.ts";
import { didYouMean } from "../../base/suggest.ts";
import { escapeControls, quote } from "../../base/format.ts";
import { foldForMatching } from "../../base/normalize.ts";
import { Abbreviations } from "../../graph/drawing/abbreviations.ts";
import type { Graph } from "../../graph/graph.ts";
import { CommandError } from "../../play/presenter.ts";
import { STAY } from "./assign_cops.ts";

/** These words mean that a piece stays, unless a vertex has that name. */
export const STAY_WORDS = ["stay", "pass", "wait"];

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

/** Maps the key of each name to its index, or to -1 if several names have that key. */
function indexByKey(
  names: readonly string[],
  keyOf: (name: string) => string,
): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const [i, name] of names.entries()) {
    if (!hasCase(name)) continue;
    const key = keyOf(name);
    indexes.set(key, indexes.has(key) ? -1 : i);
  }
  return indexes;
}

function hasCase(word: string): boolean {
  return word.toLowerCase() !== word.toUpperCase();
}

/** Converts what a player types into vertices. */
export class VertexParser {
  readonly #abbreviations: Abbreviations;
  #byLowerCase?: Map<string, number>;
  #byFoldedName?: Map<string, number>;

  constructor(private readonly graph: Graph) {
    this.#abbreviations = new Abbreviations(graph);
  }

  /** Returns the vertex with that name or abbreviation, or the only match in any case, or -1. */
  find(word: string): number {
    const vertex = this.#abbreviations.vertexOf(word);
    if (vertex >= 0 || !hasCase(word)) return vertex;
    // Lower case is tried first, because it keeps apart names such as "Maße" and "Masse".
    this.#byLowerCase ??= indexByKey(this.graph.names(), (name) => name.toLowerCase());
    const match = this.#byLowerCase.get(word.toLowerCase());
    if (match !== undefined) return match;
    this.#byFoldedName ??= indexByKey(this.graph.names(), foldForMatching);
    const key = foldForMatching(word);
    return this.#byFoldedName.get(key) ?? this.#findByFoldedAbbreviation(key);
  }

  /** Returns a word that can be typed for the vertex, alone or in a list. */
  format(vertex: number): string {
    const name = this.graph.name(vertex);
    return quoteIfNeeded(escapeControls(name) === name ? name : this.#abbreviations.of(vertex));
  }

  /**
   * Returns the vertices on a line, with `STAY` for each of the `STAY_WORDS`. It prefers an
   * interpretation with `count` vertices, but may return more or fewer. For an unknown word, it
   * suggests a similar name or one of `commands`.
   */
  parse(line: string, count: number, commands: readonly string[] = []): number[] {
    const fromJson = parseJsonNames(line)?.map((name) => this.graph.indexOf(name));
    if (fromJson && !fromJson.includes(-1)) return fromJson;
    const wholeLine = this.find(line);
    if (count === 1 && wholeLine >= 0) return [this.#findQuoted(line) ?? wholeLine];

    const names = splitTypedNames(line);
    const vertices = names.map((name) => this.#findOrStay(name));
    const areAllKnown = !vertices.includes(-1);
    const groupings = areAllKnown && names.length === count
      ? [vertices]
      : this.#groupWords(line, count);
    // A name such as "mountain pass" could also be one cop's vertex and another cop who stays.
    const isAlsoName = wholeLine >= 0 && groupings.at(0)?.includes(STAY);
    if (groupings.length > 1 || isAlsoName) {
      throw new CommandError("Those names can be read two ways.", QUOTING_ADVICE);
    }
    if (groupings.length === 1) return groupings[0];
    if (areAllKnown) return vertices;
    if (wholeLine >= 0) return [wholeLine];
    const unknown = count === 1 && names.length > 1 ? line : names[vertices.indexOf(-1)];
    const advice = didYouMean(unknown, [...commands, ...this.graph.names()]) ||
      '; "help" lists the commands.';
    throw new CommandError(`No vertex is named ${quote(unknown)}${advice}`);
  }

  #findOrStay(word: string): number {
    const vertex = this.find(word);
    return vertex < 0 && STAY_WORDS.includes(word.toLowerCase()) ? STAY : vertex;
  }

  #findByFoldedAbbreviation(key: string): number {
    const matches = this.#abbreviations.abbreviatedVertices()
      .filter((vertex) => foldForMatching(this.#abbreviations.of(vertex)) === key);
    return matches.length === 1 ? matches[0] : -1;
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

  /** Returns up to two ways to read the line as `count` vertices, without `STAY` if possible. */
  #groupWords(line: string, count: number): number[][] {
    const ofNames = this.#groupWith(line, count, (text) => this.find(text));
    if (ofNames.length > 0) return ofNames;
    return this.#groupWith(line, count, (text) => this.#findOrStay(text));
  }

  #groupWith(line: string, count: number, find: (text: string) => number): number[][] {
    const words = [...line.matchAll(/[^\s,;]+/g)];
    if (words.length > MAX_WORDS || words.length <= count) return [];
    const findSpan = (first: number, last: number): number =>
      find(line.slice(words[first].index, words[last].index! + words[last][0].length));
    // After round r, `groupings[i]` has the ways to group the first i words into r names.
    let groupings: number[][][] = [[[]]];
    for (let round = 1; round <= count; round++) {
      const next: number[][][] = Array.from({ length: words.length + 1 }, () => []);
      groupings.forEach((prefixes, first) => {
        for (let last = first; last < words.length && prefixes.length > 0; last++) {
          const vertex = findSpan(first, last);
          if (vertex !== -1) next[last + 1].push(...prefixes.map((prefix) => [...prefix, vertex]));
        }
      });
      groupings = next.map((found) => found.slice(0, 2));
    }
    return groupings[words.length];
  }
}
