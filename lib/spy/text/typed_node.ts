import { foldCase } from "../../base/normalize.ts";
import { didYouMeanSentence, matchNames } from "../../base/suggest.ts";
import { formatList, quote } from "../../base/format.ts";
import type { RoadMap } from "../../graph/graph.ts";
import { Refusal } from "../../play/presenter.ts";

export function noNode(name: string): string {
  return `There is no node named ${name}`;
}

export function allNames(map: RoadMap): string[] {
  return Array.from({ length: map.order }, (_, v) => map.name(v));
}

/** In lower case and, unless that is a node's name, unquoted and with `_` for spaces. */
export function spelledAsName(typed: string, map: RoadMap): string {
  const folded = foldCase(typed);
  if (map.indexOf(folded) >= 0) return folded;
  const quoted = /^"(.+)"$/.exec(folded)?.[1].replaceAll('""', '"');
  if (quoted !== undefined && map.indexOf(quoted) >= 0) return quoted;
  return (quoted ?? folded).replace(/\s+/g, "_");
}

/**
 * The name that a player means: a node's whole name, or else the start of just one of the
 * `candidates`. `complaint` words the refusal if there is none.
 */
export function typedNode(
  typed: string,
  map: RoadMap,
  candidates: () => readonly string[],
  complaint: (name: string) => string = noNode,
): string {
  const name = spelledAsName(typed, map);
  if (map.indexOf(name) >= 0) return name;
  const matches = matchNames(name, candidates());
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    throw new Refusal(`${quote(name)} could be ${formatList(matches, "or")}.`);
  }
  throw new Refusal(complaint(name), didYouMeanSentence(name, candidates()));
}
