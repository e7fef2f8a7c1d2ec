import { InputError } from "../../base/errors.ts";
import { type Print, printToConsole } from "../../base/format.ts";
import type { Agent, Seat } from "../../play/rules.ts";
import type { SpyBehavior } from "../rules/behavior.ts";
import type { SpyConfig } from "../rules/config.ts";
import { CLASSIC_EDITION, type Edition, STANDARD_EDITION } from "../rules/edition.ts";
import { Hunter } from "../rules/hunter.ts";
import { formatSpyMove, parseSpyMove } from "../rules/notation.ts";
import { createRandomAgents } from "../rules/random_agents.ts";
import { SpyRules } from "../rules/spy_rules.ts";
import {
  HUNTER,
  type SpyEvent,
  type SpyMove,
  type SpyState,
  type SpyTypes,
} from "../rules/state.ts";
import type { GraphNode } from "./graph_node.ts";
import {
  DEFAULT_PLAYER_NAME,
  formatSpyEvent,
  formatSpyFault,
  INVALID_COMMAND,
  isSilentFault,
} from "./messages.ts";
import { Player } from "./player.ts";
import { type SpyGraph, toRoadMap } from "./spy_graph.ts";

export interface GameOptions {
  /** The player's name. */
  name?: string;
  seed?: number;
  /** Whether to follow the course's own program instead of the standard rules. */
  classic?: boolean;
  /** Rules that override those of the standard or classic edition. */
  rules?: Partial<Edition>;
  spy?: SpyBehavior;
}

/**
 * One spy game. The player's moves are `move NODE`, `drop`, `get NODE`, `onspy` and `quit`.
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
  readonly #name: string;
  readonly #print: Print;
  readonly #rules: SpyRules;
  readonly #agents: ReadonlyMap<Seat, Agent<SpyTypes>>;
  #state: SpyState;
  #player?: Player;

  constructor(
    readonly area: SpyGraph,
    readonly config: SpyConfig,
    { name = DEFAULT_PLAYER_NAME, seed, classic, rules, spy = "random" }: GameOptions = {},
    print: Print = printToConsole,
  ) {
    this.#name = name;
    this.#print = print;
    const edition = { ...(classic ? CLASSIC_EDITION : STANDARD_EDITION), ...rules };
    this.#rules = new SpyRules(toRoadMap(area), config, edition);
    this.#agents = createRandomAgents(this.#rules, spy, seed);
    this.#state = this.#rules.initialState;
  }

  /** The winner, or null while the game is in progress. */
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

  /** Chooses the starting nodes if necessary, and plays until it is the player's turn. */
  start(): void {
    while (!this.outcome && this.#state.toMove !== HUNTER) {
      const seat = this.#state.toMove;
      this.#apply(this.#agents.get(seat)!.choose(this.#rules.observe(this.#state, seat)));
    }
  }

  /** Makes a move and the spy's reply. If the move is illegal, prints why and returns false. */
  play(move: string): boolean {
    this.start();
    if (this.outcome) return this.#reject("The game is over.");
    let parsed: SpyMove | undefined;
    try {
      parsed = parseSpyMove(move);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.#reject(error.message);
    }
    if (!parsed) return this.#reject(INVALID_COMMAND);
    this.#state = this.#stateWithPlayer();
    const fault = this.#rules.whyIllegal(this.#state, parsed);
    if (fault && isSilentFault(fault, this.#rules.edition)) return false;
    if (fault) return this.#reject(formatSpyFault(fault));
    this.#apply(parsed);
    this.start();
    return true;
  }

  /** Returns the moves that are legal now, apart from `quit`. */
  legalMoves(): string[] {
    if (!this.#player) return [];
    return Array.from(this.#rules.legalMoves(this.#stateWithPlayer()), formatSpyMove);
  }

  /** Returns the state with any changes that the caller has made directly to `player`. */
  #stateWithPlayer(): SpyState {
    const { player } = this;
    const index = (node: GraphNode): number => this.#rules.map.indexOf(node.getNodeName());
    const at = index(player.getLocation());
    const spycams = player.getSpycamLocations().map(index);
    const hunter = new Hunter(at, player.getBudget(), player.getSpycams(), spycams);
    return { ...this.#state, hunter };
  }

  #apply(move: SpyMove): void {
    const { state, events } = this.#rules.play(this.#state, move);
    this.#state = state;
    for (const event of events) {
      this.#updatePlayer(event);
      // `Player.dropSpycam` has already printed this message.
      if (event.kind === "dropped") continue;
      for (const line of formatSpyEvent(event, this.#name)) this.#print(line);
    }
  }

  /** Repeats an event on `player`, so that it and the graph's nodes match the state. */
  #updatePlayer(event: SpyEvent): void {
    const { budget, spycams, cost } = this.config;
    if (event.kind === "started") {
      const start = this.area.getNodeFromName(event.node)!;
      const { edition } = this.#rules;
      this.#player = new Player(this.#name, budget, spycams, start, this.#print, edition);
    } else if (event.kind === "moved") this.player.move(event.node);
    else if (event.kind === "dropped") this.player.dropSpycam();
    else if (event.kind === "retrieved") {
      this.player.getSpycamBack(this.player.pickupSpycam(event.node));
    } else if (event.kind === "searched") this.player.decreaseBudget(cost);
  }

  #reject(reason: string): false {
    this.#print(reason);
    return false;
  }
}
