import type { WeightedGraph } from "../../graph/graph.ts";
import { CHANCE, type Rules, type Seat, type Transition } from "../../play/rules.ts";
import { isBlocked } from "./behavior.ts";
import { isSightingTurn, type SpyConfig } from "./config.ts";
import { type Edition, STANDARD_EDITION } from "./edition.ts";
import { Hunter, type HunterFault } from "./hunter.ts";
import { checkMapSize, type Road, roadsFrom } from "./scenario.ts";
import {
  HUNTER,
  SPY,
  type SpyEvent,
  type SpyFault,
  type SpyMove,
  type SpyOutcome,
  type SpyState,
  type SpyTypes,
  type SpyView,
} from "./state.ts";

const HUNTER_WINS: SpyOutcome = { name: "player", winner: HUNTER };
const SPY_WINS: SpyOutcome = { name: "spy", winner: SPY };
/** The position of the hunter and the spy before the starting nodes are chosen. */
const NOT_PLACED = -1;

/** A mutable copy of the state that a move is being applied to, with the events so far. */
type NextState = { -readonly [Key in keyof SpyState]: SpyState[Key] } & { events: SpyEvent[] };

function seatThatMakes({ kind }: SpyMove): Seat {
  if (kind === "start") return CHANCE;
  return kind === "spy" ? SPY : HUNTER;
}

/**
 * The rules of the spy game. Chance chooses the starting nodes. In each round the hunter may search
 * and rearrange spycams and then takes a road, after which the spy takes a road.
 */
export class SpyRules implements Rules<SpyTypes> {
  readonly seats = [HUNTER, SPY];
  readonly resignation: SpyMove = { kind: "quit" };
  readonly initialState: SpyState;

  constructor(
    readonly map: WeightedGraph,
    readonly config: SpyConfig,
    readonly edition: Edition = STANDARD_EDITION,
  ) {
    checkMapSize(map, edition);
    this.initialState = {
      toMove: CHANCE,
      hunter: new Hunter(NOT_PLACED, config.budget, config.spycams),
      spy: NOT_PLACED,
      movesLeft: config.moves,
      spyTurns: 0,
      lastClue: { kind: "start", node: NOT_PLACED },
    };
  }

  outcome(state: SpyState): SpyOutcome | undefined {
    return state.outcome;
  }

  toMove(state: SpyState): Seat {
    return state.toMove;
  }

  observe(state: SpyState, seat: Seat): SpyView {
    const { toMove, hunter, movesLeft, spyTurns, lastClue, outcome, spy } = state;
    const publicView = { toMove, hunter, movesLeft, spyTurns, lastClue, outcome };
    return seat === HUNTER ? publicView : { ...publicView, spy };
  }

  /** Yields the hunter's or the spy's legal moves. It needs only that seat's view. */
  *legalMoves(view: SpyView): Generator<SpyMove> {
    if (view.outcome || view.toMove === CHANCE) return;
    if (view.toMove === SPY) {
      for (const { name } of this.spyRoads(view)) yield { kind: "spy", node: name };
    } else {
      for (const { name } of this.hunterRoads(view)) yield { kind: "move", node: name };
      if (!view.hunter.whyNotDrop()) yield { kind: "drop" };
      for (const node of view.hunter.spycams) yield { kind: "get", node: this.map.name(node) };
      if (!this.#whyNotSearch(view.hunter)) yield { kind: "onspy" };
    }
  }

  /** Returns the roads that the hunter can afford. */
  hunterRoads({ hunter }: SpyView): Road[] {
    return roadsFrom(this.map, hunter.at)
      .filter(({ toll }) => !hunter.whyNotTravel(toll, this.edition));
  }

  /** Returns the spy's unblocked roads, or none if the view does not include the spy's node. */
  spyRoads({ hunter, spy }: SpyView): Road[] {
    const roads = spy === undefined ? [] : roadsFrom(this.map, spy);
    return roads.filter(({ to }) => !isBlocked(to, hunter.at, hunter.spycams));
  }

  whyIllegal({ toMove, hunter, spy }: SpyState, move: SpyMove): SpyFault | undefined {
    if (move.kind === "quit") return toMove === CHANCE ? { kind: "out of turn" } : undefined;
    if (seatThatMakes(move) !== toMove) return { kind: "out of turn" };
    switch (move.kind) {
      case "start": {
        const nodesExist = [move.hunter, move.spy].every((name) => this.map.indexOf(name) >= 0);
        const isAllowed = move.hunter !== move.spy || this.edition.startsMayCoincide;
        return nodesExist && isAllowed ? undefined : { kind: "bad start" };
      }
      case "spy": {
        const road = this.#findRoad(spy, move.node);
        if (!road) return { kind: "no road", node: move.node };
        if (!isBlocked(road.to, hunter.at, hunter.spycams)) return undefined;
        return { kind: "blocked", node: move.node, by: road.to === hunter.at ? HUNTER : "spycam" };
      }
      case "move": {
        const road = this.#findRoad(hunter.at, move.node);
        if (!road) return { kind: "no road", node: move.node };
        return hunter.whyNotTravel(road.toll, this.edition);
      }
      case "drop":
        return hunter.whyNotDrop();
      case "get":
        if (hunter.spycams.includes(this.map.indexOf(move.node))) return undefined;
        return { kind: "no spycam there", node: move.node };
      case "onspy":
        return this.#whyNotSearch(hunter);
    }
  }

  play(before: SpyState, move: SpyMove): Transition<SpyTypes> {
    const next: NextState = { ...before, events: [] };
    switch (move.kind) {
      case "start":
        this.#start(next, move.hunter, move.spy);
        break;
      case "spy":
        next.spy = this.map.indexOf(move.node);
        this.#endSpyTurn(next);
        break;
      case "move":
        this.#travel(next, this.#findRoad(next.hunter.at, move.node)!);
        break;
      case "drop":
        next.hunter = next.hunter.drop();
        next.events.push({ kind: "dropped", node: this.map.name(next.hunter.at) });
        break;
      case "get":
        next.hunter = next.hunter.retrieve(this.map.indexOf(move.node));
        next.events.push({ kind: "retrieved", node: move.node });
        break;
      case "onspy":
        this.#search(next);
        this.#endIfHunterCannotMove(next);
        break;
      case "quit":
        this.#end(next, next.toMove === HUNTER ? SPY_WINS : HUNTER_WINS);
    }
    const { events, ...state } = next;
    return { state, events };
  }

  #findRoad(from: number, name: string): Road | undefined {
    return roadsFrom(this.map, from).find((road) => road.name === name);
  }

  #start(next: NextState, hunter: string, spy: string): void {
    const node = this.map.indexOf(hunter);
    next.hunter = new Hunter(node, this.config.budget, this.config.spycams);
    next.spy = this.map.indexOf(spy);
    next.lastClue = { kind: "start", node };
    next.toMove = HUNTER;
    next.events.push({ kind: "started", node: hunter });
    if (this.edition.spyMovesFirst && next.movesLeft > 0) this.#beginSpyTurn(next);
    else this.#endIfHunterCannotMove(next);
  }

  #travel(next: NextState, { to, name, toll }: Road): void {
    next.hunter = next.hunter.travel(to, toll, this.edition);
    next.movesLeft--;
    next.events.push({ kind: "moved", node: name });
    if (this.edition.spyMovesFirst && next.movesLeft === 0) this.#endIfHunterCannotMove(next);
    else this.#beginSpyTurn(next);
  }

  #beginSpyTurn(next: NextState): void {
    if (next.spy === next.hunter.at && this.edition.spyLiesLow) this.#endSpyTurn(next);
    else if (this.spyRoads(next).length > 0) next.toMove = SPY;
    else {
      next.events.push({ kind: "surrounded" });
      this.#end(next, HUNTER_WINS);
    }
  }

  #endSpyTurn(next: NextState): void {
    const { at, spycams } = next.hunter;
    next.toMove = HUNTER;
    next.spyTurns++;
    if (isSightingTurn(this.config, next.spyTurns)) {
      next.lastClue = { kind: "seen", node: next.spy };
      next.events.push({ kind: "sighted", node: this.map.name(next.spy) });
    } else next.lastClue = { kind: "turn", node: at, spycams, previous: next.lastClue };
    this.#endIfHunterCannotMove(next);
  }

  #whyNotSearch(hunter: Hunter): HunterFault | undefined {
    return this.edition.searchMayOverdraw ? undefined : hunter.whyNotPay(this.config.cost);
  }

  #search(next: NextState): void {
    const { at } = next.hunter;
    const isFound = at === next.spy;
    next.hunter = next.hunter.pay(this.config.cost);
    next.events.push({ kind: "searched", node: this.map.name(at), isFound });
    if (isFound) this.#end(next, HUNTER_WINS);
    else next.lastClue = { kind: "empty", node: at, previous: next.lastClue };
  }

  #endIfHunterCannotMove(next: NextState): void {
    const { endsWithSearch } = this.edition;
    const isStranded = endsWithSearch && this.hunterRoads(next).length === 0;
    const canMove = next.movesLeft > 0 && !isStranded;
    if (next.outcome || canMove) return;
    if (endsWithSearch && !this.#whyNotSearch(next.hunter)) this.#search(next);
    if (!next.outcome) this.#end(next, SPY_WINS);
  }

  #end(next: NextState, outcome: SpyOutcome): void {
    const hunter = this.map.name(next.hunter.at);
    next.outcome = outcome;
    next.lastClue = { kind: "seen", node: next.spy };
    next.events.push({ kind: "ended", outcome, hunter, spy: this.map.name(next.spy) });
  }
}
