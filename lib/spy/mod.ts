import type {
  GameDefinition,
  Ladder,
  LadderLevel,
  PlayableGame,
  SolverResources,
} from "../play/playable.ts";
import { findEscapableSeed } from "./agents/spy_advisor.ts";
import { rateLevel } from "./agents/rating.ts";
import { generateSpyGame } from "./generator/generate.ts";
import { SPY_LEVELS, type SpyLevelSource } from "./levels.ts";
import { DEFAULT_SPY_OPTIONS, restoreSpyGame, spyPlayable } from "./playable.ts";
import { readAreaWithPlacement } from "./rules/area.ts";
import { readConfig } from "./rules/config.ts";
import type { SpyLevel, SpyOptions } from "./text/context.ts";

/** A map of this size can be drawn whole, and can be generated while the player waits. */
const ENDLESS_LEVEL_NODES = 14;

/** A person who plays the spy gets a start from which the spy can escape. */
function startLevel(
  level: SpyLevel,
  options: SpyOptions,
  seed: number,
  resources: SolverResources,
): PlayableGame {
  const { play, spy, effort } = options;
  const gameSeed = play === "spy" ? findEscapableSeed({ ...level, spy }, effort, seed) : seed;
  return spyPlayable(level, options, gameSeed, resources);
}

function createLevel(source: SpyLevelSource, overrides: Partial<SpyOptions>): LadderLevel {
  const { title, lesson } = source;
  const { play = "hunter" } = overrides;
  const spy = overrides.spy ?? (play === "hunter" ? source.spy : "random");
  const options = { ...DEFAULT_SPY_OPTIONS, ...overrides, spy };
  // With another seat or another spy, the level has separate results and no rating.
  let id = source.id;
  if (play !== "hunter") id += `:as-${play}`;
  else if (spy !== source.spy) id += `:${spy}`;
  const rating = id === source.id ? source.rating : undefined;
  return {
    id,
    title,
    lesson,
    start(seed, resources) {
      const area = readAreaWithPlacement(source.area);
      const level = { ...area, config: readConfig(source.config), rating };
      if (play === "spy") level.config = { ...level.config, moves: source.movesAgainstPerson };
      return startLevel(level, options, seed(), resources);
    },
  };
}

/** Returns the ladder. `overrides` replace the default options and those of each level. */
export function spyLadder(overrides: Partial<SpyOptions> = {}): Ladder {
  return {
    levels: SPY_LEVELS.map((source) => createLevel(source, overrides)),
    generate: () => (seed, resources) => {
      const options = { ...DEFAULT_SPY_OPTIONS, ...overrides };
      const settings = { nodes: ENDLESS_LEVEL_NODES, spy: options.spy, seed: seed() };
      const { grade: _, ...level } = generateSpyGame({ ...settings, difficulty: "normal" });
      const rating = rateLevel({ ...level, spy: options.spy });
      return startLevel({ ...level, rating }, options, seed(), resources);
    },
  };
}

export const GAME: GameDefinition = { ladder: spyLadder(), restore: restoreSpyGame };
