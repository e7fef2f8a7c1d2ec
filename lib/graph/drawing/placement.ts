import { foldCase } from "../../base/normalize.ts";
import { InputError } from "../../base/errors.ts";
import { SPACES, splitFields } from "../../base/fields.ts";
import type { JsonValue } from "../../base/json.ts";
import { type Line, LINE_ENDING, type ReadOptions, Source } from "../../base/source.ts";
import { didYouMean } from "../../base/suggest.ts";
import { formatList, formatNumber, quote } from "../../base/format.ts";
import type { Graph } from "../graph.ts";

/** Across to the right, then down. */
export type Point = readonly [x: number, y: number];

/** Where each vertex goes in a drawing, in any unit. */
export type Placement = readonly Point[];

const FARTHEST = 1_000_000;

/** Only a comment of just this shape is a coordinate line; any other is prose. */
const COORDINATE_LINE = /^#\s*at\s+("(?:[^"]|"")+"|\S+)\s+([-+]?\d\S*)\s+([-+]?\d\S*)$/i;
const LONGEST_LINE = 1000;

function* coordinateLines(source: Source): Generator<Line> {
  if (!/#\s*at\s/i.test(source.text)) return;
  for (const [index, line] of source.text.split(LINE_ENDING).entries()) {
    const text = line.trim();
    if (text.length < LONGEST_LINE && COORDINATE_LINE.test(text)) yield { number: index + 1, text };
  }
}

function coordinate(text: string): number {
  if (/^[-+]?\d+$/.test(text) && Math.abs(Number(text)) <= FARTHEST) return Number(text);
  throw new InputError(
    `a coordinate is a whole number within ${formatNumber(FARTHEST)} of 0, not ${quote(text)}`,
  );
}

function placeOne(line: Line, graph: Graph, points: Map<number, Point>): void {
  const [, field, x, y] = COORDINATE_LINE.exec(line.text)!;
  const [name = field] = splitFields(field, SPACES);
  const vertex = graph.indexOf(name) >= 0 ? graph.indexOf(name) : graph.indexOf(foldCase(name));
  if (vertex < 0) {
    throw new InputError(`no node is named ${quote(name)}${didYouMean(name, graph.names())}`);
  }
  const point: Point = [coordinate(x), coordinate(y)];
  if (String(points.get(vertex) ?? point) !== String(point)) {
    throw new InputError(`${quote(name)} is placed twice`);
  }
  points.set(vertex, point);
}

/**
 * The coordinates that the comment lines `# at NAME X Y` of a graph's file give. They only shape a
 * drawing, so faulty ones are not an error: they earn a warning, and none of them is used.
 */
export function readPlacement(
  content: string | Uint8Array,
  graph: Graph,
  options: ReadOptions = {},
): Placement | undefined {
  const source = new Source(content, options);
  const ignore = (reason: string, line?: Line): undefined =>
    void source.warn(`the coordinates are ignored: ${reason}`, line);
  const points = new Map<number, Point>();
  for (const line of coordinateLines(source)) {
    try {
      placeOne(line, graph, points);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return ignore(error.reason, line);
    }
  }
  if (points.size === 0) return undefined;
  const unplaced = graph.names().filter((_, vertex) => !points.has(vertex));
  if (unplaced.length > 0) return ignore(`none are given for ${formatList(unplaced.map(quote))}`);
  return graph.names().map((_, vertex) => points.get(vertex)!);
}

/** Checks a placement that was stored as JSON: a pair of numbers for each vertex. */
export function placementFromJson(json: JsonValue, graph: Graph): Placement {
  const points = json.list((item): Point => {
    const numbers = item.list((number) => number.integer(-FARTHEST, FARTHEST));
    if (numbers.length !== 2) throw item.expected("a pair of coordinates");
    return [numbers[0], numbers[1]];
  });
  if (points.length !== graph.order) throw json.expected("a list with a point for each vertex");
  return points;
}
