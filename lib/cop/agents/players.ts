import { Random } from "../../base/random.ts";
import type { Agent } from "../../play/rules.ts";
import type { CopGame, CopTypes } from "../rules/game.ts";
import { type CopPosition, isPlacing } from "../rules/position.ts";
import type { CopScenario } from "../scenario.ts";
import type { CopAdvisor } from "./advisor.ts";
import type { MoveRanker } from "./move_ranker.ts";

const RANDOM_MOVE_CHANCE = 0.5;

export function createComputerPlayer(
  game: CopGame,
  { level, play }: Pick<CopScenario, "level" | "play">,
  advisor: CopAdvisor,
  seed: number,
): Agent<CopTypes> {
  const search = advisor.createWeakRanker(level === "easy" ? 0 : 1);
  const chooseVertices = (position: CopPosition): readonly number[] => {
    if (level === "easy") return chooseEasyMove(game, search, position, seed);
    if (level === "normal") return search.rank(position)[0].to;
    // A person who plays the robber should not wait for a table before the first prompt.
    const [best] = play === "robber"
      ? advisor.rankWithQuickPlacement(position)
      : advisor.rank(position);
    return best.to;
  };
  return { choose: (view) => ({ kind: "go", side: view.side, to: chooseVertices(view) }) };
}

/** Moves at random half the time, but never misses a capture or moves into one at random. */
function chooseEasyMove(
  game: CopGame,
  search: MoveRanker,
  position: CopPosition,
  seed: number,
): readonly number[] {
  const { cops, side, moves } = position;
  // Each decision has its own random stream, so undo and saves do not depend on earlier draws.
  const placementsMade = isPlacing(position) ? Math.sign(cops.length) : 2;
  const random = new Random(seed, 1 + placementsMade + moves);
  const [best] = search.rank(position);
  const canCapture = side === "cop" && best.turns === 1;
  if (canCapture || !random.chance(RANDOM_MOVE_CHANCE)) return best.to;

  const choices = game.choices(position);
  if (side === "robber") {
    const to = random.pick(choices[0]);
    return game.chase.isCaught(cops, to) ? best.to : [to];
  }
  if (isPlacing(position)) return choices.map((vertices) => random.pick(vertices));
  const mover = random.below(cops.length);
  const mayAllMove = game.chase.maxCopsMoved >= cops.length;
  return cops.map((cop, i) => mayAllMove || i === mover ? random.pick(choices[i]) : cop);
}
