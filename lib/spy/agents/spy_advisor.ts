import { Effort } from "../../base/effort.ts";
import { BoundedCache } from "../../base/limits.ts";
import { Random } from "../../base/random.ts";
import { CHANCE } from "../../play/rules.ts";
import { createRandomAgents } from "../rules/random_agents.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import { SpyRules } from "../rules/spy_rules.ts";
import { HUNTER, SPY, type SpyMove, type SpyState, type SpyView } from "../rules/state.ts";
import { beliefAt } from "../solver/belief.ts";
import { MAX_SEARCH_DEPTH } from "../solver/belief_game.ts";
import { type ChanceRange, exactly } from "../solver/chance.ts";
import { SpySolver } from "../solver/spy_solver.ts";
import { Planner } from "./planner.ts";
import type { MoveAdvisor } from "./review.ts";

export interface SpyAdvice extends ChanceRange {
  readonly move: SpyMove;
  /** Whether the spy can escape even a hunter who always sees the spy. */
  readonly escapesAnyHunter?: boolean;
}

/** A hint may take as much effort as this many decisions of the hunter. */
const DECISIONS_PER_HINT = 12;
const ANY_HUNTER_SHARE = 0.05;
/** The effort that one move takes apart from the hunter's search and belief. */
const MOVE_COST = 20;
const MAX_STARTS_TRIED = 300;
const ESCAPES = Infinity;

/**
 * Advises the spy by trying the spy's routes against the hunter who is playing. That hunter's moves
 * depend only on what the hunter sees, so with the best play the spy either escapes or is caught.
 */
export class SpyAdvisor implements MoveAdvisor {
  readonly #lastTurns = new BoundedCache<number>();
  #solver?: SpySolver;

  /** `hunter` must be predictable. `onProgress` is called for each position that is tried. */
  constructor(
    readonly rules: SpyRules,
    readonly hunter: Planner,
    readonly onProgress?: () => void,
  ) {}

  advise(view: SpyView, effort = this.#hintEffort()): SpyAdvice {
    const state = { ...view, spy: view.spy! };
    const moves = this.#rankedMoves(state);
    const after = (move: SpyMove): SpyState => this.rules.play(state, move).state;
    const safe = moves.find((move) => this.#escapesAnyHunter(after(move), effort));
    if (safe) return { move: safe, ...exactly(1), escapesAnyHunter: true };
    const lastTurns: number[] = [];
    for (const move of moves) {
      const lastTurn = effort.attempt(() => this.#lastTurn(after(move), effort));
      if (lastTurn === undefined) return { move, low: 0, high: 1 };
      if (lastTurn === ESCAPES) return { move, ...exactly(1) };
      lastTurns.push(lastTurn);
    }
    return { move: moves[lastTurns.indexOf(Math.max(...lastTurns))], ...exactly(0) };
  }

  evaluate(view: SpyView, effort: Effort, move?: SpyMove): ChanceRange {
    if (!move) return this.advise(view, effort);
    return this.escapeChance(this.rules.play({ ...view, spy: view.spy! }, move).state, effort);
  }

  /** Returns the spy's chance in a state in which the hunter is to move or the game is over. */
  escapeChance(state: SpyState, effort = this.#hintEffort()): ChanceRange {
    if (this.#escapesAnyHunter(state, effort)) return exactly(1);
    const lastTurn = effort.attempt(() => this.#lastTurn(state, effort));
    return lastTurn === undefined ? { low: 0, high: 1 } : exactly(Number(lastTurn === ESCAPES));
  }

  #hintEffort(): Effort {
    return new Effort(DECISIONS_PER_HINT * this.hunter.effort);
  }

  #escapesAnyHunter(state: SpyState, effort: Effort): boolean {
    if (state.outcome) return false;
    const solver = this.#solver ??= new SpySolver(this.hunter.scenario);
    solver.beginQuestion(effort);
    const seen = { ...this.hunter.toBeliefState(state), belief: beliefAt(state.spy) };
    return effort.attempt(
      () => solver.findForcedWin(seen, { isVisible: true }),
      ANY_HUNTER_SHARE,
    ) === null;
  }

  /** Returns the spy's moves, starting with those that end farthest from the hunter. */
  #rankedMoves(state: SpyState): SpyMove[] {
    const distances = this.hunter.policy.distances.from(state.hunter.at);
    return this.rules.spyRoads(state).sort((a, b) => distances[b.to] - distances[a.to])
      .map(({ name }) => ({ kind: "spy", node: name }));
  }

  /** Returns the number of turns that the spy has taken when caught with the best play, or `ESCAPES`. */
  #lastTurn(from: SpyState, effort: Effort): number {
    const { rules, hunter } = this;
    let state = from;
    this.onProgress?.();
    if (state.movesLeft > MAX_SEARCH_DEPTH) effort.spend(Infinity);
    while (!state.outcome && state.toMove === HUNTER) {
      const spentBefore = hunter.spentEffort;
      state = rules.play(state, hunter.choose(rules.observe(state, HUNTER))).state;
      const spent = hunter.spentEffort - spentBefore;
      effort.spend(spent + hunter.belief(state).nodes.length + MOVE_COST);
    }
    if (state.outcome) return state.outcome.winner === SPY ? ESCAPES : state.spyTurns;
    const key = JSON.stringify([hunter.toBeliefState(state), state.spy]);
    return this.#lastTurns.getOrCreate(key, () => {
      let latest = 0;
      for (const move of this.#rankedMoves(state)) {
        latest = Math.max(latest, this.#lastTurn(rules.play(state, move).state, effort));
        if (latest === ESCAPES) break;
      }
      return latest;
    });
  }
}

/** Returns `seed`, or a seed derived from it, from whose start the spy is proven to escape. */
export function findEscapableSeed(
  scenario: SpyScenario,
  effort: number,
  seed: number,
  onProgress?: () => void,
): number | undefined {
  const rules = new SpyRules(scenario.map, scenario.config);
  const hunter = new Planner(scenario, effort, { isPredictable: true });
  const advisor = new SpyAdvisor(rules, hunter, onProgress);
  for (let i = 0; i < MAX_STARTS_TRIED; i++) {
    const candidate = i === 0 ? seed : new Random(seed, -i).seed();
    const chance = createRandomAgents(rules, scenario.spy, candidate).get(CHANCE)!;
    const { state } = rules.play(rules.initialState, chance.choose(rules.initialState));
    if (advisor.escapeChance(state).low === 1) return candidate;
  }
}
