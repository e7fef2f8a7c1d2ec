// The moves that a position offers: for the arrow keys, as one line of text, and as JSON.
import { quoteIfNeeded } from "../../base/fields.ts";
import { escapeControls, formatCount } from "../../base/format.ts";
import { displayWidth, ROW_HEIGHT } from "../../base/width.ts";
import type { VertexPosition } from "../../graph/drawing/positions.ts";
import { SHARED_COMMAND_NAMES } from "../../play/presenter.ts";
import type { JsonPosition, MoveOption, PieceChoices, SceneChoices } from "../../play/scene.ts";
import type { CopGame, CopState } from "../rules/game.ts";
import { isPlacing, piecesOf } from "../rules/position.ts";
import type { CopMap } from "./cop_map.ts";
import { fogToJson } from "./fog.ts";
import { formatVertices } from "./messages.ts";
import { countPiecesToMove } from "./parse_move.ts";
import { STAY_WORDS, type VertexParser } from "./vertex_parser.ts";

/** These commands take precedence over a vertex of the same name. */
const RESERVED_WORDS = [...SHARED_COMMAND_NAMES, "move", "show"];
/** The arrows offer at most this many moves for one piece. The others can be typed. */
const MAX_OPTIONS = 400;
/** If no vertex is drawn, the arrows offer this many starts, spread evenly over the graph. */
const SAMPLED_STARTS = 20;
const MAX_CHOICES_SHOWN = 30;
const MIN_CHOICES_SHOWN = 2;

/** Returns the drawn vertices, starting with the one nearest to the centre of the drawing. */
function sortFromCenter(positions: readonly VertexPosition[]): number[] {
  const midpoint = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const centerX = midpoint(positions.map(({ x }) => x));
  const centerY = midpoint(positions.map(({ y }) => y));
  const distance = ({ x, y }: VertexPosition): number =>
    Math.hypot(x - centerX, (y - centerY) * ROW_HEIGHT);
  return positions.toSorted((a, b) => distance(a) - distance(b)).map(({ id }) => id);
}

function sampleVertices(order: number, first: number): number[] {
  const length = Math.min(order, SAMPLED_STARTS);
  return Array.from({ length }, (_, i) => (first + Math.floor(i * order / length)) % order);
}

/** Returns the line that a program must send to move to the vertex of that name. */
function formatMoveCommand(name: string): string {
  if (escapeControls(name) !== name) return `move ${JSON.stringify([name])}`;
  const isPlain = quoteIfNeeded(name) === name && !RESERVED_WORDS.includes(name.toLowerCase());
  return isPlain ? name : `move ${quoteIfNeeded(name)}`;
}

export class CopChoices {
  constructor(private readonly game: CopGame, private readonly parser: VertexParser) {}

  forKeys(state: CopState, map: CopMap): SceneChoices {
    if (this.game.outcome(state)) return { pieces: [] };
    const pieces = isPlacing(state) ? this.#listStarts(state, map) : this.#listMoves(state);
    const isCommand = ({ text }: MoveOption): boolean =>
      RESERVED_WORDS.includes(text.toLowerCase());
    const prefix = pieces[0].options.some(isCommand) ? "move " : undefined;
    return { prefix, pieces, actions: this.#listActions(state) };
  }

  /** Fits the legal moves on one row, first by leaving out the commas and then some moves. */
  summarize(state: CopState, map: CopMap, columns: number): string | undefined {
    if (this.game.outcome(state)) return undefined;
    if (isPlacing(state)) return this.#summarizeStarts(state, map);
    const choices = this.game.choices(state);
    const label = (vertex: number): string => map.board.labelOf(vertex);
    const format = (max: number, separator?: string): string => {
      const lists = choices.map((vertices) => formatVertices(vertices, label, max, separator));
      if (lists.length === 1) return `Legal moves: ${lists[0]}`;
      const byCop = state.cops.map((cop, i) => `from ${quoteIfNeeded(label(cop))}: ${lists[i]}`);
      return `Legal moves ${[...new Set(byCop)].join(" | ")}`;
    };
    const fits = (text: string): boolean => displayWidth(text) <= columns;
    const complete = [format(MAX_CHOICES_SHOWN), format(MAX_CHOICES_SHOWN, " ")].find(fits);
    if (complete) return complete;
    for (let max = MAX_CHOICES_SHOWN; max >= MIN_CHOICES_SHOWN; max--) {
      if (fits(format(max))) return format(max);
    }
    return 'Legal moves are marked, and "look" lists them.';
  }

  toJson(view: CopState): JsonPosition {
    const { graph, moveLimit } = this.game;
    const state = {
      cops: view.cops.map((cop) => graph.name(cop)),
      robber: view.robber < 0 ? null : graph.name(view.robber),
      ...fogToJson(this.game, view),
      turn: view.side,
      movesLeft: Math.max(0, moveLimit - view.moves),
    };
    if (this.game.outcome(view)) return { state, moves: [] };
    const choices = this.game.choices(view).map((to) => to.map((v) => graph.name(v)));
    return { state, moves: choices.length > 1 ? choices : choices[0].map(formatMoveCommand) };
  }

  #summarizeStarts(state: CopState, map: CopMap): string {
    const count = countPiecesToMove(this.game, state);
    const names = count > 1 ? `${count} names, or one for all` : "a vertex's name";
    if (map.board.showsWholeGraph) return `Type ${names}. Also: hint, rules, help, quit.`;
    const vertices = formatCount(this.game.graph.order, "vertex", "vertices");
    return `Type ${names}. "map NAME" shows any of the ${vertices}.`;
  }

  #toOptions(vertices: readonly number[]): MoveOption[] {
    return vertices.map((place) => ({ text: this.parser.format(place), place }));
  }

  /** Offers the drawn vertices. The default is the most central one, and a safe one if possible. */
  #listStarts(state: CopState, map: CopMap): PieceChoices[] {
    const { game } = this;
    const { positions } = map.drawWithPositions(state, new Map());
    let starts = sortFromCenter(positions);
    if (starts.length === 0) starts = sampleVertices(game.graph.order, map.middle);
    if (state.side === "cop") {
      return Array(game.cops).fill({ options: this.#toOptions(starts), defaultIndex: 0 });
    }
    starts = starts.filter((v) => !game.whyIllegal(state, { kind: "go", side: "robber", to: [v] }));
    const defaultIndex = Math.max(0, starts.findIndex((start) => !map.isGuarded(start, state)));
    return [{ options: this.#toOptions(starts), defaultIndex }];
  }

  #listMoves(state: CopState): PieceChoices[] {
    const { graph } = this.game;
    const origins = piecesOf(state, state.side);
    return this.game.choices(state).map((all, i) => {
      const origin = origins[i];
      const vertices = all.slice(0, MAX_OPTIONS);
      // A fast robber has several moves in each direction, so the arrows go from one to the next.
      const areAdjacent = vertices.every((to) => to === origin || graph.hasEdge(origin, to));
      return {
        from: areAdjacent ? origin : undefined,
        options: this.#toOptions(vertices),
        defaultIndex: Math.max(0, vertices.indexOf(origin)),
      };
    });
  }

  #listActions(state: CopState): string[] {
    const { side } = state;
    if (this.game.whyIllegal(state, { kind: "go", side, to: piecesOf(state, side) })) return [];
    return STAY_WORDS.filter((word) => this.parser.find(word) < 0).slice(0, 1);
  }
}
