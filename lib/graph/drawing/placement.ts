// Reads the vertex coordinates that a graph file or a saved game may contain.
import { foldCase } from "../../base/normalize.ts";
import { InputError } from "../../base/errors.ts";
import { SPACES, splitFields } from "../../base/fields.ts";
import type { JsonValue } from "../../base/json.ts";
import { type Line, LINE_ENDING, type ReadOptions, Source } from "../../base/source.ts";
import { didYouMean } from "../../base/suggest.ts";
import { formatList, formatNumber, quote } from "../../base/format.ts";
import type { Graph } from "../graph.ts";

/** `x` increases to the right and `y` downwards. */
export type Point = readonly [x: number, y: number];

/** The position of each vertex in a drawing, in any unit. */
export type Placement = readonly Point[];

const MAX_COORDINATE = 1_000_000;

/** Matches `# at NAME X Y`. Any other comment is ignored. */
const COORDINATE_LINE = /^#\s*at\s+("(?:[^"]|"")+"|\S+)\s+([-+]?\d\S*)\s+([-+]?\d\S*)$/i;
const MAX_LINE_LENGTH = 1000;

function* coordinateLines(source: Source): Generator<Line> {
  if (!/#\s*at\s/i.test(source.text)) return;
  for (const [index, line] of source.text.split(LINE_ENDING).entries()) {
    const text = line.trim();
    if (text.length < MAX_LINE_LENGTH && COORDINATE_LINE.test(text)) {
      yield { number: index + 1, text };
    }
  }
}

function parseCoordinate(text: string): number {
  if (/^[-+]?\d+$/.test(text) && Math.abs(Number(text)) <= MAX_COORDINATE) return Number(text);
  throw new InputError(
    `a coordinate is a whole number within ${formatNumber(MAX_COORDINATE)} of 0, not ${
      quote(text)
    }`,
  );
}

function addPoint(line: Line, graph: Graph, points: Map<number, Point>): void {
  const [, field, x, y] = COORDINATE_LINE.exec(line.text)!;
  const [name = field] = splitFields(field, SPACES);
  const vertex = graph.indexOf(name) >= 0 ? graph.indexOf(name) : graph.indexOf(foldCase(name));
  if (vertex < 0) {
    throw new InputError(`no node is named ${quote(name)}${didYouMean(name, graph.names())}`);
  }
  const point: Point = [parseCoordinate(x), parseCoordinate(y)];
  const previous = points.get(vertex);
  if (previous && previous.join() !== point.join()) {
    throw new InputError(`${quote(name)} is placed twice`);
  }
  points.set(vertex, point);
}

/**
 * Returns the coordinates in a graph file's `# at NAME X Y` comments, or undefined if it has none.
 * They affect only the drawing, so if any is invalid or missing, this warns and returns undefined.
 */
export function readPlacement(
  content: string | Uint8Array,
  graph: Graph,
  options: ReadOptions = {},
): Placement | undefined {
  const source = new Source(content, options);
  const warnIgnored = (reason: string, line?: Line): undefined =>
    void source.warn(`the coordinates are ignored: ${reason}`, line);
  const points = new Map<number, Point>();
  for (const line of coordinateLines(source)) {
    try {
      addPoint(line, graph, points);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return warnIgnored(error.reason, line);
    }
  }
  if (points.size === 0) return undefined;
  const unplaced = graph.names().filter((_, vertex) => !points.has(vertex));
  if (unplaced.length > 0) {
    return warnIgnored(`none are given for ${formatList(unplaced.map(quote))}`);
  }
  return graph.names().map((_, vertex) => points.get(vertex)!);
}

/** Validates and returns a placement stored as JSON: a pair of integers for each vertex. */
export function placementFromJson(json: JsonValue, graph: Graph): Placement {
  const points = json.list((item): Point => {
    const numbers = item.list((number) => number.integer(-MAX_COORDINATE, MAX_COORDINATE));
    if (numbers.length !== 2) throw item.expected("a pair of coordinates");
    return [numbers[0], numbers[1]];
  });
  if (points.length !== graph.order) throw json.expected("a list with a point for each vertex");
  return points;
}
