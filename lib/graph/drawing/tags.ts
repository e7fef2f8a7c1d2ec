import { foldCase } from "../../base/normalize.ts";
import { cutToWidth, displayWidth } from "../../base/width.ts";
import type { Graph } from "../graph.ts";

/** A larger graph is never drawn whole, so it needs no tags. */
export const MOST_TAGGED = 400;
const SHORTEST_PREFIX = 3;
const WIDEST_TAG = 4;
const STEM_WIDTH = 2;

/** A tag is typed where commands are, so it is none of the words that a console may take for one. */
const COMMON_COMMANDS = new Set(
  `auto back drop exit get help hint info list look map move next odds pass path quit redo save show
  stay undo wait yes`.split(/\s+/),
);

/** What could pass for a road or a gap, or has a width or direction that terminals disagree on. */
const UNDRAWABLE =
  /[\p{C}\u2500-\u25ff\ufe0f\u0590-\u08ff\p{Emoji_Modifier}]|[^\S ]|^[ \p{M}]| $| {2}|^$/u;

/** Whether a name can stand in a picture as it is. */
export function isDrawable(name: string): boolean {
  return !UNDRAWABLE.test(name);
}

/** The letters and digits that a tag may be made of. */
function tagLetters(name: string): string {
  return [...name.replace(/[^\p{L}\p{N}]/gu, "")].filter(isDrawable).join("");
}

/** Short forms of a name, best first: its starts, its initials, its stem with its number. */
function* shortForms(name: string): Generator<string> {
  const letters = tagLetters(name);
  for (let width = SHORTEST_PREFIX; width <= WIDEST_TAG; width++) {
    const prefix = cutToWidth(letters, width);
    if ([...prefix].length > 1) yield prefix;
  }
  const words = name.match(/\p{L}+|\p{N}+/gu) ?? [];
  const initials = words.map((word) => /^\p{N}/u.test(word) ? word : [...word][0]).join("");
  if (words.length > 1 && displayWidth(initials) <= WIDEST_TAG) yield tagLetters(initials);
  const stem = cutToWidth(letters.replace(/^\p{N}+/u, ""), STEM_WIDTH) || "n";
  for (let number = 1;; number++) yield `${stem}${number}`;
}

/**
 * A short word for each vertex, to draw and to type. A tag is never another vertex's name or the
 * start of one, in any case, and depends only on the graph's names.
 */
export class Tags {
  readonly #graph: Graph;
  readonly #tags = new Map<number, string>();
  readonly #vertices = new Map<string, number>();

  constructor(graph: Graph) {
    this.#graph = graph;
    if (graph.order > MOST_TAGGED) return;
    const names = graph.names();
    const spellings = names.map((name) => [foldCase(name), foldCase(tagLetters(name))]);
    const isFreeFor = (vertex: number, tag: string): boolean =>
      tag !== "" && !/^\d+$/.test(tag) && !this.#vertices.has(tag) && !COMMON_COMMANDS.has(tag) &&
      spellings.every((forms, other) => other === vertex || !forms.some((f) => f.startsWith(tag)));
    names.forEach((name, vertex) => {
      if (isDrawable(name) && displayWidth(name) <= WIDEST_TAG) return;
      for (const tag of shortForms(name)) {
        if (!isFreeFor(vertex, foldCase(tag))) continue;
        this.#tags.set(vertex, tag);
        this.#vertices.set(foldCase(tag), vertex);
        return;
      }
    });
  }

  /** The vertex's tag, which is its name if that is short. */
  of(vertex: number): string {
    return this.#tags.get(vertex) ?? this.#graph.name(vertex);
  }

  /** The vertex with that name, or with that tag in any case, or -1. */
  vertexOf(typed: string): number {
    const named = this.#graph.indexOf(typed);
    return named >= 0 ? named : this.#vertices.get(foldCase(typed)) ?? -1;
  }

  /** The vertices whose tags differ from their names. */
  shortened(): number[] {
    return [...this.#tags.keys()];
  }
}
