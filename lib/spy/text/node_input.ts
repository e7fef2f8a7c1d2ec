// Turns what a player types into the name of a node.
import { formatList, quote } from "../../base/format.ts";
import { foldCase, foldForMatching } from "../../base/normalize.ts";
import { didYouMeanSentence, matchNames } from "../../base/suggest.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import { CommandError } from "../../play/presenter.ts";

/** The nodes that a command expects, and its message for a name that is not a node. */
export interface ExpectedNodes {
  readonly names: () => readonly string[];
  readonly formatError: (name: string) => string;
}

export function expectAnyNode(map: WeightedGraph): ExpectedNodes {
  return {
    names: () => Array.from({ length: map.order }, (_, node) => map.name(node)),
    formatError: (name) => `There is no node named ${name}`,
  };
}

/**
 * Converts to lower case. If no node has that name, also unquotes, turns spaces into `_`, and looks
 * for a single node whose name differs only in case, in any language.
 */
export function normalizeNodeName(typed: string, map: WeightedGraph): string {
  const folded = foldCase(typed);
  if (map.indexOf(folded) >= 0) return folded;
  const unquoted = /^"(.+)"$/.exec(folded)?.[1].replaceAll('""', '"') ?? folded;
  if (map.indexOf(unquoted) >= 0) return unquoted;
  const joined = unquoted.replace(/\s+/g, "_");
  if (map.indexOf(joined) >= 0) return joined;
  const keys = [unquoted, joined].map(foldForMatching);
  const matches = expectAnyNode(map).names().filter((name) => keys.includes(foldForMatching(name)));
  return matches.length === 1 ? matches[0] : joined;
}

/** Accepts any node's full name, or a prefix of exactly one expected name. Otherwise it throws. */
export function resolveNodeName(
  typed: string,
  map: WeightedGraph,
  expected: ExpectedNodes,
): string {
  const name = normalizeNodeName(typed, map);
  if (map.indexOf(name) >= 0) return name;
  const matches = matchNames(name, expected.names());
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    throw new CommandError(`${quote(name)} could be ${formatList(matches, "or")}.`);
  }
  throw new CommandError(expected.formatError(name), didYouMeanSentence(name, expected.names()));
}
