import { InputError } from "../base/errors.ts";
import { quote } from "../base/format.ts";
import type { PlayableGame } from "./playable.ts";
import { QUIT } from "./presenter.ts";
import type { GameTypes, Outcome, PlayedMove, Seat } from "./rules.ts";
import type { MoveHistory } from "./save.ts";

/** A turn: the moves of one command by a player, followed by the computer's replies. */
type TurnMoves<G extends GameTypes> = readonly PlayedMove<G>[];

/** A game in progress, with its history for undo and redo. It prints nothing. */
export class Match<G extends GameTypes = GameTypes> {
  /** The first turn holds the computer's moves before any player's, and cannot be undone. */
  #turns: TurnMoves<G>[] = [];
  #undone: TurnMoves<G>[] = [];
  /** The moves of the turn that is not yet finished. */
  #pending: PlayedMove<G>[] = [];
  #revision = 0;

  constructor(readonly playable: PlayableGame<G>) {}

  /** A counter that starts at 0 and increases whenever a turn is finished, undone or redone. */
  get revision(): number {
    return this.#revision;
  }

  get state(): G["state"] {
    const lastMove = this.#pending.at(-1) ?? this.#turns.at(-1)?.at(-1);
    return lastMove ? lastMove.after : this.playable.rules.initialState;
  }

  get outcome(): Outcome | undefined {
    return this.playable.rules.outcome(this.state);
  }

  /** The seat that moves next, or undefined if the game is over. */
  get toMove(): Seat | undefined {
    return this.outcome ? undefined : this.playable.rules.toMove(this.state);
  }

  /** The seats that people or bots play. */
  get playerSeats(): Seat[] {
    const { rules, agents } = this.playable;
    return rules.seats.filter((seat) => !agents.has(seat));
  }

  /** The seat whose view is shown: the player who moves next, or else the one who moved last. */
  get viewer(): Seat {
    const players = this.playerSeats;
    const lastMover = this.#turns.at(-1)?.[0]?.seat;
    const seat = [this.toMove, lastMover].find((seat) => seat && players.includes(seat));
    return seat ?? players[0] ?? this.playable.rules.seats[0];
  }

  /** Whether the last turn is a resignation. */
  get hasResigned(): boolean {
    return this.#turns.length > 1 && this.#turns.at(-1)![0].text === QUIT;
  }

  /** Returns the moves of the last `count` turns. */
  recentMoves(count: number): PlayedMove<G>[] {
    return this.#turns.slice(-count).flat();
  }

  get playedMoves(): PlayedMove<G>[] {
    return this.#turns.flat();
  }

  get history(): MoveHistory {
    const toTexts = (turn: TurnMoves<G>): string[] => turn.map(({ text }) => text);
    return { turns: this.#turns.map(toTexts), undone: this.#undone.map(toTexts) };
  }

  view(seat: Seat = this.viewer): G["view"] {
    return this.playable.rules.observe(this.state, seat);
  }

  /** Adds a move, which must be legal, to the current turn. */
  makeMove(move: G["move"], text = this.#formatMove(move)): PlayedMove<G> {
    const { rules, agents } = this.playable;
    const before = this.state;
    const seat = rules.toMove(before);
    const { state: after, events } = rules.play(before, move);
    const played = { seat, isComputer: agents.has(seat), move, text, before, after, events };
    this.#pending.push(played);
    return played;
  }

  /** Makes the computer's replies and ends the turn. Only the first turn is kept if it is empty. */
  finishTurn(onMove: (played: PlayedMove<G>) => void): void {
    for (let seat = this.toMove; seat !== undefined; seat = this.toMove) {
      const agent = this.playable.agents.get(seat);
      if (!agent) break;
      onMove(this.makeMove(agent.choose(this.view(seat))));
    }
    if (this.#pending.length === 0 && this.#turns.length > 0) return;
    this.#undone = [];
    this.#commitTurn();
  }

  cancelTurn(): void {
    this.#pending = [];
  }

  /** Takes back the last turn. Returns false if there is none. */
  undo(): boolean {
    if (this.#turns.length < 2) return false;
    this.#undone.push(this.#turns.pop()!);
    this.#revision++;
    return true;
  }

  /** Takes back every turn from the one that contains `move` on. */
  undoThrough(move: PlayedMove<G>): void {
    while (this.undo() && !this.#undone.at(-1)!.includes(move));
  }

  /** Restores the last undone turn and returns it, or returns undefined if there is none. */
  redo(): TurnMoves<G> | undefined {
    const turn = this.#undone.pop();
    if (!turn) return undefined;
    this.#turns.push(turn);
    this.#revision++;
    return turn;
  }

  /**
   * Plays a saved history, and throws an `InputError` if it breaks the rules. The undone turns are
   * played too, and then undone. After each other turn, `onTurn` gets its moves and its viewer.
   */
  load(history: MoveHistory, onTurn?: (moves: TurnMoves<G>, viewer: Seat) => void): void {
    const { turns, undone } = history;
    if (turns.length === 0) throw new InputError("it has no opening turn");
    for (const [index, texts] of [...turns, ...undone.toReversed()].entries()) {
      const viewer = this.viewer;
      if (!texts.every((text) => this.#tryMove(text))) {
        throw new InputError(`turn ${index}, ${quote(texts.join(", "))}, breaks the rules`);
      }
      const isComputerToMove = this.playable.agents.has(this.toMove ?? "");
      if (isComputerToMove || (index > 0 && texts.length === 0)) {
        throw new InputError(`turn ${index} is unfinished`);
      }
      this.#commitTurn();
      if (index < turns.length) onTurn?.(this.#turns[index], viewer);
    }
    while (this.#turns.length > turns.length) this.undo();
  }

  /** Removes a final `quit`, so that the game can be resumed. Returns whether there was one. */
  removeResignation(): boolean {
    const { hasResigned } = this;
    if (hasResigned) this.#turns.pop();
    return hasResigned;
  }

  #formatMove(move: G["move"]): string {
    const { rules, notation } = this.playable;
    return move === rules.resignation ? QUIT : notation.format(move, this.state);
  }

  /** Makes a move from a save. Returns false if the text is not a legal move. */
  #tryMove(text: string): boolean {
    if (this.outcome) return false;
    const { rules, notation } = this.playable;
    try {
      const move = text === QUIT ? rules.resignation : notation.parse(text, this.state);
      if (move === undefined || rules.whyIllegal(this.state, move) !== undefined) return false;
      this.makeMove(move, text);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return false;
    }
  }

  #commitTurn(): void {
    this.#turns.push(this.#pending);
    this.#pending = [];
    this.#revision++;
  }
}
