// The checks of a spy game, and the scripted games that test them. Each game uses as few other
// features as possible, and lists the ones that it does use in `needs`.
import * as facts from "./facts.ts";
import { DEAD_END, FREE_RING, RING, type TestArea, TRIANGLE, UNSORTED, WOOD } from "./test_area.ts";

/** The checks, in the order of the report. */
export const REQUIRED_SPY_CHECKS = [
  "start",
  "commands",
  "neighbors",
  "moving",
  "two-way roads",
  "tolls",
  "toll of 1",
  "budget",
  "clock",
  "onspy",
  "dropping spycams",
  "fetching spycams",
  "spycams block the spy",
  "spy's moves",
  "endings",
  "BFS",
  "DFS",
  "alphabetical order",
] as const;
export const OPTIONAL_SPY_CHECKS = [
  "starting place",
  "Dijkstra",
  "free road with no money",
  "wording",
] as const;
export type SpyCheck = typeof REQUIRED_SPY_CHECKS[number] | typeof OPTIONAL_SPY_CHECKS[number];

interface ScriptedGame {
  readonly check: SpyCheck;
  readonly area: TestArea;
  readonly script: readonly string[];
  /** The game is skipped unless these checks are passing. */
  readonly needs: readonly SpyCheck[];
  /** Chooses the facts to compare. Without it, `answerOrEnding` and the wording are compared. */
  readonly compare?: facts.FactExtractor;
}

/** The games, in the order in which they are played. */
export const SCRIPTED_GAMES: ScriptedGame[] = [];

/** Adds a game whose commands are separated by commas. A game with a move needs "moving". */
function add(
  check: SpyCheck,
  area: TestArea,
  commands: string,
  { needs = [], compare }: Partial<ScriptedGame> = {},
): void {
  if (check !== "moving" && commands.includes("move ")) needs = [...needs, "moving"];
  SCRIPTED_GAMES.push({ check, area, script: commands.split(", "), needs, compare });
}

const WATCHED_RING = RING.with({ revealSpy: 1 });

add("neighbors", TRIANGLE, "neighbors");
add("moving", RING, "location, move birch, location, move cedar, location");
add("starting place", UNSORTED, "location");
add("two-way roads", RING, "move alder, location");
add("budget", RING.with({ budget: 2 }), "budget, move birch, location, budget");
add("budget", RING.with({ budget: 3 }), "move birch, location");
add("tolls", RING, "move birch, budget, move cedar, budget");
add("two-way roads", RING, "move alder, budget, move ash, budget", { needs: ["tolls"] });
add("budget", RING.with({ budget: 6 }), "move birch, move cedar, location", { needs: ["tolls"] });
add("toll of 1", FREE_RING, "move birch, location, budget", { compare: facts.answerWithFreeToll });
add("free road with no money", FREE_RING.with({ budget: 0 }), "move birch, location");
add("onspy", RING.with({ budget: 10 }), "onspy, budget, onspy, budget");
add("onspy", RING.with({ cost: 1 }), "onspy, budget");

// The counts are tested first, so that `get` is tested even if the list of spycams is wrong.
add("dropping spycams", RING, "drop, spycams", { compare: facts.spycamCount });
add("fetching spycams", RING, "drop, get ash, spycams", {
  needs: ["dropping spycams"],
  compare: facts.spycamCount,
});
add("dropping spycams", RING, "spycams, drop, spycams, drop, spycams");
add("dropping spycams", RING.with({ spycams: 1 }), "drop, move birch, drop, spycams");
add("fetching spycams", RING, "get birch, spycams");
add(
  "fetching spycams",
  RING,
  "drop, get ash, spycams, get ash, spycams, drop, move birch, drop, spycams, get ash, spycams",
  { needs: ["dropping spycams"] },
);

add("clock", RING, "clock, move birch, clock, drop, onspy, clock");
add("clock", FREE_RING, "move birch, clock", { needs: ["toll of 1"] });
add("endings", RING, "quit");
add("endings", RING.with({ moves: 2 }), "move birch, move cedar", { needs: ["clock"] });
add(
  "spy's moves",
  RING.with({ revealSpy: 2 }),
  "move birch, move cedar, move alder, move ash, move birch",
  { compare: facts.answerAndSpy },
);
add("spy's moves", DEAD_END.with({ revealSpy: 1 }), "move birch", {
  compare: facts.isSpySeenAt("birch"),
});
add("endings", DEAD_END, "move birch", { needs: ["spy's moves"], compare: facts.answerAndSpy });
add("spycams block the spy", WATCHED_RING, "drop, move birch, move cedar", {
  compare: facts.isSpySeenAt("ash"),
});
add("fetching spycams", WATCHED_RING, "drop, move birch, get ash, move cedar", {
  needs: ["spy's moves", "dropping spycams"],
  compare: facts.answerAndSpy,
});
add("commands", RING, "help, xyzzy, l, Location");
add("alphabetical order", WOOD, "neighbors", { needs: ["neighbors"], compare: facts.nodeOrder });
add(
  "spy's moves",
  WOOD.with({ revealSpy: 1 }),
  "move acacia, move ash, move acacia, move ash, move acacia",
  { needs: ["two-way roads", "alphabetical order"], compare: facts.answerAndSpy },
);

// Illegal moves are tested last, so that wrongly allowing one does not skip any other check.
add("moving", RING, "move cedar, location, move ash, location, move nowhere, location");
add("tolls", RING, "move cedar, budget");
add("clock", RING.with({ budget: 2 }), "move cedar, clock, move birch, clock", {
  needs: ["budget"],
});
