import { Effort } from "../../base/effort.ts";
import { Random } from "../../base/random.ts";
import { SpyPolicy } from "../rules/behavior.ts";
import { withVisibleSpy } from "../rules/scenario.ts";
import type { SpyRules } from "../rules/spy_rules.ts";
import { SPY, type SpyMove, type SpyView } from "../rules/state.ts";
import { beliefAt, normalizeBelief } from "../solver/belief.ts";
import { BeliefGame, type BeliefState, MAX_SEARCH_DEPTH } from "../solver/belief_game.ts";
import { type ForcedWin, ForcedWinSearch } from "../solver/forced_win.ts";
import { greedyAction } from "../solver/greedy.ts";
import type { Planner } from "./planner.ts";
import type { MoveAdvisor, WinChance } from "./review.ts";

/** The spy's chance of escaping after a move. An exact chance is 0 or 1, against perfect play. */
export interface SpyAdvice extends WinChance {
  readonly move: SpyMove;
  /** The number of moves in which a hunter who always saw the spy could win, if it is known. */
  readonly caughtWithin?: number;
}

const MAX_PLAYOUTS = 200;
/** The share of the remaining effort that each of the two forced-win searches may use. */
const FORCED_WIN_SHARE = 0.3;

/** Sorts proven escapes first and proven losses last, then by `caughtWithin`, then by chance. */
function compareAdvice(a: SpyAdvice, b: SpyAdvice): number {
  const provenResult = ({ isExact, chance }: SpyAdvice): number => isExact ? chance : 0.5;
  const safeMoves = ({ caughtWithin }: SpyAdvice): number => caughtWithin ?? MAX_SEARCH_DEPTH + 1;
  return provenResult(b) - provenResult(a) || safeMoves(b) - safeMoves(a) || b.chance - a.chance;
}

function findForcedWin(game: BeliefGame, state: BeliefState): ForcedWin | undefined {
  const search = new ForcedWinSearch(game, state.spycams.length);
  return game.effort.attempt(() => search.find(state), FORCED_WIN_SHARE);
}

/** Plays one game of the greedy hunter against a spy who avoids the nodes next to the hunter. */
function escapesPlayout(
  game: BeliefGame,
  state: BeliefState,
  spy: number,
  random: Random,
): boolean {
  const policy = new SpyPolicy(game.map, "random");
  for (let moves = 0; moves < MAX_SEARCH_DEPTH; moves++) {
    const action = greedyAction(game, state);
    const isFound = state.at === spy && (action ? action.search : game.canSearch(state));
    if (isFound || !action) return !isFound;
    const next = game.afterAction(state, action);
    if (next.at !== spy) {
      const choices = policy.choices(spy, next.at, action.spycams);
      if (choices.length === 0) return false;
      const distances = game.distancesFrom(next.at);
      const safe = choices.filter((node) => distances[node] > 1);
      spy = random.pick(safe.length > 0 ? safe : choices);
    }
    state = game.hasSighting(next)
      ? game.afterSighting(next, spy)
      : { ...next, belief: normalizeBelief(next.belief) };
  }
  return true;
}

/** Advises the spy. It takes the hunter's belief from the planner, but not the planner's moves. */
export class SpyAdvisor implements MoveAdvisor {
  constructor(readonly rules: SpyRules, readonly planner: Planner) {}

  advise(view: SpyView, effort = this.planner.effort): SpyAdvice {
    const moves = [...this.rules.legalMoves(view)];
    return moves.map((move) => this.evaluate(view, move, effort)).sort(compareAdvice)[0];
  }

  /** Each of the spy's roads gets an equal part of `totalEffort`. */
  evaluate(view: SpyView, move: SpyMove, totalEffort: number): SpyAdvice {
    const { state: next } = this.rules.play({ ...view, spy: view.spy! }, move);
    if (next.outcome) return { move, chance: next.outcome.winner === SPY ? 1 : 0, isExact: true };
    const { scenario } = this.planner;
    const effort = new Effort(totalEffort / this.rules.spyRoads(view).length);
    const state = this.planner.toBeliefState(next);

    // If a hunter who always sees the spy has no forced win, the spy can escape any hunter.
    const visibleState = { ...state, belief: beliefAt(next.spy) };
    const visibleWin = findForcedWin(
      new BeliefGame(withVisibleSpy(scenario), effort),
      visibleState,
    );
    if (visibleWin && !visibleWin.exists) return { move, chance: 1, isExact: true };
    const caughtWithin = visibleWin?.maxMoves;
    const game = new BeliefGame(scenario, effort);
    if (visibleWin && findForcedWin(game, state)?.exists) {
      return { move, chance: 0, isExact: true, caughtWithin };
    }

    const random = new Random(0);
    let played = 0;
    let escapes = 0;
    effort.attempt(() => {
      for (; played < MAX_PLAYOUTS; played++) {
        if (escapesPlayout(game, state, next.spy, random)) escapes++;
      }
    });
    // This is Laplace's rule of succession, which gives 1/2 if no playout was finished.
    return { move, chance: (escapes + 1) / (played + 2), isExact: false, caughtWithin };
  }
}
