import { foldCase } from "../../base/normalize.ts";
import { cutToWidth, displayWidth } from "../../base/width.ts";
import type { Graph } from "../graph.ts";

/** A graph with more vertices is never drawn whole, so it needs no abbreviations. */
export const MAX_DRAWN_VERTICES = 400;
const MIN_PREFIX_WIDTH = 3;
const MAX_ABBREVIATION_WIDTH = 4;
const MAX_DISTINCT_WIDTH = 5;
const NUMBERED_PREFIX_WIDTH = 2;

/** Players type abbreviations at the prompt, so no abbreviation may be one of these commands. */
const RESERVED_WORDS = new Set(
  `auto back drop exit get help hint info list look map move next odds pass path quit redo save show
  stay undo wait yes`.split(/\s+/),
);

/** Only the distinct style also avoids these commands, so that short abbreviations stay the same. */
const MORE_RESERVED_WORDS = new Set(["clock", "menu", "onspy", "retry", "rules", "where"]);

/** "distinct" uses one more column where that makes abbreviations easier to tell apart. */
export type AbbreviationStyle = "short" | "distinct";

/** Control, line-drawing and right-to-left characters, and those whose width varies by terminal. */
const UNDRAWABLE_CHARACTER = /[\p{C}\u2500-\u25ff\u0590-\u08ff\ufe0f\p{Emoji_Modifier}]/u;
/** Any white space but single inner spaces, a leading combining mark, or an empty name. */
const AMBIGUOUS_SPACING = /[^\S ]|^[ \p{M}]| $| {2}|^$/u;

/** Returns whether a name can be used unchanged as a label in a drawing. */
export function isDrawable(name: string): boolean {
  return !UNDRAWABLE_CHARACTER.test(name) && !AMBIGUOUS_SPACING.test(name);
}

function lettersAndDigits(name: string): string {
  return [...name.replace(/[^\p{L}\p{N}]/gu, "")].filter(isDrawable).join("");
}

/** Yields abbreviations, best first: prefixes, initials, then a prefix with 1, 2, 3 and so on. */
function* candidatesFor(name: string): Generator<string> {
  const letters = lettersAndDigits(name);
  for (let width = MIN_PREFIX_WIDTH; width <= MAX_ABBREVIATION_WIDTH; width++) {
    const prefix = cutToWidth(letters, width);
    if ([...prefix].length > 1) yield prefix;
  }
  const words = name.match(/\p{L}+|\p{N}+/gu) ?? [];
  const initials = words.map((word) => /^\p{N}/u.test(word) ? word : [...word][0]).join("");
  if (words.length > 1 && displayWidth(initials) <= MAX_ABBREVIATION_WIDTH) {
    yield lettersAndDigits(initials);
  }
  const prefix = cutToWidth(letters.replace(/^\p{N}+/u, ""), NUMBERED_PREFIX_WIDTH) || "n";
  for (let number = 1;; number++) yield `${prefix}${number}`;
}

/** Returns whether one word is a prefix of the other, or they differ in only one letter. */
function areConfusable(a: string, b: string): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  if (longer.startsWith(shorter)) return true;
  let index = 0;
  while (shorter[index] === longer[index]) index++;
  const rest = longer.slice(index + 1);
  return rest === shorter.slice(index) || rest === shorter.slice(index + 1);
}

/** Yields abbreviations, best first: prefixes, then a prefix with the last two letters. */
function* distinctCandidatesFor(name: string): Generator<string> {
  const letters = lettersAndDigits(name);
  for (let width = MIN_PREFIX_WIDTH; width <= MAX_DISTINCT_WIDTH; width++) {
    const prefix = cutToWidth(letters, width);
    if ([...prefix].length > 1) yield prefix;
  }
  const ending = [...letters].slice(-2).join("");
  if (displayWidth(letters) > MAX_DISTINCT_WIDTH) {
    yield cutToWidth(letters, MAX_DISTINCT_WIDTH - displayWidth(ending)) + ending;
  }
}

/**
 * A short word for each vertex, for drawing and for typing. Ignoring case, an abbreviation is never
 * another vertex's name or a prefix of one. The abbreviations depend only on the graph's names.
 */
export class Abbreviations {
  readonly #byVertex = new Map<number, string>();
  /** The keys are case-folded. */
  readonly #vertices = new Map<string, number>();

  /** The case-folded name of each vertex, with and without its punctuation. */
  readonly #spellings: readonly string[][] = [];

  /** With either style, `vertexOf` also accepts the short abbreviations. */
  constructor(private readonly graph: Graph, readonly style: AbbreviationStyle = "short") {
    if (graph.order > MAX_DRAWN_VERTICES) return;
    const names = graph.names();
    this.#spellings = names.map((name) => [foldCase(name), foldCase(lettersAndDigits(name))]);
    names.forEach((name, vertex) => {
      if (isDrawable(name) && displayWidth(name) <= MAX_ABBREVIATION_WIDTH) return;
      this.#assignFirst(vertex, candidatesFor(name), () => true);
    });
    if (style === "distinct") this.#makeDistinct();
  }

  /** Returns the vertex's abbreviation, or its name if that is already short. */
  of(vertex: number): string {
    return this.#byVertex.get(vertex) ?? this.graph.name(vertex);
  }

  /** Returns the vertex with this exact name, or with this abbreviation in any case, or -1. */
  vertexOf(typed: string): number {
    const named = this.graph.indexOf(typed);
    return named >= 0 ? named : this.#vertices.get(foldCase(typed)) ?? -1;
  }

  abbreviatedVertices(): number[] {
    return [...this.#byVertex.keys()];
  }

  /** Replaces each abbreviation with one that is unlike the other labels, if there is one. */
  #makeDistinct(): void {
    const labels = this.graph.names().filter((_, vertex) => !this.#byVertex.has(vertex));
    const isDistinct = (word: string): boolean =>
      !MORE_RESERVED_WORDS.has(word) &&
      !labels.some((label) => areConfusable(word, foldCase(label)));
    for (const vertex of this.abbreviatedVertices()) {
      this.#assignFirst(vertex, distinctCandidatesFor(this.graph.name(vertex)), isDistinct);
      labels.push(this.of(vertex));
    }
  }

  /** Gives the vertex the first candidate that is available and passes the test, if any does. */
  #assignFirst(
    vertex: number,
    candidates: Iterable<string>,
    test: (word: string) => boolean,
  ): void {
    for (const candidate of candidates) {
      const word = foldCase(candidate);
      if (!this.#isAvailable(word, vertex) || !test(word)) continue;
      this.#byVertex.set(vertex, candidate);
      this.#vertices.set(word, vertex);
      return;
    }
  }

  #isAvailable(word: string, vertex: number): boolean {
    const isTaken = (this.#vertices.get(word) ?? vertex) !== vertex;
    if (/^\d*$/.test(word) || isTaken || RESERVED_WORDS.has(word)) return false;
    const startsWithWord = (spelling: string): boolean => spelling.startsWith(word);
    return !this.#spellings.some((forms, other) => other !== vertex && forms.some(startsWithWord));
  }
}
