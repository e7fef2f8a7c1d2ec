import { foldCase } from "../../base/normalize.ts";
import { cutToWidth, displayWidth } from "../../base/width.ts";
import type { Graph } from "../graph.ts";

/** A graph with more vertices is never drawn whole, so it needs no abbreviations. */
export const MAX_DRAWN_VERTICES = 400;
const MIN_PREFIX_WIDTH = 3;
const MAX_ABBREVIATION_WIDTH = 4;
const NUMBERED_PREFIX_WIDTH = 2;

/** Players type abbreviations at the prompt, so no abbreviation may be one of these commands. */
const RESERVED_WORDS = new Set(
  `auto back drop exit get help hint info list look map move next odds pass path quit redo save show
  stay undo wait yes`.split(/\s+/),
);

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

/**
 * A short word for each vertex, for drawing and for typing. Ignoring case, an abbreviation is never
 * another vertex's name or a prefix of one. The abbreviations depend only on the graph's names.
 */
export class Abbreviations {
  readonly #byVertex = new Map<number, string>();
  /** The keys are case-folded. */
  readonly #vertices = new Map<string, number>();

  constructor(private readonly graph: Graph) {
    if (graph.order > MAX_DRAWN_VERTICES) return;
    const names = graph.names();
    const spellings = names.map((name) => [foldCase(name), foldCase(lettersAndDigits(name))]);
    const isAvailable = (word: string, vertex: number): boolean => {
      if (/^\d*$/.test(word) || this.#vertices.has(word) || RESERVED_WORDS.has(word)) return false;
      const startsWithWord = (spelling: string): boolean => spelling.startsWith(word);
      return !spellings.some((forms, other) => other !== vertex && forms.some(startsWithWord));
    };
    names.forEach((name, vertex) => {
      if (isDrawable(name) && displayWidth(name) <= MAX_ABBREVIATION_WIDTH) return;
      for (const candidate of candidatesFor(name)) {
        if (!isAvailable(foldCase(candidate), vertex)) continue;
        this.#byVertex.set(vertex, candidate);
        this.#vertices.set(foldCase(candidate), vertex);
        return;
      }
    });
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
}
