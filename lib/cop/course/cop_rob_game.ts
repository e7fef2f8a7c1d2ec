import { type Print, printToConsole } from "../../base/format.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";
import { CopGame, type CopMove } from "../rules/game.ts";
import { type CopPosition, isPlacing, type Side, UNPLACED } from "../rules/position.ts";
import { formatDisplay } from "./display.ts";

const SIDES: ReadonlyMap<string, Side> = new Map([["C", "cop"], ["R", "robber"]]);

/**
 * Cop and Robber. The cop ("C") and the robber ("R") are placed, and then alternate, cop first.
 *
 * ```ts
 * import { CopRobGame } from "../../mod.ts";
 * const game = new CopRobGame(10);
 * game.createVertex("a");
 * game.createVertex("b");
 * game.createEdge("a", "b");
 * game.placePlayer("C", "a");
 * game.placePlayer("R", "b");
 * game.movePlayer("C", "b");
 * console.log(game.winCheck()); // C
 * ```
 */
export class CopRobGame {
  readonly #limit: number;
  readonly #print: Print;
  readonly #builder = new GraphBuilder();
  /** The game on the current graph. It is cleared whenever the graph changes. */
  #cachedGame?: CopGame;
  #position: CopPosition = UNPLACED;

  /** The robber wins once the moves of both sides together exceed `limit`. */
  constructor(limit: number, print: Print = printToConsole) {
    if (!Number.isInteger(limit) || limit < 1) {
      throw new RangeError(`the move limit must be a positive integer, not ${limit}`);
    }
    this.#limit = limit;
    this.#print = print;
  }

  /** Adds a vertex with no edges, unless that name is taken. */
  createVertex(name: string): void {
    this.#cachedGame = undefined;
    this.#builder.vertex(name);
  }

  /** Joins two different vertices that exist and are not yet joined. Returns whether it did. */
  createEdge(a: string, b: string): boolean {
    this.#cachedGame = undefined;
    const [from, to] = this.#vertices([a, b]);
    return from >= 0 && to >= 0 && this.#builder.addEdge(from, to);
  }

  /** Puts "C" or "R" on a vertex, in any order, until the first move. Returns whether it did. */
  placePlayer(who: string, vertex: string | readonly string[]): boolean {
    const side = SIDES.get(who);
    const to = this.#vertices(vertex);
    if (!side || to.length !== 1 || to[0] < 0 || this.#position.moves > 0) return false;
    this.#position = { ...this.#position, ...side === "cop" ? { cops: to } : { robber: to[0] } };
    return true;
  }

  /** Moves to an adjacent vertex, or stays. Returns false and does nothing if that is illegal. */
  movePlayer(who: string, vertex: string | readonly string[]): boolean {
    const side = SIDES.get(who);
    const position = this.#position;
    if (!side || position.cops.length === 0 || isPlacing(position)) return false;
    const move: CopMove = { kind: "go", side, to: this.#vertices(vertex) };
    if (this.#game.outcome(position) || this.#game.whyIllegal(position, move)) return false;
    this.#position = this.#game.play(position, move).state;
    return true;
  }

  /** Returns "C" if the players share a vertex, "R" if the moves exceed the limit, or else "X". */
  winCheck(): "C" | "R" | "X" {
    const outcome = this.#game.outcome(this.#position);
    if (!outcome) return "X";
    return outcome.winner === "cop" ? "C" : "R";
  }

  /** Prints three lines: the players, the vertices and the edges. */
  display(): void {
    for (const line of formatDisplay(this.#game, this.#position)) this.#print(line);
  }

  get #game(): CopGame {
    return this.#cachedGame ??= new CopGame(this.#builder.build(), { moveLimit: this.#limit });
  }

  #vertices(vertex: string | readonly string[]): number[] {
    return [vertex].flat().map((name) => this.#builder.indexOf(name));
  }
}
