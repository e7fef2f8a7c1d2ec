// Parses a drawn board back into a graph, from its characters alone. It shares no code with the
// renderer, so the tests can compare the result with the graph that was drawn.
import { assert, assertEquals } from "@std/assert";
import { displayWidth } from "../../lib/base/width.ts";
import type { Board } from "../../lib/graph/drawing/board.ts";
import { Abbreviations } from "../../lib/graph/drawing/abbreviations.ts";
import type { Graph } from "../../lib/graph/graph.ts";

type Direction = "left" | "right" | "up" | "down";
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const OPPOSITE = { left: "right", right: "left", up: "down", down: "up" } as const;
const DIRECTIONS = Object.keys(STEPS) as Direction[];
const ARROWS: Record<string, Direction> = { "◄": "left", "►": "right", "▲": "up", "▼": "down" };
/** The directions in which each line character connects to other cells. */
const CONNECTIONS: Record<string, Direction[]> = {
  "─": ["left", "right"],
  "◄": ["left", "right"],
  "►": ["left", "right"],
  "│": ["up", "down"],
  "▲": ["up", "down"],
  "▼": ["up", "down"],
  "╭": ["right", "down"],
  "╮": ["left", "down"],
  "╰": ["right", "up"],
  "╯": ["left", "up"],
};
/** A name in brackets, or a run of anything but lines and spaces. A mark may follow either. */
const WORD = /\([^─-◿]*?\)[^\s─-◿]*|[^\s─-◿]+/gu;

interface Word {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Undefined for a toll. */
  readonly vertex?: number;
}

export interface ParsedBoard {
  /** A string `from to toll` for each direction in which an edge can be taken. */
  readonly arcs: string[];
  /** Where each vertex's label begins, and the mark that follows it. */
  readonly positions: Map<number, { x: number; y: number; mark: string }>;
}

/** Returns the vertex that has this label, or -1. */
type Lookup = (label: string) => number;

function parseLabel(text: string, lookup: Lookup): [vertex: number, mark: string] {
  for (let end = text.length; end > 0; end--) {
    const label = text.slice(0, end);
    const mark = text.slice(end);
    const vertex = Math.max(
      lookup(label),
      lookup(label.replace(/^\((?:=* )?(.*?)(?: =*)?\)$/, "$1")),
    );
    if (vertex >= 0 && !/^[\p{L}\p{N}]/u.test(mark)) return [vertex, mark];
  }
  throw new Error(`"${text}" is not a vertex`);
}

class CharacterGrid {
  readonly words: Word[] = [];
  readonly positions: ParsedBoard["positions"] = new Map();
  readonly #cells = new Map<string, string | Word>();
  /** The line cells and tolls that no edge followed so far has used. */
  readonly unused = new Set<string | Word>();

  constructor(lines: readonly string[], lookup: Lookup, hasTolls: boolean) {
    lines.forEach((line, y) => {
      const columnOf = (index: number) => displayWidth(line.slice(0, index));
      for (const { 0: glyph, index } of line.matchAll(/[─-◿]/g)) {
        this.#cells.set(`${columnOf(index)},${y}`, glyph);
        if (glyph in CONNECTIONS) this.unused.add(`${columnOf(index)},${y}`);
      }
      for (const { 0: text, index } of line.matchAll(WORD)) {
        const x = columnOf(index);
        const [vertex, mark] = hasTolls && /^\d+$/.test(text) ? [] : parseLabel(text, lookup);
        const word = { text, x, y, width: displayWidth(text), vertex };
        for (let i = 0; i < word.width; i++) this.#cells.set(`${x + i},${y}`, word);
        if (vertex === undefined) {
          this.unused.add(word);
          continue;
        }
        assert(!this.positions.has(vertex), `${text} is drawn twice`);
        this.positions.set(vertex, { x, y, mark: mark! });
        this.words.push(word);
      }
    });
  }

  at(x: number, y: number) {
    return this.#cells.get(`${x},${y}`);
  }

  connects(x: number, y: number, direction: Direction) {
    const cell = this.at(x, y);
    return typeof cell === "string" && (CONNECTIONS[cell]?.includes(direction) ?? false);
  }

  /** Returns the tolls that touch a vertical line. Each must have a blank on its other side. */
  tollsBeside(x: number, y: number) {
    return [-1, 1].flatMap((side) => {
      const word = this.at(x + side, y);
      if (typeof word !== "object" || word.vertex !== undefined) return [];
      assert(!this.at(x + side * (word.width + 1), y), `the toll ${word.text} touches two things`);
      return [word];
    });
  }

  /** Follows an edge from the cell beside a label to the label at its other end. */
  followEdge(x: number, y: number, direction: Direction) {
    const tolls = new Set<Word>();
    let isAgainstArrow = false;
    let isAtCrossing = false;
    for (;; x += STEPS[direction][0], y += STEPS[direction][1]) {
      const cell = this.at(x, y);
      const isHorizontal = direction === "left" || direction === "right";
      assert(cell, `an edge stops at a blank at column ${x} of row ${y}`);
      if (typeof cell === "object") {
        assert(!isAtCrossing, `a crossing touches ${cell.text}`);
        if (cell.vertex !== undefined) return { to: cell.vertex, tolls, isAgainstArrow };
        assert(isHorizontal, `an edge runs into the toll ${cell.text}`);
        tolls.add(cell);
        continue;
      }
      isAtCrossing = isHorizontal && cell === "│";
      if (isAtCrossing) continue;
      assert(this.connects(x, y, OPPOSITE[direction]), `an edge breaks at column ${x} of row ${y}`);
      this.unused.delete(`${x},${y}`);
      if (CONNECTIONS[cell][0] === "up") this.tollsBeside(x, y).forEach((toll) => tolls.add(toll));
      if (ARROWS[cell] === OPPOSITE[direction]) isAgainstArrow = true;
      const cameFrom: Direction = OPPOSITE[direction];
      direction = CONNECTIONS[cell].find((connection) => connection !== cameFrom)!;
    }
  }
}

function arcsFromLines(grid: CharacterGrid, commonToll: string) {
  const arcs: string[] = [];
  for (const { x, y, width, vertex } of grid.words) {
    for (let column = x; column < x + width; column++) {
      for (const direction of DIRECTIONS) {
        const nextX = column + STEPS[direction][0];
        const nextY = y + STEPS[direction][1];
        if (!grid.connects(nextX, nextY, OPPOSITE[direction])) continue;
        const { to, tolls, isAgainstArrow } = grid.followEdge(nextX, nextY, direction);
        assert(tolls.size <= 1, "an edge has two tolls");
        const [toll] = tolls;
        grid.unused.delete(toll);
        if (!isAgainstArrow) arcs.push(`${vertex} ${to} ${toll?.text ?? commonToll}`);
      }
    }
  }
  assertEquals([...grid.unused], [], "lines or tolls belong to no edge");
  return arcs;
}

/** Returns the moves that the sentence under a board of squares describes. */
function parseMoveRule(rule: string, rows: number, columns: number) {
  const straight = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const diagonal = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
  const steps = rule.includes("knight")
    ? diagonal.flatMap(([a, b]) => [[a, 2 * b], [2 * a, b]])
    : [...straight, ...rule.includes("diagonal") ? diagonal : []];
  const reach = rule.includes("any distance") ? Math.max(rows, columns) : 1;
  return Array.from({ length: reach }, (_, i) => steps.map((s) => s.map((d) => d * (i + 1))))
    .flat();
}

function arcsFromSquares(grid: CharacterGrid, rule: string, commonToll: string) {
  const ys = [...new Set(grid.words.map(({ y }) => y))];
  const table = ys.map((y) => grid.words.filter((word) => word.y === y).map((word) => word.vertex));
  const rows = table.length;
  const columns = table[0].length;
  const wrapped = (index: number, count: number) =>
    rule.includes("opposite edges join") ? (index + count) % count : index;
  const arcs = table.flatMap((row, y) =>
    row.flatMap((from, x) =>
      parseMoveRule(rule, rows, columns).flatMap(([down, across]) => {
        const to = table[wrapped(y + down, rows)]?.[wrapped(x + across, columns)];
        return to === undefined ? [] : [`${from} ${to} ${commonToll}`];
      })
    )
  );
  return [...new Set(arcs)];
}

/** Parses the lines of a whole board. If it shows no tolls, each arc's toll is an empty string. */
export function parseBoard(
  lines: readonly string[],
  lookup: Lookup,
  { tolls = false } = {},
): ParsedBoard {
  const isCaption = (line: string) => /^(A move |Every toll |In full: |[^\s(─-◿]+=)/.test(line);
  const end = lines.findIndex(isCaption);
  const rule = lines.find((line) => line.startsWith("A move "));
  const commonToll = /^Every toll is ([\d,]+)/m.exec(lines.join("\n"))?.[1].replaceAll(",", "");
  const grid = new CharacterGrid(
    end < 0 ? lines : lines.slice(0, end),
    lookup,
    tolls && !commonToll,
  );
  const arcs = rule
    ? arcsFromSquares(grid, rule, commonToll ?? "")
    : arcsFromLines(grid, commonToll ?? "");
  return { arcs: arcs.sort(), positions: grid.positions };
}

/** Returns a function that finds a vertex by its name or its abbreviation. */
export function labelLookup(graph: Graph): Lookup {
  const abbreviations = new Abbreviations(graph);
  return (label) => abbreviations.vertexOf(label);
}

/** Asserts that the board draws the whole graph correctly, with its tolls unless they are all 1. */
export function assertDrawn(board: Board, graph: Graph) {
  assert(board.showsWholeGraph, "there is no drawing of the whole graph");
  const lines = board.draw();
  const hasTolls = [...graph.edges()].some(([, , toll]) => toll !== 1);
  const hasTollNote = lines.some((line) => line.startsWith("Every toll "));
  assertLinesShowGraph(lines, graph, labelLookup(graph), hasTolls || hasTollNote);
}

/** Asserts that the lines show each vertex once, and exactly the graph's edges and directions. */
export function assertLinesShowGraph(
  lines: string[],
  graph: Graph,
  lookup: Lookup,
  tolls: boolean,
) {
  const expected = graph.names().flatMap((_, from) =>
    [...graph.neighbors(from)].map((to) =>
      `${from} ${to} ${tolls ? graph.tollAt(graph.slotOf(from, to)) : ""}`
    )
  );
  try {
    const { arcs, positions } = parseBoard(lines, lookup, { tolls });
    assertEquals(positions.size, graph.order, "a vertex is missing");
    assertEquals(arcs, expected.sort());
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\n${lines.join("\n")}`, { cause });
  }
}
