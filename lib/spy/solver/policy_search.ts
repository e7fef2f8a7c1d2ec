import { normalizeBelief, totalWeight } from "./belief.ts";
import { type BeliefGame, type BeliefState, LOOKUP_COST, MAX_SEARCH_DEPTH } from "./belief_game.ts";
import { ExactSearch } from "./exact_search.ts";
import { greedyAction, indexOfMax } from "./greedy.ts";
import {
  type ActionBranch,
  type ActionEstimate,
  createBranches,
  DISCOUNT,
  GOOD_ENOUGH_CHANCE,
  selectBranch,
} from "./tree_search.ts";

const EXPLORATION = 0.4;
/** With at most this many moves left, the exact search is cheaper. */
const MAX_EXACT_MOVES = 2;
/** The search gives up if evaluating the greedy policy takes more than this share of the effort. */
const GREEDY_EFFORT_SHARE = 0.2;

/** A node of the tree. Its belief sums to 1, and its value is the best chance of winning so far. */
interface TreeNode {
  readonly state: BeliefState;
  value: number;
  visits: number;
  isSolved: boolean;
  branches?: Branch[];
}

/** The tree nodes that can follow an action, and the probability of each. */
interface Children {
  readonly nodes: readonly TreeNode[];
  readonly weights: readonly number[];
}

type Branch = ActionBranch & { children?: Children };

/** Evaluates the greedy policy, then improves it one action at a time. It is deterministic. */
export class PolicySearch {
  readonly #exactSearch: ExactSearch;
  /** The tree nodes in which the spy's position is known, which many branches share. */
  readonly #sightingNodes = new Map<string, TreeNode>();

  constructor(readonly game: BeliefGame) {
    this.#exactSearch = new ExactSearch(game);
  }

  /** Returns undefined if the game is too large to evaluate the greedy policy. */
  search(state: BeliefState): ActionEstimate | undefined {
    if (state.movesLeft > MAX_SEARCH_DEPTH) return undefined;
    const root: TreeNode = { state, value: 0, visits: 0, isSolved: false };
    this.game.effort.attempt(() => this.#visitNode(root), GREEDY_EFFORT_SHARE);
    if (!root.branches?.[0]?.visits) return undefined;
    this.game.effort.attempt(() => {
      while (!root.isSolved) this.#visitNode(root);
    });
    const { branches } = root;
    const { action, value } = branches[indexOfMax(branches.length, (i) => branches[i].value)];
    return { action, chance: value };
  }

  #visitNode(node: TreeNode): void {
    this.game.effort.spend(1);
    node.branches ??= createBranches(this.game, node.state);
    const branch = selectBranch(node.branches, node.visits++, EXPLORATION);
    if (branch) this.#visitBranch(node.state, branch);
    node.value = Math.max(node.value, branch?.value ?? 0);
    node.isSolved = !branch || node.value > GOOD_ENOUGH_CHANCE;
  }

  #visitBranch(from: BeliefState, branch: Branch): void {
    if (branch.children) {
      // Visit the child that has the most to gain for the visits it has had.
      const { nodes, weights } = branch.children;
      const priority = (i: number): number =>
        nodes[i].isSolved ? -1 : weights[i] * (1 - nodes[i].value) / (nodes[i].visits + 1);
      const child = nodes[indexOfMax(nodes.length, priority)];
      if (!child.isSolved) this.#visitNode(child);
    }
    branch.children ??= this.#createChildren(this.game.afterAction(from, branch.action));
    branch.value = expectedValue(branch.children);
    branch.isSolved = branch.children.nodes.every((node) => node.isSolved);
    branch.visits++;
  }

  #createChildren(next: BeliefState): Children {
    const { game } = this;
    const { movesLeft, belief } = next;
    const isSpyHidden = belief.nodes.length > 1 && (movesLeft === 0 || !game.hasSighting(next));
    if (isSpyHidden) {
      const node = this.#createNode({ ...next, belief: normalizeBelief(belief) });
      return { nodes: [node], weights: [totalWeight(belief)] };
    }
    game.effort.spend(belief.nodes.length * LOOKUP_COST);
    const nodes = belief.nodes.map((spy) => {
      const key = game.keyWithSpyAt(next, spy);
      const cached = this.#sightingNodes.get(key);
      if (cached) return cached;
      const node = this.#createNode(game.afterSighting(next, spy));
      this.#sightingNodes.set(key, node);
      return node;
    });
    return { nodes, weights: belief.weights };
  }

  /** Creates a node with the value of the greedy policy, or the exact value near the end. */
  #createNode(state: BeliefState): TreeNode {
    const { game } = this;
    if (state.movesLeft <= MAX_EXACT_MOVES) {
      return { state, value: 1 - this.#exactSearch.solve(state).loss, visits: 0, isSolved: true };
    }
    const stopValue = 1 - game.lossIfStopping(state);
    const action = stopValue < 1 ? greedyAction(game, state) : undefined;
    const value = action ? expectedValue(this.#createChildren(game.afterAction(state, action))) : 0;
    return { state, value: Math.max(stopValue, value), visits: 0, isSolved: stopValue === 1 };
  }
}

function expectedValue({ nodes, weights }: Children): number {
  let value = 1;
  for (let i = 0; i < weights.length; i++) value -= weights[i] * (1 - DISCOUNT * nodes[i].value);
  return value;
}
