import { InputError } from "../base/errors.ts";
import { quote } from "../base/format.ts";
import type { Playable } from "./playable.ts";
import { QUIT } from "./presenter.ts";
import type { GameTypes, Outcome, Seat, Step } from "./rules.ts";
import type { History } from "./save.ts";

/** The moves of one decision by a person or a program, and the computer's replies. */
type Steps<G extends GameTypes> = readonly Step<G>[];

/** A game in progress, with its past and what was undone. It words nothing. */
export class Match<G extends GameTypes = GameTypes> {
  readonly playable: Playable<G>;
  /** The first holds the moves before anyone's first decision. */
  #turns: Steps<G>[] = [];
  #undone: Steps<G>[] = [];
  /** The moves of the turn that is being made. */
  #pending: Step<G>[] = [];
  #revision = 0;

  constructor(playable: Playable<G>) {
    this.playable = playable;
  }

  /** Grows whenever a turn is made or taken back. It is 0 before the opening turn. */
  get revision(): number {
    return this.#revision;
  }

  get state(): G["state"] {
    const last = this.#pending.at(-1) ?? this.#turns.at(-1)?.at(-1);
    return last ? last.after : this.playable.rules.initial;
  }

  get outcome(): Outcome | undefined {
    return this.playable.rules.outcome(this.state);
  }

  /** Undefined once the game is over. */
  get toMove(): Seat | undefined {
    return this.outcome ? undefined : this.playable.rules.toMove(this.state);
  }

  /** The seats that people or programs fill. */
  get openSeats(): Seat[] {
    const { rules, agents } = this.playable;
    return rules.seats.filter((seat) => !agents.has(seat));
  }

  /** The open seat that has the turn, or else the one that had it last. */
  get viewer(): Seat {
    const { openSeats, toMove } = this;
    const lastMover = this.#turns.at(-1)?.[0]?.seat;
    const seat = [toMove, lastMover].find((seat) => seat && openSeats.includes(seat));
    return seat ?? openSeats[0] ?? this.playable.rules.seats[0];
  }

  get steps(): Step<G>[] {
    return this.#turns.flat();
  }

  get turns(): readonly Steps<G>[] {
    return this.#turns;
  }

  get history(): History {
    const texts = (turn: Steps<G>): string[] => turn.map(({ text }) => text);
    return { turns: this.#turns.map(texts), undone: this.#undone.map(texts) };
  }

  view(seat: Seat = this.viewer): G["view"] {
    return this.playable.rules.observe(this.state, seat);
  }

  /** Adds a legal move to the turn that is being made. */
  make(move: G["move"], text = this.#write(move)): Step<G> {
    const { rules, agents } = this.playable;
    const before = this.state;
    const seat = rules.toMove(before);
    const { state: after, events } = rules.play(before, move);
    const step = { seat, isComputer: agents.has(seat), move, text, before, after, events };
    this.#pending.push(step);
    return step;
  }

  /** Lets the computer reply, and closes the turn. A turn of no moves leaves no trace. */
  finishTurn(onStep: (step: Step<G>) => void): void {
    for (let seat = this.toMove; seat !== undefined; seat = this.toMove) {
      const agent = this.playable.agents.get(seat);
      if (!agent) break;
      onStep(this.make(agent.choose(this.view(seat))));
    }
    if (this.#pending.length === 0 && this.#turns.length > 0) return;
    this.#undone = [];
    this.#closeTurn();
  }

  abandonTurn(): void {
    this.#pending = [];
  }

  /** Whether there was a turn to take back. */
  undo(): boolean {
    if (this.#turns.length < 2) return false;
    this.#undone.push(this.#turns.pop()!);
    this.#revision++;
    return true;
  }

  /** The turn that is brought back, if there is one. */
  redo(): Steps<G> | undefined {
    const turn = this.#undone.pop();
    if (!turn) return undefined;
    this.#turns.push(turn);
    this.#revision++;
    return turn;
  }

  /** Checks every move of a history against the rules, and goes to its end. */
  load({ turns, undone }: History): void {
    if (turns.length === 0) throw new InputError("it has no opening turn");
    for (const [i, texts] of [...turns, ...undone.toReversed()].entries()) {
      if (!texts.every((text) => this.#makeWritten(text))) {
        throw new InputError(`turn ${i}, ${quote(texts.join(", "))}, breaks the rules`);
      }
      const awaitsComputer = this.playable.agents.has(this.toMove ?? "");
      if (awaitsComputer || (i > 0 && texts.length === 0)) {
        throw new InputError(`turn ${i} is unfinished`);
      }
      this.#closeTurn();
    }
    while (this.#turns.length > turns.length) this.undo();
  }

  /** Whoever opens a game that was left by `quit` means to go on. Returns whether it was. */
  takeBackResignation(): boolean {
    const hasResigned = this.#turns.length > 1 && this.#turns.at(-1)![0].text === QUIT;
    if (hasResigned) this.#turns.pop();
    return hasResigned;
  }

  #write(move: G["move"]): string {
    const { rules, notation } = this.playable;
    return move === rules.resignation ? QUIT : notation.write(move, this.state);
  }

  /** Whether the text was a legal move. */
  #makeWritten(text: string): boolean {
    if (this.outcome) return false;
    const { rules, notation } = this.playable;
    try {
      const move = text === QUIT ? rules.resignation : notation.read(text, this.state);
      if (move === undefined || rules.whyIllegal(this.state, move) !== undefined) return false;
      this.make(move, text);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return false;
    }
  }

  #closeTurn(): void {
    this.#turns.push(this.#pending);
    this.#pending = [];
    this.#revision++;
  }
}
