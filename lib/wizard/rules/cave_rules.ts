// The rules of a whole game: restarting, giving up, and what the wizard knows.
import type { Outcome, Rules, Seat, Transition } from "../../play/rules.ts";
import { findNamed, hasName, type Monster, nextRooms, reachableRooms, type Room } from "./room.ts";
import type { Direction } from "./direction.ts";
import {
  type ActionEvent,
  applyAction,
  type CaveAction,
  type CavePosition,
  checkAction,
  enterRoom,
  type IllegalAction,
  isStuck,
  legalActions,
} from "./position.ts";

const WIZARD: Seat = "wizard";
export const RESTART = { kind: "restart" } as const;
const RESIGN = { kind: "quit" } as const;

type CaveMove = CaveAction | typeof RESTART | typeof RESIGN;

/** Returns the shortest command that makes a move. */
export function formatCaveMove(move: CaveMove): string {
  if (move.kind === "drink") return move.potion;
  return move.kind === "go" ? move.direction : move.kind;
}

/** A linked list, with the latest item first. */
interface History<T> {
  readonly item: T;
  readonly previous?: History<T>;
}

interface CaveState {
  readonly position: CavePosition;
  readonly visits: History<Room>;
  readonly drinks?: History<{ readonly potion: string; readonly monster: Monster }>;
  readonly cameFrom?: Room;
  readonly hasQuit: boolean;
}

/** What the player sees of a room. It hides the monster's weaknesses and the next rooms. */
export interface RoomView {
  /** The id is unique, although a program may give two rooms the same name. */
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly monster: { readonly name: string; readonly description: string } | null;
  /** The id of the room that each passage leads to. */
  readonly passages: ReadonlyMap<Direction, number>;
}

export interface CaveView {
  readonly room: RoomView;
  readonly potions: readonly string[];
  readonly mayLeave: boolean;
  readonly isStuck: boolean;
  readonly outcome?: Outcome;
  readonly moves: readonly CaveMove[];
  readonly hasChart: boolean;
  /** The room that he left last, since the start or the last restart. */
  readonly cameFrom?: RoomView;
  /** Returns the direction of the neighbouring room with that name, if there is one. */
  directionTo(name: string): Direction | undefined;
  /** Like `directionTo`, but ignores case in any language if no other known room matches too. */
  directionToMatch(name: string): Direction | undefined;
  /** Returns the potions that he has tried on this room's monster, and whether each one worked. */
  triedPotions(): Map<string, boolean>;
  /** Returns the rooms that the wizard has entered, beginning with the start. */
  visitedRooms(): RoomView[];
  /** Returns the rooms on the chart, or else the visited rooms, beginning with the start. */
  knownRooms(): RoomView[];
}

export interface CaveGame {
  readonly state: CaveState;
  readonly move: CaveMove;
  readonly event: ActionEvent | typeof RESTART | typeof RESIGN;
  readonly view: CaveView;
  readonly illegal: IllegalAction;
}

export class CaveRules implements Rules<CaveGame> {
  readonly seats = [WIZARD];
  readonly resignation = RESIGN;
  readonly initialState: CaveState;
  readonly hasChart: boolean;
  /** A room gets its id when it is first observed, so that a huge cave opens quickly. */
  readonly #ids = new Map<Room, number>();
  readonly #roomsById: Room[] = [];

  /** A cave has a chart if the description of `firstRoom` contains the word "chart". */
  constructor(readonly start: Room, readonly potions: readonly string[], firstRoom = start) {
    const position = enterRoom(start, potions);
    this.initialState = { position, visits: { item: start }, hasQuit: false };
    this.hasChart = /\bchart\b/i.test(firstRoom.description);
  }

  outcome({ position, hasQuit }: CaveState): Outcome | undefined {
    if (!position.room.monster) return { name: "escaped", winner: WIZARD };
    return hasQuit ? { name: RESIGN.kind } : undefined;
  }

  toMove(): Seat {
    return WIZARD;
  }

  legalMoves(state: CaveState): CaveMove[] {
    return this.outcome(state) ? [] : [...legalActions(state.position), RESTART];
  }

  whyIllegal({ position }: CaveState, move: CaveMove): IllegalAction | undefined {
    return move.kind === "drink" || move.kind === "go" ? checkAction(position, move) : undefined;
  }

  play(state: CaveState, move: CaveMove): Transition<CaveGame> {
    if (move.kind === "quit") return { state: { ...state, hasQuit: true }, events: [move] };
    if (move.kind === "restart") {
      const { position } = this.initialState;
      return { state: { ...state, position, cameFrom: undefined }, events: [move] };
    }
    const { room } = state.position;
    const [position, event] = applyAction(state.position, move);
    const changes = move.kind === "go"
      ? { cameFrom: room, visits: { item: position.room, previous: state.visits } }
      : {
        drinks: { item: { potion: move.potion, monster: room.monster! }, previous: state.drinks },
      };
    return { state: { ...state, ...changes, position }, events: [event] };
  }

  observe(state: CaveState): CaveView {
    const { room, potions, mayLeave } = state.position;
    const knownRooms = (): Room[] =>
      this.hasChart ? reachableRooms(this.start) : listVisitedRooms(state);
    return {
      room: this.#observeRoom(room),
      potions,
      mayLeave,
      isStuck: isStuck(state.position),
      outcome: this.outcome(state),
      moves: this.legalMoves(state),
      hasChart: this.hasChart,
      directionTo: (name) => room.exits().find((exit) => hasName(room.neighbor(exit)!, name)),
      directionToMatch: (name) => {
        const match = findNamed([...nextRooms(room), ...knownRooms()], name);
        return room.exits().find((exit) => room.neighbor(exit) === match);
      },
      cameFrom: state.cameFrom && this.#observeRoom(state.cameFrom),
      triedPotions: () => listTriedPotions(state),
      visitedRooms: () => listVisitedRooms(state).map(this.#observeRoom),
      knownRooms: () => knownRooms().map(this.#observeRoom),
    };
  }

  /** Returns the position that a view shows, including what the player cannot see. */
  revealPosition({ room, potions, mayLeave }: CaveView): CavePosition {
    return { room: this.#roomsById[room.id], potions, mayLeave };
  }

  #idOf(room: Room): number {
    if (!this.#ids.has(room)) this.#ids.set(room, this.#roomsById.push(room) - 1);
    return this.#ids.get(room)!;
  }

  readonly #observeRoom = (room: Room): RoomView => ({
    id: this.#idOf(room),
    name: room.name,
    description: room.description,
    monster: room.monster && { name: room.monster.name, description: room.monster.description },
    passages: new Map(room.exits().map((exit) => [exit, this.#idOf(room.neighbor(exit)!)])),
  });
}

function* latestFirst<T>(history?: History<T>): Generator<T> {
  for (let link = history; link; link = link.previous) yield link.item;
}

function listTriedPotions({ position, drinks }: CaveState): Map<string, boolean> {
  const here = [...latestFirst(drinks)].filter(({ monster }) => monster === position.room.monster);
  return new Map(here.map(({ potion, monster }) => [potion, monster.isBeatenBy(potion)]));
}

function listVisitedRooms({ visits }: CaveState): Room[] {
  return [...new Set([...latestFirst(visits)].reverse())];
}
