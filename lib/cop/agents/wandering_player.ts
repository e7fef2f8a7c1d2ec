import { Random } from "../../base/random.ts";
import type { Agent } from "../../play/rules.ts";
import type { CopGame, CopMove, CopTypes } from "../rules/game.ts";
import { isPlacing, type Position } from "../rules/position.ts";
import type { Judge } from "./judge.ts";
import { SearchJudge } from "./search_judge.ts";

const CHANCE_OF_WANDERING = 0.5;

/** Wanders half the time, but never misses a capture and never walks into one. */
export class WanderingPlayer implements Agent<CopTypes> {
  readonly #game: CopGame;
  readonly #seed: number;
  readonly #judge: Judge;

  constructor(game: CopGame, seed: number) {
    this.#game = game;
    this.#seed = seed;
    this.#judge = new SearchJudge(game, 0);
  }

  choose(position: Position): CopMove {
    const { cops, side, moves } = position;
    // Each decision has its own stream, so that undo and saves need no past draws.
    const placementsMade = isPlacing(position) ? Math.sign(cops.length) : 2;
    const random = new Random(this.#seed, 1 + placementsMade + moves);
    const [best] = this.#judge.rank(position);
    const isCapture = side === "cop" && best.turns === 1;
    if (isCapture || !random.chance(CHANCE_OF_WANDERING)) return { kind: "go", side, to: best.to };
    const to = this.#wander(position, random);
    const isFatal = side === "robber" && this.#game.chase.isCaught(cops, to[0]);
    return { kind: "go", side, to: isFatal ? best.to : to };
  }

  #wander(position: Position, random: Random): number[] {
    const { cops, side } = position;
    const choices = this.#game.choices(position);
    if (side === "robber" || isPlacing(position)) return choices.map((to) => random.pick(to));
    const mover = random.below(cops.length);
    const mayAllMove = this.#game.chase.maxCopsMoved >= cops.length;
    return cops.map((cop, i) => mayAllMove || i === mover ? random.pick(choices[i]) : cop);
  }
}
