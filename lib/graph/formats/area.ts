// Reads and writes the spy game's area files: a NODES section, then an EDGES section with tolls.
import { foldCase } from "../../base/normalize.ts";
import { InputError } from "../../base/errors.ts";
import {
  csvQuote,
  parseSectionHeader,
  parseWholeNumber,
  quoteIfNeeded,
  SPACES,
  splitFields,
} from "../../base/fields.ts";
import { isFillerLine, type Line, type Source } from "../../base/source.ts";
import { didYouMean } from "../../base/suggest.ts";
import { quote } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import { GraphBuilder } from "../graph_builder.ts";
import { escapeNames } from "./names.ts";
import { formatLoopWarning } from "./parsed_graph.ts";
import { isEndTitle } from "./syntax.ts";

const MAX_TITLE_LINES = 50;

function findNodesHeader(source: Source): Line | undefined {
  return source.lines().take(MAX_TITLE_LINES).find((line) =>
    parseSectionHeader(line.text) === "NODES"
  );
}

export function looksLikeArea(source: Source): boolean {
  return findNodesHeader(source) !== undefined;
}

/** Returns the number of the last line that reads EDGES. An earlier one is the name of a node. */
function findEdgesHeader(source: Source): number | undefined {
  let header: number | undefined;
  for (const { number, text } of source.rawLines()) {
    if (/edges/i.test(text) && parseSectionHeader(text.trim()) === "EDGES") header = number;
  }
  return header;
}

function addNode(builder: GraphBuilder, line: Line, source: Source): void {
  const fields = splitFields(foldCase(line.text));
  if (fields.length === 0) return;
  if (fields.length > 1 || fields[0].includes(" ") || fields[0].includes("\t")) {
    const joined = quote(fields.join("_").replace(/\s+/g, "_"));
    throw new InputError(`a node's name is one word, not ${quote(line.text)}; try ${joined}`);
  }
  const order = builder.order;
  if (builder.vertex(fields[0]) < order) source.warn(`${quote(fields[0])} is listed twice`, line);
}

/** Splits a road into fields, but not at a comma inside a toll, as in `a b 1,500` or `a;b;2,5`. */
function splitRoad(text: string): string[] {
  const fields = splitFields(text);
  if (fields.length <= 3) return fields;
  const road = text.replace(/\s#.*/, "");
  const alternatives = [SPACES, ";", ","].map((separators) => splitFields(road, separators));
  return alternatives.find((other) => other.length === 3 && other[1] === fields[1]) ?? fields;
}

function addRoad(builder: GraphBuilder, line: Line, source: Source): void {
  const fields = splitRoad(foldCase(line.text));
  if (fields.length !== 3) {
    const cause = fields.length === 2 ? "this road has no toll" : "this is not a road";
    throw new InputError(`${cause}: ${quote(line.text)}; write two nodes and a toll, like "a b 1"`);
  }
  const findNode = (name: string): number => {
    const index = builder.indexOf(name);
    if (index >= 0) return index;
    throw new InputError(`no node is named ${quote(name)}${didYouMean(name, builder.names)}`);
  };
  const isHeaderRow = builder.size === 0 &&
    fields.slice(0, 2).every((name) => builder.indexOf(name) < 0 && isEndTitle(name));
  if (isHeaderRow) return;
  const from = findNode(fields[0]);
  const to = findNode(fields[1]);
  const toll = parseWholeNumber(fields[2], "a toll");
  if (from === to) return source.warn(formatLoopWarning(fields[0]), line);
  if (!builder.addEdge(from, to, toll) && builder.toll(from, to) !== toll) {
    throw new InputError(
      `the road between ${quote(fields[0])} and ${quote(fields[1])} has two tolls, ` +
        `${builder.toll(from, to)} and ${toll}`,
    );
  }
}

export function parseArea(source: Source): Graph {
  const [first] = source.head(1);
  const nodesLine = findNodesHeader(source);
  if (!nodesLine) throw source.error("an area begins with a line that reads NODES", first);
  const edgesLine = findEdgesHeader(source);
  if (edgesLine === undefined || edgesLine < nodesLine.number) {
    throw source.error("a line that reads EDGES must come between the nodes and the roads");
  }
  const builder = new GraphBuilder();
  source.forEachLine((line) => {
    if (line.number > edgesLine) addRoad(builder, line, source);
    else if (line.number > nodesLine.number && line.number < edgesLine) {
      addNode(builder, line, source);
    }
  });
  if (builder.order === 0) throw source.error("no node is listed under NODES", nodesLine);
  return builder.build();
}

export function* writeArea(graph: Graph, warn: (message: string) => void): Generator<string> {
  const names = escapeNames(graph, (name) => foldCase(name).replace(/\s+/g, "_"), warn)
    .map((name) => isFillerLine(name) ? csvQuote(name) : quoteIfNeeded(name));
  yield "NODES";
  yield* names;
  yield "EDGES";
  for (const [from, to, toll] of graph.edges()) yield `${names[from]} ${names[to]} ${toll}`;
}
