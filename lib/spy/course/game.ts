import { InputError } from "../../base/errors.ts";
import { type Print, printToConsole } from "../../base/format.ts";
import type { Agent, Seat } from "../../play/rules.ts";
import type { SpyBehaviour } from "../rules/behaviour.ts";
import type { SpyConfig } from "../rules/config.ts";
import { diceAgents } from "../rules/dice_agents.ts";
import { CLASSIC, type Edition, STANDARD } from "../rules/edition.ts";
import { Hunter } from "../rules/hunter.ts";
import { readMove, writeMove } from "../rules/notation.ts";
import { SpyRules } from "../rules/spy_rules.ts";
import {
  HUNTER,
  type SpyEvent,
  type SpyMove,
  type SpyState,
  type SpyTypes,
} from "../rules/state.ts";
import type { GraphNode } from "./graph_node.ts";
import { DEFAULT_NAME, eventLines, faultLine, INVALID, isSilent } from "./messages.ts";
import { Player } from "./player.ts";
import { roadMapOf, type SpyGraph } from "./spy_graph.ts";

export interface GameOptions {
  /** The player's name. */
  name?: string;
  seed?: number;
  /** Follow the course's own program instead of the standard rules. */
  classic?: boolean;
  /** Another edition: the ways in which it differs from the standard or the classic one. */
  rules?: Partial<Edition>;
  spy?: SpyBehaviour;
}

/**
 * One hunt. The player's moves are `move NODE`, `drop`, `get NODE`, `onspy` and `quit`.
 *
 * ```ts
 * import { Game, readArea, readConfig } from "../../mod.ts";
 * const game = new Game(readArea("NODES\na\nb\nEDGES\na b 1\n"), readConfig(""), { seed: 1 });
 * game.start();
 * game.play(game.legalMoves()[0]);
 * game.play("onspy");
 * console.log(game.outcome); // player
 * ```
 */
export class Game {
  readonly area: SpyGraph;
  readonly config: SpyConfig;
  readonly #name: string;
  readonly #print: Print;
  readonly #rules: SpyRules;
  readonly #agents: ReadonlyMap<Seat, Agent<SpyTypes>>;
  #state: SpyState;
  #player?: Player;

  constructor(
    area: SpyGraph,
    config: SpyConfig,
    { name = DEFAULT_NAME, seed, classic, rules, spy = "random" }: GameOptions = {},
    print: Print = printToConsole,
  ) {
    this.area = area;
    this.config = config;
    this.#name = name;
    this.#print = print;
    const edition = { ...(classic ? CLASSIC : STANDARD), ...rules };
    this.#rules = new SpyRules(roadMapOf(area), config, edition);
    this.#agents = diceAgents(this.#rules, spy, seed);
    this.#state = this.#rules.initial;
  }

  /** Who has won, or null while the game goes on. */
  get outcome(): "player" | "spy" | null {
    return this.#state.outcome?.name ?? null;
  }

  get player(): Player {
    if (!this.#player) throw new Error("The game has not started.");
    return this.#player;
  }

  get movesLeft(): number {
    return this.#state.movesLeft;
  }

  /** Draws the two starting nodes. */
  start(): void {
    while (!this.outcome && this.#state.toMove !== HUNTER) {
      const seat = this.#state.toMove;
      this.#make(this.#agents.get(seat)!.choose(this.#rules.observe(this.#state, seat)));
    }
  }

  /** Makes a move and the spy's reply. If the move is refused, prints why and returns false. */
  play(move: string): boolean {
    this.start();
    if (this.outcome) return this.#refuse("The game is over.");
    let read: SpyMove | undefined;
    try {
      read = readMove(move);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.#refuse(error.message);
    }
    if (!read) return this.#refuse(INVALID);
    this.#state = this.#stateWithPlayer();
    const fault = this.#rules.whyIllegal(this.#state, read);
    if (fault) return isSilent(fault, this.#rules.edition) ? false : this.#refuse(faultLine(fault));
    this.#make(read);
    this.start();
    return true;
  }

  /** The moves that would be accepted now, apart from `quit`. */
  legalMoves(): string[] {
    return this.#player
      ? Array.from(this.#rules.legalMoves(this.#stateWithPlayer()), writeMove)
      : [];
  }

  /** Whoever holds the player may have moved it or taken its money. */
  #stateWithPlayer(): SpyState {
    const { player } = this;
    const index = (node: GraphNode): number => this.#rules.map.indexOf(node.getNodeName());
    const at = index(player.getLocation());
    const spycams = player.getSpycamLocations().map(index);
    return {
      ...this.#state,
      hunter: new Hunter(at, player.getBudget(), player.getSpycams(), spycams),
    };
  }

  #make(move: SpyMove): void {
    const { state, events } = this.#rules.play(this.#state, move);
    this.#state = state;
    for (const event of events) {
      this.#updatePlayer(event);
      // The player announces its own drops.
      if (event.kind === "dropped") continue;
      for (const line of eventLines(event, this.#name)) this.#print(line);
    }
  }

  #updatePlayer(event: SpyEvent): void {
    const { budget, spycams, cost } = this.config;
    if (event.kind === "started") {
      const start = this.area.getNodeFromName(event.node)!;
      const { edition } = this.#rules;
      this.#player = new Player(this.#name, budget, spycams, start, this.#print, edition);
    } else if (event.kind === "moved") this.player.move(event.node);
    else if (event.kind === "dropped") this.player.dropSpycam();
    else if (event.kind === "fetched") {
      this.player.getSpycamBack(this.player.pickupSpycam(event.node));
    } else if (event.kind === "searched") this.player.decreaseBudget(cost);
  }

  #refuse(reason: string): false {
    this.#print(reason);
    return false;
  }
}
