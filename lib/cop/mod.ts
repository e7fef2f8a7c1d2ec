// The entry point of Cop and Robber: its levels, and how to restore a save.
import LEVELS from "../../data/cop_levels.json" with { type: "json" };
import type { GameDefinition, LadderLevel } from "../play/playable.ts";
import { copPlayable, puzzleFactory } from "./playable.ts";
import { ladderPuzzle } from "./puzzles/ladder.ts";
import { scenarioFromSave } from "./scenario.ts";

const levels = LEVELS.map((level): LadderLevel => ({
  id: level.id,
  title: level.title,
  lesson: level.lesson,
  start: (seed, resources) => copPlayable(ladderPuzzle(level, resources), seed, resources),
}));

export const GAME: GameDefinition = {
  ladder: {
    levels,
    generate: (tier) => puzzleFactory({ side: "cop" }, tier),
  },
  restore: (save, resources) => copPlayable(scenarioFromSave(save), () => save.seed, resources),
};
