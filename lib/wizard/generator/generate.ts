import { InputError } from "../../base/errors.ts";
import { checkLimit } from "../../base/limits.ts";
import { Random } from "../../base/random.ts";
import { formatCount } from "../../base/format.ts";
import type { Difficulty } from "../../play/playable.ts";
import { MAX_POTIONS } from "../rules/cave.ts";
import { greedyEscapes, trickiness } from "../solver/trickiness.ts";
import { caveLines } from "./dressing.ts";
import { Puzzle } from "./puzzle.ts";

export interface CaveRecipe {
  /** The outside counts as one. */
  readonly rooms: number;
  readonly potions: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

interface Grade {
  /** Trickiness from `low` up to but not including `high`. */
  readonly low: number;
  readonly high: number;
  /** The smallest cave that can be so tricky. */
  readonly rooms: number;
  readonly potions: number;
  /** Where the search for the right rate of decoys starts. */
  readonly decoyRate: number;
}

const GRADES: Record<Difficulty, Grade> = {
  easy: { low: 0, high: 0.75, rooms: 2, potions: 1, decoyRate: 0.25 },
  normal: { low: 0.75, high: 2, rooms: 4, potions: 2, decoyRate: 0.45 },
  hard: { low: 2, high: Infinity, rooms: 6, potions: 3, decoyRate: 0.9 },
};
const MOST_ATTEMPTS = 5000;
const MAX_GENERATED_ROOMS = 2000;

export function recipeFlags({ rooms, potions, difficulty, seed }: CaveRecipe): string {
  return `--rooms ${rooms} --potions ${potions} --difficulty ${difficulty} --seed ${seed}`;
}

function checkSizes({ rooms, potions, difficulty }: CaveRecipe): void {
  const least = GRADES[difficulty];
  checkLimit(rooms, MAX_GENERATED_ROOMS, "rooms");
  checkLimit(potions, MAX_POTIONS, "potions");
  if (rooms < least.rooms || potions < least.potions) {
    throw new InputError(
      `a cave that is ${difficulty} needs at least ${least.rooms} rooms and ` +
        formatCount(least.potions, "potion"),
    );
  }
  if (potions > rooms) throw new InputError(`${potions} potions are too many for ${rooms} rooms`);
}

/** The lines of a cave file with exactly one escape, whose measured trickiness fits its grade. */
export function generateCave(recipe: CaveRecipe): string[] {
  checkSizes(recipe);
  const { rooms, potions, difficulty } = recipe;
  const { low, high, decoyRate: firstRate } = GRADES[difficulty];
  const random = new Random(recipe.seed);
  for (let attempt = 0, decoyRate = firstRate; attempt < MOST_ATTEMPTS; attempt++) {
    const puzzle = new Puzzle(rooms, potions, decoyRate, random);
    const solved = puzzle.solved();
    if (!solved) continue;
    const { solver: { maze }, path } = solved;
    const score = trickiness(maze, path);
    if (score >= high) decoyRate *= 0.7;
    else if (score < low || difficulty !== "easy" && greedyEscapes(maze, path)) {
      decoyRate += (1 - decoyRate) / 5;
    } else {
      const title = `# graphgames wizard generate ${recipeFlags(recipe)}`;
      return [title, `# Trickiness ${score.toFixed(2)}`, ...caveLines(puzzle, random)];
    }
  }
  throw new InputError(`found no ${difficulty} cave of that size; try more rooms and potions`);
}
