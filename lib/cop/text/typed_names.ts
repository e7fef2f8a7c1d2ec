// From what is typed to vertices.
import { InputError } from "../../base/errors.ts";
import { splitFields } from "../../base/fields.ts";
import { didYouMean } from "../../base/suggest.ts";
import { quote } from "../../base/format.ts";
import { Tags } from "../../graph/drawing/tags.ts";
import type { Graph } from "../../graph/graph.ts";
import { Refusal } from "../../play/presenter.ts";

/** A longer line is split only at every separator. */
const MOST_WORDS_JOINED = 64;
const QUOTING_ADVICE = 'Put each name in double quotes, as in: "a,b" "c"';

/** The names on a typed line. One that holds a space or a comma goes in double quotes. */
export function typedNames(line: string): string[] {
  try {
    return splitFields(line);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Refusal(`Not understood: ${error.reason}`);
  }
}

/** The strings of a line that is a JSON list of them. */
function jsonNames(line: string): string[] | undefined {
  if (!/^\[\s*"/.test(line)) return undefined;
  try {
    const items: unknown[] = JSON.parse(line);
    return items.every((item) => typeof item === "string") ? items as string[] : undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return undefined;
  }
}

export class VertexReader {
  readonly #graph: Graph;
  readonly #tags: Tags;
  /** By name in lower case; -1 where several vertices share one. */
  #anyCase?: Map<string, number>;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#tags = new Tags(graph);
  }

  /** The vertex with that name or tag, else the only one that differs in letter case, else -1. */
  find(word: string): number {
    const vertex = this.#tags.vertexOf(word);
    if (vertex >= 0 || word.toLowerCase() === word.toUpperCase()) return vertex;
    if (!this.#anyCase) {
      const anyCase = this.#anyCase = new Map();
      this.#graph.names().forEach((name, v) => {
        const lower = name.toLowerCase();
        if (lower !== name.toUpperCase()) anyCase.set(lower, anyCase.has(lower) ? -1 : v);
      });
    }
    return this.#anyCase.get(word.toLowerCase()) ?? -1;
  }

  /**
   * The vertices on a line that should name `count` of them, though it may name more or fewer.
   * A word that names none may be a slip for one of `commands`.
   */
  read(line: string, count: number, commands: readonly string[] = []): number[] {
    const listed = jsonNames(line)?.map((name) => this.#graph.indexOf(name));
    if (listed && !listed.includes(-1)) return listed;
    const isWhole = count === 1 && this.find(line) >= 0;
    if (isWhole && !line.startsWith('"')) return [this.find(line)];

    const names = this.#fields(line, isWhole);
    const vertices = names.map((name) => this.find(name));
    const areKnown = !vertices.includes(-1);
    if (areKnown && names.length === count) return vertices;
    if (isWhole) return [this.find(line)];
    const readings = this.#joinedReadings(line, count);
    if (readings.length === 1) return readings[0];
    if (readings.length > 1) throw new Refusal("Those names can be read two ways.", QUOTING_ADVICE);
    if (areKnown) return vertices;
    if (this.find(line) >= 0) return [this.find(line)];
    const unknown = count === 1 && names.length > 1 ? line : names[vertices.indexOf(-1)];
    const hint = didYouMean(unknown, [...commands, ...this.#graph.names()]);
    throw new Refusal(
      `No vertex is named ${quote(unknown)}${hint || '; "help" lists the commands.'}`,
    );
  }

  /** A line that is one name needs no balanced quotes. */
  #fields(line: string, isWhole: boolean): string[] {
    try {
      return typedNames(line);
    } catch (error) {
      if (isWhole && error instanceof Refusal) return [line];
      throw error;
    }
  }

  /** Up to two ways to cut a line into `count` names, where a name may hold separators. */
  #joinedReadings(line: string, count: number): number[][] {
    const words = [...line.matchAll(/[^\s,;]+/g)];
    if (words.length > MOST_WORDS_JOINED || words.length <= count) return [];
    const span = (first: number, last: number): number =>
      this.find(line.slice(words[first].index, words[last].index! + words[last][0].length));
    // After each round, `readings[i]` cuts the first `i` words into one name more.
    let readings: number[][][] = [[[]]];
    for (let round = 0; round < count; round++) {
      const longer: number[][][] = Array.from({ length: words.length + 1 }, () => []);
      readings.forEach((starts, first) => {
        for (let last = first; last < words.length && starts.length > 0; last++) {
          const vertex = span(first, last);
          if (vertex >= 0) longer[last + 1].push(...starts.map((start) => [...start, vertex]));
        }
      });
      readings = longer.map((found) => found.slice(0, 2));
    }
    return readings[words.length];
  }
}
