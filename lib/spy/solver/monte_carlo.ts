import { cacheKey } from "../../base/limits.ts";
import { Random } from "../../base/random.ts";
import { type Belief, normalizeBelief, totalWeight } from "./belief.ts";
import {
  type BeliefGame,
  type BeliefState,
  type HunterAction,
  MAX_SEARCH_DEPTH,
} from "./belief_game.ts";
import { greedyAction, indexOfMax } from "./greedy.ts";

/** A win is multiplied by this for each move that it takes, so that faster wins are preferred. */
const DISCOUNT = 0.9998;
/** A position is an easy win if the greedy hunter wins it at least this often. */
const EASY_WIN_CHANCE = 0.997;
const MAX_SPYCAM_CHOICES = 5;
// These are added to an action's rank where it differs from the greedy one. Each later road adds 1.
const SPYCAM_RANK_PENALTY = 1.7;
const SEARCH_RANK_PENALTY = 0.9;
/** Progressive widening opens this many branches times the square root of the visit count. */
const WIDENING_RATE = 1.5;
const EXPLORATION = 0.25;
const GREEDY_PLAYOUTS = 100;
/** This is added to each visit count so that an unvisited outcome has a finite priority. */
const PRIOR_VISITS = 0.1;
/** A playout stops when the probability that the game is still going on is below this. */
const MIN_UNDECIDED = 1e-4;

/** A node of the tree. Its belief sums to 1, and its value is the hunter's chance of winning. */
interface TreeNode {
  readonly state: BeliefState;
  value: number;
  visits: number;
  branches?: Branch[];
}

/** An edge of the tree. There is a child for each possible sighting after the action, or one. */
interface Branch {
  readonly action: HunterAction;
  value: number;
  visits: number;
  next?: BeliefState;
  children?: TreeNode[];
}

/** Monte Carlo tree search over beliefs. A playout updates a whole belief, so few are needed. */
export class MonteCarloSearch {
  readonly #random = new Random(0);
  /** The tree nodes that directly follow a sighting, which many branches share. */
  readonly #sightingNodes = new Map<string, TreeNode>();

  constructor(readonly game: BeliefGame) {}

  /** Returns the greedy action if the greedy hunter almost always wins from this state. */
  findEasyWin(state: BeliefState): HunterAction | undefined {
    let loss = 0;
    for (let i = 0; i < GREEDY_PLAYOUTS; i++) {
      loss += (1 - this.#playOut(state, 1)) / GREEDY_PLAYOUTS;
      if (loss > 1 - EASY_WIN_CHANCE) return undefined;
    }
    return greedyAction(this.game, state);
  }

  /** Searches until the effort is spent. Returns undefined if no playout was finished. */
  search(state: BeliefState): { action: HunterAction; chance: number } | undefined {
    const root: TreeNode = { state, value: 0, visits: 0 };
    this.game.effort.attempt(() => {
      while (true) this.#visitNode(root, 0);
    });
    const best = root.branches && bestBranch(root.branches);
    return best?.visits ? { action: best.action, chance: best.value } : undefined;
  }

  #visitNode(node: TreeNode, depth: number): void {
    this.game.effort.spend(1);
    node.branches ??= createBranches(this.game, node.state);
    const stopValue = 1 - this.game.lossIfStopping(node.state);
    if (node.branches.length > 0 && stopValue < 1 && depth < MAX_SEARCH_DEPTH) {
      this.#visitBranch(node.state, selectBranch(node.branches, node.visits), depth);
      node.value = Math.max(stopValue, bestBranch(node.branches).value);
    } else node.value = stopValue;
    node.visits++;
  }

  #visitBranch(from: BeliefState, branch: Branch, depth: number): void {
    branch.next ??= this.game.afterAction(from, branch.action);
    branch.children ??= [];
    const { next, children } = branch;
    const uncaught = totalWeight(next.belief);
    const weights = this.game.hasSighting(next) || uncaught === 0
      ? next.belief.weights
      : [uncaught];
    if (weights.length > 0) {
      // Visit each child in proportion to its probability, which is less noisy than sampling.
      const priority = (i: number): number =>
        weights[i] / ((children[i]?.visits ?? 0) + PRIOR_VISITS);
      const i = indexOfMax(weights.length, priority);
      children[i] ??= this.#createChild(next, i);
      if (children[i].visits > 0) this.#visitNode(children[i], depth + 1);
      else {
        children[i].value = this.#playOut(children[i].state, DISCOUNT);
        children[i].visits = 1;
      }
    }
    // The array is sparse, and `forEach` skips the children that have not been created.
    let visitedWeight = 0;
    let sum = 0;
    children.forEach((child, i) => {
      visitedWeight += weights[i];
      sum += weights[i] * child.value;
    });
    const laterWins = visitedWeight > 0 ? DISCOUNT * uncaught * sum / visitedWeight : 0;
    branch.value = 1 - uncaught + laterWins;
    branch.visits++;
  }

  #createChild(next: BeliefState, index: number): TreeNode {
    if (!this.game.hasSighting(next)) {
      return { state: { ...next, belief: normalizeBelief(next.belief) }, value: 0, visits: 0 };
    }
    const spy = next.belief.nodes[index];
    const key = cacheKey([next.at, spy, next.movesLeft, next.budget, ...next.spycams]);
    const node = this.#sightingNodes.get(key) ??
      { state: this.game.afterSighting(next, spy), value: 0, visits: 0 };
    this.#sightingNodes.set(key, node);
    return node;
  }

  /** Returns the greedy hunter's chance of winning for one random sequence of sightings. */
  #playOut(state: BeliefState, discount: number): number {
    const { game } = this;
    let won = 0;
    let undecided = 1;
    for (let moves = 0; moves < MAX_SEARCH_DEPTH && undecided > MIN_UNDECIDED; moves++) {
      const action = greedyAction(game, state);
      if (!action) break;
      const next = game.afterAction(state, action);
      const uncaught = totalWeight(next.belief);
      won += undecided * (1 - uncaught);
      undecided *= uncaught * discount;
      if (uncaught === 0) return won;
      state = game.hasSighting(next)
        ? game.afterSighting(next, this.#sampleNode(next.belief))
        : { ...next, belief: normalizeBelief(next.belief) };
      if (game.lossIfStopping(state) === 0) break;
    }
    return won + undecided * (1 - game.lossIfStopping(state));
  }

  #sampleNode(belief: Belief): number {
    let remaining = this.#random.fraction() * totalWeight(belief);
    for (let i = 0; i < belief.nodes.length; i++) {
      remaining -= belief.weights[i];
      if (remaining < 0) return belief.nodes[i];
    }
    return belief.nodes[0];
  }
}

/** Returns the branches from a state, with the actions most like the greedy one first. */
function createBranches(game: BeliefGame, state: BeliefState): Branch[] {
  const greedy = greedyAction(game, state);
  const ranked: { action: HunterAction; rank: number }[] = [];
  for (const search of game.searchChoices(state)) {
    const from = search ? game.afterSearch(state) : state;
    const roads = game.rankedRoads(from);
    const spycamChoices = greedy ? [greedy.spycams] : [];
    for (const spycams of game.spycamChoices(from)) {
      if (spycamChoices.length >= MAX_SPYCAM_CHOICES) break;
      if (String(spycams) !== String(greedy?.spycams)) spycamChoices.push(spycams);
    }
    const searchPenalty = search === greedy?.search ? 0 : SEARCH_RANK_PENALTY;
    for (const [spycamRank, spycams] of spycamChoices.entries()) {
      for (const [roadRank, road] of roads.entries()) {
        const rank = roadRank + SPYCAM_RANK_PENALTY * spycamRank + searchPenalty;
        ranked.push({ action: { search, spycams, road }, rank });
      }
    }
  }
  game.effort.spend(ranked.length / 2);
  return ranked.sort((a, b) => a.rank - b.rank)
    .map(({ action }) => ({ action, value: 0, visits: 0 }));
}

/** Returns the open branch with the highest upper confidence bound. */
function selectBranch(branches: readonly Branch[], parentVisits: number): Branch {
  const openCount = Math.min(branches.length, 1 + WIDENING_RATE * Math.sqrt(parentVisits));
  const bonus = EXPLORATION * Math.sqrt(Math.sqrt(parentVisits));
  const upperBound = ({ value, visits }: Branch): number =>
    visits === 0 ? Infinity : value + bonus / Math.sqrt(visits);
  return branches[indexOfMax(openCount, (i) => upperBound(branches[i]))];
}

/** Returns the branch with the highest lower confidence bound, which discounts lucky playouts. */
function bestBranch(branches: readonly Branch[]): Branch {
  const lowerBound = ({ value, visits }: Branch): number =>
    visits === 0 ? -Infinity : value - EXPLORATION / Math.sqrt(visits);
  return branches[indexOfMax(branches.length, (i) => lowerBound(branches[i]))];
}
