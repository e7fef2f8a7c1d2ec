import { formatCommaList, formatCount } from "../../base/format.ts";
import { hopsFrom, UNREACHABLE } from "../../graph/distances.ts";
import type { Board } from "../../graph/drawing/board.ts";
import { flowed } from "../../graph/drawing/captions.ts";
import { FittedBoard } from "../../graph/drawing/fitted_board.ts";
import type { Placement } from "../../graph/drawing/placement.ts";
import type { Display } from "../../play/presenter.ts";
import { Pressure } from "../agents/pressure.ts";
import type { CopGame, CopState } from "../rules/game.ts";
import { isPlacing } from "../rules/position.ts";
import { typable } from "./narration.ts";

const LEGAL = "*";
const GUARDED = "!";
const ROBBER = "[R]";
const COP_ON_ROBBER = "[CR]";
/** Room for a piece and one sign. */
const MARK_WIDTH = 4;
/** No picture shows more vertices than this, so no more are marked. */
const MOST_MARKED = 1000;
const NEIGHBOURS_SHOWN = 100;

function copMark(count: number): string {
  return count === 1 ? "[C]" : `[${count}C]`;
}

function pieceMarks(state: CopState): Map<number, string> {
  const { cops, robber } = state;
  const marks = new Map(cops.map((cop) => [cop, copMark(cops.filter((at) => at === cop).length)]));
  if (!isPlacing(state)) marks.set(robber, marks.has(robber) ? COP_ON_ROBBER : ROBBER);
  return marks;
}

/** The board, with the pieces and the moves marked on it. */
export class CopMap {
  readonly #game: CopGame;
  readonly #fitted: FittedBoard;
  #pressure?: Pressure;

  constructor(game: CopGame, display: Display, rowsKeptFree: () => number, placement?: Placement) {
    this.#game = game;
    const options = { markWidth: MARK_WIDTH, placement };
    this.#fitted = new FittedBoard(game.graph, options, display, rowsKeptFree);
  }

  get isWhole(): boolean {
    return this.#board.isWhole;
  }

  /** The vertex as the picture writes it. */
  labelOf(vertex: number): string {
    return this.#board.labelOf(vertex);
  }

  /** The whole graph if it can be drawn, and otherwise what lies around the pieces. */
  draw(state: CopState): string[] {
    const robbers = isPlacing(state) ? [] : [state.robber];
    const pieces = state.side === "cop" ? [...state.cops, ...robbers] : [...robbers, ...state.cops];
    return this.#board.draw(this.#marks(state), pieces);
  }

  /** As `draw`, between blank lines if there is room for them. */
  drawSpaced(state: CopState): string[] {
    const picture = this.draw(state);
    return picture.length + 2 <= this.#fitted.room.rows ? ["", ...picture, ""] : picture;
  }

  drawAround(vertex: number, state: CopState): string[] {
    return this.#board.drawAround([vertex], this.#marks(state));
  }

  /** The tags that `draw` had no room to spell out. */
  missingLegend(picture: readonly string[]): string[] {
    return this.#board.lacksNames(picture) ? this.#board.legend() : [];
  }

  /** How far each cop is from the robber, and which way: what no whole picture is there to show. */
  bearings({ cops, robber }: CopState): string {
    const { graph } = this.#game;
    const hops = hopsFrom(graph.reversed(), [robber]);
    const nearestFirst = [...new Set(cops)].sort((a, b) => hops[a] - hops[b]);
    const ways = nearestFirst.filter((cop) => hops[cop] < UNREACHABLE).map((cop) => {
      const step = graph.neighbors(cop).find((next) => hops[next] < hops[cop]) ?? cop;
      const [from, via] = typable(this.#game, [cop, step]);
      return `${hops[cop]} from ${from}${hops[cop] > 1 ? ` via ${via}` : ""}`;
    });
    if (ways.length === 0) return "No cop has a way to the robber.";
    const lead = "Steps to the robber: ";
    const room = { columns: this.#fitted.room.columns - lead.length, rows: 1 };
    return lead + flowed(ways, ", ", room)[0];
  }

  /** What the marks in this position mean. */
  key(state: CopState): string {
    const marks = [...this.#marks(state).values()].join("");
    const stacked = marks.match(/\[(\d+)C\]/);
    const meanings = [
      [copMark(1), "cop"],
      ...stacked ? [[stacked[0], `${stacked[1]} cops`]] : [],
      [ROBBER, "robber"],
      [COP_ON_ROBBER, "cop and robber"],
      [LEGAL, "legal move"],
      [GUARDED, "guarded"],
    ];
    return meanings.filter(([mark]) => marks.includes(mark)).map((pair) => pair.join(" "))
      .join("  ");
  }

  neighbours(vertex: number, state: CopState): string {
    const game = this.#game;
    const next = [...game.graph.neighbors(vertex)];
    const [name, ...names] = typable(game, [vertex, ...next]);
    const described = names.map((name, i) => {
      const cops = state.cops.filter((cop) => cop === next[i]).length;
      const pieces = [
        ...cops === 0 ? [] : [cops === 1 ? "cop" : formatCount(cops, "cop")],
        ...next[i] === state.robber ? ["robber"] : [],
      ];
      return pieces.length > 0 ? `${name} (${pieces.join(", ")})` : name;
    });
    return `Neighbors of ${name}: ${formatCommaList(described, NEIGHBOURS_SHOWN) || "none"}`;
  }

  get #board(): Board {
    return this.#fitted.board;
  }

  #marks(state: CopState): Map<number, string> {
    const pieces = pieceMarks(state);
    if (state.cops.length === 0 || this.#game.outcome(state)) return pieces;
    // Nearly any vertex is a legal start, so starts are not marked.
    const legal = new Set(isPlacing(state) ? [] : this.#game.choices(state).flat());
    const guarded = new Set(this.#guardedExits(state));
    const marks = new Map<number, string>();
    for (const vertex of [...pieces.keys(), ...guarded, ...[...legal].slice(0, MOST_MARKED)]) {
      const piece = pieces.get(vertex) ?? "";
      const guard = guarded.has(vertex) ? GUARDED : "";
      // Where all will not fit, the list of legal moves tells whether a piece may stay.
      const showsLegal = legal.has(vertex) && (piece + LEGAL + guard).length <= MARK_WIDTH;
      marks.set(vertex, piece + (showsLegal ? LEGAL : "") + guard);
    }
    return marks;
  }

  /** Marked for the robber, and for the cops where no picture shows what they guard. */
  #guardedExits(state: CopState): number[] {
    const { cops, robber, side } = state;
    const { chase } = this.#game;
    if (isPlacing(state) ? !this.isWhole : side === "cop" && this.isWhole) return [];
    const exits = isPlacing(state) ? chase.robberStarts(cops) : chase.robberMoves(cops, robber);
    return exits.slice(0, MOST_MARKED)
      .filter((exit) => !cops.includes(exit) && this.#isGuarded(state, exit));
  }

  /** Whether a robber who went there would be caught at once, or by the cops' next step. */
  #isGuarded({ cops }: CopState, vertex: number): boolean {
    const { graph, chase } = this.#game;
    // On a dense graph this settles nearly every exit, and takes no distances.
    const neighbour = cops.findIndex((cop) => graph.hasEdge(cop, vertex));
    if (neighbour >= 0 && chase.isCaught(cops.with(neighbour, vertex), vertex)) return true;
    this.#pressure ??= new Pressure(chase);
    return this.#pressure.isFatal(cops, vertex);
  }
}
