// The numbers of vertices and edges above a graph.
import { InputError } from "../../../base/errors.ts";
import { checkLimit, MAX_VERTICES } from "../../../base/limits.ts";
import type { Line } from "../../../base/source.ts";
import { formatCount } from "../../../base/format.ts";
import { Graph } from "../../graph.ts";
import { Naming } from "../../naming.ts";
import { isColumnTitle } from "../names.ts";
import { isInteger } from "./cells.ts";

export interface Counts {
  readonly order: number;
  readonly size?: number;
  /** The last line that they take. */
  readonly line: Line;
  /** Whether words say that these are counts. Bare numbers may be part of the graph. */
  readonly isCertain: boolean;
}

/** As nauty's `showg` and `listg` begin a graph. */
export const NAUTY_TITLE = /^Graph \d+, order (\d+)\.$/;
const COUNT_NAMES =
  /\b(?:n|m|v|e|nodes|vertices|edges|order|size)\s*[:=]|\b(?:nodes|vertices|edges)\b/gi;
const WORDED_PAIR = /^(?:\d+ (?:nodes|vertices)\n\d+ edges|(?:nodes|vertices) \d+\nedges \d+)$/i;
const LONGEST_LINE = 200;

/** The numbers on a line that holds nothing else but their names, or none. */
function numbersOn(line: Line | undefined): { numbers: number[]; isWorded: boolean } {
  const text = line?.text.slice(0, LONGEST_LINE).replace(/\s#.*/, "") ?? "";
  const bare = text.replace(COUNT_NAMES, " ");
  const words = bare.split(/[\s,;]+/).filter((word) => word !== "");
  // `edges 5` could be an edge.
  const isWorded = bare !== text && (/[:=]/.test(text) || words.length > 1);
  const fits = /^\w/.test(text) && words.every(isInteger) && (bare === text || isWorded);
  return { numbers: fits ? words.map(Number) : [], isWorded };
}

/** Whether the first line is words above nothing but numbers, and no header row of a table. */
export function hasTitle([first, ...rest]: readonly Line[]): boolean {
  const words = first.text.slice(0, LONGEST_LINE).split(" ");
  const isHeaderRow = /[,;\t"]/.test(first.text) || words.some(isColumnTitle) ||
    words.every((word) => word.length < 3);
  const hasLetters = ({ text }: Line): boolean => /\p{L}/u.test(text);
  return hasLetters(first) && !isHeaderRow && rest.length > 2 && !rest.some(hasLetters);
}

/** `n m`, `n n m`, `n` above `m`, or `n` alone. */
function countsOn(line: Line, next: Line | undefined): Counts[] {
  const worded = WORDED_PAIR.exec(`${line.text}\n${next?.text}`);
  if (worded && next) {
    const [order, size] = worded[0].match(/\d+/g)!.map(Number);
    return [{ order, size, line: next, isCertain: true }];
  }
  const { numbers, isWorded } = numbersOn(line);
  if (!numbers[0]) return [];
  const alone = { order: numbers[0], line, isCertain: isWorded };
  if (numbers.length === 2 || (numbers.length === 3 && numbers[0] === numbers[1])) {
    return [{ ...alone, size: numbers.at(-1) }];
  }
  if (numbers.length !== 1) return [];
  const below = numbersOn(next).numbers;
  return next && below.length === 1 ? [{ ...alone, size: below[0], line: next }, alone] : [alone];
}

/** Each way to see counts in the first lines. */
export function countsAbove(lines: readonly Line[]): Counts[] {
  const title = NAUTY_TITLE.exec(lines[0].text);
  if (!title) {
    const counts = countsOn(lines[0], lines[1]);
    return counts.length === 0 && hasTitle(lines) ? countsOn(lines[1], lines[2]) : counts;
  }
  const order = Number(title[1]);
  const below = numbersOn(lines[1]).numbers;
  const alone = { order, line: lines[0], isCertain: true };
  const repeatsOrder = below.length === 2 && below[0] === order;
  return repeatsOrder ? [{ ...alone, size: below[1], line: lines[1] }, alone] : [alone];
}

export function countError(
  promised: number,
  found: number,
  one: string,
  many?: string,
): InputError {
  return new InputError(
    `the counts promise ${formatCount(promised, one, many)}, but the file has ${found}`,
  );
}

/** The least and the greatest name, or undefined unless all are whole numbers. */
export function rangeOf(names: readonly string[]): [least: number, most: number] | undefined {
  let [least, most] = [Infinity, -Infinity];
  for (const name of names) {
    if (!isInteger(name)) return undefined;
    least = Math.min(least, Number(name));
    most = Math.max(most, Number(name));
  }
  return [least, most];
}

/** Whether the names are the numbers from 0 or 1 up, with none left out. */
export function isGapless(names: ReadonlySet<string>): boolean {
  const [least, most] = rangeOf([...names]) ?? [Infinity, Infinity];
  return least <= 1 && most - least + 1 === names.size;
}

/**
 * The graph on `order` vertices in the order of their numbers, which start at 0 or 1. Other names
 * must be just that many. Undefined if the names do not fit.
 */
export function withOrder(graph: Graph, order: number): Graph | undefined {
  const names = graph.names();
  const [least, most] = rangeOf(names) ?? [0, Infinity];
  const first = least > 0 && most === order ? 1 : 0;
  if (most >= first + order) return graph.order === order ? graph : undefined;
  checkLimit(order, MAX_VERTICES, "vertices");
  const naming = new Naming();
  for (let v = 0; v < order; v++) naming.add(String(first + v));
  const numbers = Int32Array.from(names, (name) => Number(name) - first);
  return new Graph(order, graph.ends.map((v) => numbers[v]), naming, undefined, graph.isDirected);
}
