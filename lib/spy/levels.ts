// The built-in levels, in the order that they are played.
import area1 from "../../data/area1.txt" with { type: "text" };
import area2 from "../../data/area2.txt" with { type: "text" };
import area3 from "../../data/area3.txt" with { type: "text" };
import area4 from "../../data/area4.txt" with { type: "text" };
import areaBridges from "../../data/area_bridges.txt" with { type: "text" };
import areaEmbassy from "../../data/area_embassy.txt" with { type: "text" };
import areaMaze from "../../data/area_maze.txt" with { type: "text" };
import areaMine from "../../data/area_mine.txt" with { type: "text" };
import areaMoat from "../../data/area_moat.txt" with { type: "text" };
import areaSleeper from "../../data/area_sleeper.txt" with { type: "text" };
import areaSouk from "../../data/area_souk.txt" with { type: "text" };
import areaTurnpike from "../../data/area_turnpike.txt" with { type: "text" };
import config1 from "../../data/config1.txt" with { type: "text" };
import config2 from "../../data/config2.txt" with { type: "text" };
import config3 from "../../data/config3.txt" with { type: "text" };
import config4 from "../../data/config4.txt" with { type: "text" };
import configBridges from "../../data/config_bridges.txt" with { type: "text" };
import configEmbassy from "../../data/config_embassy.txt" with { type: "text" };
import configMaze from "../../data/config_maze.txt" with { type: "text" };
import configMine from "../../data/config_mine.txt" with { type: "text" };
import configMoat from "../../data/config_moat.txt" with { type: "text" };
import configSleeper from "../../data/config_sleeper.txt" with { type: "text" };
import configSouk from "../../data/config_souk.txt" with { type: "text" };
import configTurnpike from "../../data/config_turnpike.txt" with { type: "text" };
import type { LadderLevel } from "../play/playable.ts";
import type { SpyRating } from "./agents/simulate.ts";
import type { SpyBehavior } from "./rules/behavior.ts";

export interface SpyLevelSource extends Omit<LadderLevel, "start"> {
  /** The text that follows "config" and "area" in the names of the level's two files. */
  readonly suffix: string;
  /** The contents of those files. */
  readonly config: string;
  readonly area: string;
  readonly spy: SpyBehavior;
  /** A test recomputes this rating. */
  readonly rating: SpyRating;
}

export function spyLevelFileNames({ suffix }: SpyLevelSource): { config: string; area: string } {
  return { config: `config${suffix}.txt`, area: `area${suffix}.txt` };
}

export const SPY_LEVELS: readonly SpyLevelSource[] = [{
  id: "little-whispering",
  title: "Little Whispering",
  lesson: "Move to the spy's node, then search",
  suffix: "1",
  config: config1,
  area: area1,
  spy: "random",
  rating: { par: 3, winPercent: 100, isExact: true },
}, {
  id: "cipher-bay",
  title: "Cipher Bay",
  lesson: "Keep track of the tolls",
  suffix: "2",
  config: config2,
  area: area2,
  spy: "random",
  rating: { par: 6, winPercent: 88, isExact: false },
}, {
  id: "mole-end",
  title: "Mole End",
  lesson: "Drive the spy into a dead end",
  suffix: "_mine",
  config: configMine,
  area: areaMine,
  spy: "random",
  rating: { par: 4, winPercent: 100, isExact: true },
}, {
  id: "castle-runaround",
  title: "Castle Runaround",
  lesson: "Drop a spycam to block the spy",
  suffix: "_moat",
  config: configMoat,
  area: areaMoat,
  spy: "random",
  rating: { par: 8, winPercent: 100, isExact: true },
}, {
  id: "embassy-ball",
  title: "The Embassy Ball",
  lesson: "Block every exit to surround the spy",
  suffix: "_embassy",
  config: configEmbassy,
  area: areaEmbassy,
  spy: "random",
  rating: { par: 5, winPercent: 100, isExact: true },
}, {
  id: "topiary-court",
  title: "Topiary Court",
  lesson: "Take your spycam back and use it again",
  suffix: "_maze",
  config: configMaze,
  area: areaMaze,
  spy: "random",
  rating: { par: 6, winPercent: 100, isExact: true },
}, {
  id: "night-sleeper",
  title: "The Night Sleeper",
  lesson: "No sightings: a failed search is a clue",
  suffix: "_sleeper",
  config: configSleeper,
  area: areaSleeper,
  spy: "random",
  rating: { par: 4, winPercent: 100, isExact: true },
}, {
  id: "checkpoint-twain",
  title: "Checkpoint Twain",
  lesson: "Block the bridge to split the map",
  suffix: "_bridges",
  config: configBridges,
  area: areaBridges,
  spy: "random",
  rating: { par: 6, winPercent: 100, isExact: true },
}, {
  id: "alibi-alps",
  title: "The Alibi Alps",
  lesson: "Use the probabilities between sightings",
  suffix: "3",
  config: config3,
  area: area3,
  spy: "random",
  rating: { par: 9, winPercent: 60, isExact: false },
}, {
  id: "souk-of-whispers",
  title: "The Souk of Whispers",
  lesson: "Steer a wary spy, who runs from you",
  suffix: "_souk",
  config: configSouk,
  area: areaSouk,
  spy: "wary",
  rating: { par: 6, winPercent: 100, isExact: true },
}, {
  id: "shoestring-moor",
  title: "Shoestring Moor",
  lesson: "Take cheap roads and save for a search",
  suffix: "_turnpike",
  config: configTurnpike,
  area: areaTurnpike,
  spy: "random",
  rating: { par: 5, winPercent: 68, isExact: true },
}, {
  id: "doublecross",
  title: "Doublecross",
  lesson: "Use every skill, with only one spycam",
  suffix: "4",
  config: config4,
  area: area4,
  spy: "random",
  rating: { par: 10, winPercent: 39, isExact: false },
}];
