import type { SpyPolicy } from "../rules/behavior.ts";
import type { Clue } from "../rules/state.ts";
import {
  type Belief,
  beliefAt,
  BeliefUpdater,
  normalizeBelief,
  totalWeight,
  uniformBeliefExcept,
  withoutNode,
} from "./belief.ts";

/** The number of recent beliefs that are cached, and the number of clues between checkpoints. */
const CHECKPOINT_INTERVAL = 64;

interface CacheEntry {
  readonly belief: Belief;
  /** The number of clues since the start or the last sighting. */
  readonly depth: number;
}

/** Computes the hunter's belief from the clues. Checkpoints keep undo fast in a long game. */
export class BeliefTracker {
  readonly #updater: BeliefUpdater;
  readonly #checkpoints = new WeakMap<Clue, CacheEntry>();
  readonly #recent = new Map<Clue, CacheEntry>();

  constructor(readonly policy: SpyPolicy) {
    this.#updater = new BeliefUpdater(policy);
  }

  beliefAfter(lastClue: Clue): Belief {
    // Go back to a cached clue or to the first one, then apply the later clues in order.
    const laterClues: Extract<Clue, { previous: Clue }>[] = [];
    let first = lastClue;
    while ("previous" in first && !this.#lookUp(first)) {
      laterClues.push(first);
      first = first.previous;
    }
    let entry = this.#lookUp(first) ?? { belief: this.#initialBelief(first), depth: 0 };
    for (const clue of laterClues.reverse()) {
      let belief = clue.kind === "empty"
        ? withoutNode(entry.belief, clue.node)
        : this.#updater.afterSpyTurn(entry.belief, clue.node, clue.spycams);
      // If the clues contradict the expected behaviour, the spy could be anywhere.
      if (totalWeight(belief) === 0) belief = uniformBeliefExcept(this.policy.map.order, clue.node);
      entry = { belief: normalizeBelief(belief), depth: entry.depth + 1 };
      this.#store(clue, entry);
    }
    return entry.belief;
  }

  #initialBelief({ kind, node }: Clue): Belief {
    if (kind === "seen") return beliefAt(node);
    return normalizeBelief(uniformBeliefExcept(this.policy.map.order, node));
  }

  #lookUp(clue: Clue): CacheEntry | undefined {
    return this.#recent.get(clue) ?? this.#checkpoints.get(clue);
  }

  #store(clue: Clue, entry: CacheEntry): void {
    if (entry.depth % CHECKPOINT_INTERVAL === 0) this.#checkpoints.set(clue, entry);
    const [oldest] = this.#recent.keys();
    if (this.#recent.size >= CHECKPOINT_INTERVAL) this.#recent.delete(oldest);
    this.#recent.set(clue, entry);
  }
}
