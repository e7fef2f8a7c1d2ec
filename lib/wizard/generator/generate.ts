import { InputError } from "../../base/errors.ts";
import { formatCount } from "../../base/format.ts";
import { checkLimit } from "../../base/limits.ts";
import { Random } from "../../base/random.ts";
import type { Difficulty } from "../../play/playable.ts";
import { MAX_POTIONS } from "../rules/position.ts";
import { canEscapeGreedily, measureTrickiness } from "../solver/trickiness.ts";
import { describeCave } from "./descriptions.ts";
import { CaveStructure } from "./structure.ts";

export interface CaveParameters {
  /** The number of rooms, including the outside. */
  readonly rooms: number;
  readonly potions: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

/** For each difficulty: its range of trickiness, its smallest cave, and the first decoy rate. */
const GRADES = {
  easy: { minScore: 0, scoreLimit: 0.75, minRooms: 2, minPotions: 1, decoyRate: 0.25 },
  normal: { minScore: 0.75, scoreLimit: 2, minRooms: 4, minPotions: 2, decoyRate: 0.45 },
  hard: { minScore: 2, scoreLimit: Infinity, minRooms: 6, minPotions: 3, decoyRate: 0.9 },
};
const MAX_ATTEMPTS = 5000;
const MAX_ROOMS = 2000;

export function formatCaveFlags({ rooms, potions, difficulty, seed }: CaveParameters): string {
  return `--rooms ${rooms} --potions ${potions} --difficulty ${difficulty} --seed ${seed}`;
}

function checkSizes({ rooms, potions, difficulty }: CaveParameters): void {
  const { minRooms, minPotions } = GRADES[difficulty];
  checkLimit(rooms, MAX_ROOMS, "rooms");
  checkLimit(potions, MAX_POTIONS, "potions");
  if (rooms < minRooms || potions < minPotions) {
    const minimum = `${minRooms} rooms and ${formatCount(minPotions, "potion")}`;
    throw new InputError(`a cave that is ${difficulty} needs at least ${minimum}`);
  }
  if (potions > rooms) throw new InputError(`${potions} potions are too many for ${rooms} rooms`);
}

/**
 * Returns the lines of a cave file with exactly one escape. It generates caves until one has the
 * right trickiness, and adjusts the decoy rate after each cave that is too hard or too easy.
 */
export function generateCave(parameters: CaveParameters): string[] {
  checkSizes(parameters);
  const { rooms, potions, difficulty, seed } = parameters;
  const grade = GRADES[difficulty];
  const random = new Random(seed);
  let { decoyRate } = grade;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const structure = new CaveStructure(rooms, potions, decoyRate, random);
    const escape = structure.findOnlyEscape();
    if (!escape) continue;
    const score = measureTrickiness(escape.cave, escape.path);
    const isTooObvious = difficulty !== "easy" && canEscapeGreedily(escape.cave, escape.path);
    if (score >= grade.scoreLimit) decoyRate *= 0.7;
    else if (score < grade.minScore || isTooObvious) decoyRate += (1 - decoyRate) / 5;
    else {
      const title = `# graphgames wizard generate ${formatCaveFlags(parameters)}`;
      return [title, `# Trickiness ${score.toFixed(2)}`, ...describeCave(structure, random)];
    }
  }
  throw new InputError(`found no ${difficulty} cave of that size; try more rooms and potions`);
}
