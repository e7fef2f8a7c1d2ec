import { InputError } from "../base/errors.ts";
import { Random } from "../base/random.ts";
import type {
  GameDefinition,
  Ladder,
  LadderLevel,
  PlayableFactory,
  SolverResources,
} from "../play/playable.ts";
import type { Tier } from "../play/puzzles.ts";
import { HUNTER_OPPONENT_EFFORT } from "./agents/default_effort.ts";
import { findEscapableSeed } from "./agents/spy_advisor.ts";
import { generateSpyGame } from "./generator/generate.ts";
import { generateSpyPuzzle } from "./generator/puzzles.ts";
import { SPY_LEVELS, type SpyLevelSource } from "./levels.ts";
import { DEFAULT_SPY_OPTIONS, restoreSpyGame, spyPlayable } from "./playable.ts";
import { readAreaWithPlacement } from "./rules/area.ts";
import { readConfig } from "./rules/config.ts";
import type { SpyLevel, SpyOptions } from "./text/context.ts";

/** The games for a person who plays the spy. A game that is easy for the hunter is hard for the spy. */
const GAMES_FOR_SPY = {
  easy: { nodes: 12, difficulty: "hard" },
  medium: { nodes: 12, difficulty: "normal" },
  hard: { nodes: 12, difficulty: "easy" },
  expert: { nodes: 14, difficulty: "easy" },
} as const;
const MAX_MAPS = 20;

/** A person who plays the spy gets a start from which the spy can escape, if one is found. */
function chooseSeed(
  level: SpyLevel,
  options: SpyOptions,
  seed: number,
  { showProgress }: SolverResources,
): number | undefined {
  const { play, spy, effort } = options;
  if (play !== "spy") return seed;
  const onProgress = (): void => showProgress(() => "Choosing a start from which you can escape");
  return findEscapableSeed({ ...level, spy }, effort, seed, onProgress);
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
      const start = rating && source.start ? area.map.indexOf(source.start) : undefined;
      const level = { ...area, config: readConfig(source.config), rating, start };
      if (play === "spy") level.config = { ...level.config, moves: source.movesAgainstPerson };
      const gameSeed = chooseSeed(level, options, seed(), resources) ?? seed();
      return spyPlayable(level, options, gameSeed, resources);
    },
  };
}

function generateLevel(tier: Tier, options: SpyOptions): PlayableFactory {
  return (seed, resources) => {
    if (options.play === "hunter") {
      const { spy, ...level } = generateSpyPuzzle(tier, seed());
      return spyPlayable(level, { ...options, spy }, seed(), resources);
    }
    const { spy } = options;
    const seeds = new Random(seed());
    for (let attempt = 0; attempt < MAX_MAPS; attempt++) {
      const level = generateSpyGame({ ...GAMES_FOR_SPY[tier], spy, seed: seeds.seed() });
      const gameSeed = chooseSeed(level, options, seeds.seed(), resources);
      if (gameSeed !== undefined) return spyPlayable(level, options, gameSeed, resources);
    }
    throw new InputError(`found no ${tier} level that the spy can win; try a higher --effort`);
  };
}

/** Returns the ladder. `overrides` replace the default options and those of each level. */
export function spyLadder(overrides: Partial<SpyOptions> = {}): Ladder {
  const options = { ...DEFAULT_SPY_OPTIONS, ...overrides };
  const { play, effort } = options;
  const changesHunter = play === "spy" && effort !== HUNTER_OPPONENT_EFFORT;
  const effortFlag = changesHunter ? ` --effort ${effort}` : "";
  return {
    levels: SPY_LEVELS.map((source) => createLevel(source, overrides)),
    generate: (tier) => generateLevel(tier, options),
    flags: play === "hunter" ? undefined : `--play ${play}${effortFlag}`,
  };
}

export const GAME: GameDefinition = { ladder: spyLadder(), restore: restoreSpyGame };
