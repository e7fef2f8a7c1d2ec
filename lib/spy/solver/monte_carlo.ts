import { Random } from "../../base/random.ts";
import { type Belief, normalizeBelief, totalWeight } from "./belief.ts";
import { type BeliefGame, type BeliefState, MAX_SEARCH_DEPTH } from "./belief_game.ts";
import { greedyAction, indexOfMax } from "./greedy.ts";
import {
  type ActionBranch,
  type ActionEstimate,
  createBranches,
  DISCOUNT,
  GOOD_ENOUGH_CHANCE,
  selectBranch,
} from "./tree_search.ts";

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

/** `next` is the state after the action. There is a child for each possible sighting, or one. */
type Branch = ActionBranch & { next?: BeliefState; children?: TreeNode[] };

/** Monte Carlo tree search over beliefs. A playout updates a whole belief, so few are needed. */
export class MonteCarloSearch {
  readonly #random = new Random(0);
  /** The tree nodes that directly follow a sighting, which many branches share. */
  readonly #sightingNodes = new Map<string, TreeNode>();

  constructor(readonly game: BeliefGame) {}

  /** Returns the greedy action if the greedy hunter almost always wins from this state. */
  findEasyWin(state: BeliefState): ActionEstimate | undefined {
    let loss = 0;
    for (let i = 0; i < GREEDY_PLAYOUTS; i++) {
      loss += (1 - this.#playOut(state, 1)) / GREEDY_PLAYOUTS;
      if (loss > 1 - GOOD_ENOUGH_CHANCE) return undefined;
    }
    return { action: greedyAction(this.game, state), chance: 1 - loss };
  }

  /** Searches until the effort is spent. Returns undefined if no playout was finished. */
  search(state: BeliefState): ActionEstimate | undefined {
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
      this.#visitBranch(node.state, selectBranch(node.branches, node.visits, EXPLORATION)!, depth);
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
    const key = this.game.keyWithSpyAt(next, spy);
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

/** Returns the branch with the highest lower confidence bound, which discounts lucky playouts. */
function bestBranch(branches: readonly ActionBranch[]): ActionBranch {
  const lowerBound = ({ value, visits }: ActionBranch): number =>
    visits === 0 ? -Infinity : value - EXPLORATION / Math.sqrt(visits);
  return branches[indexOfMax(branches.length, (i) => lowerBound(branches[i]))];
}
