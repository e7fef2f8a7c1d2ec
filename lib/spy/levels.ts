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
import areaManor from "../../data/area_manor.txt" with { type: "text" };
import areaStation from "../../data/area_station.txt" with { type: "text" };
import areaTrap from "../../data/area_trap.txt" with { type: "text" };
import areaJungle from "../../data/area_jungle.txt" with { type: "text" };
import areaMuseum from "../../data/area_museum.txt" with { type: "text" };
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
import configManor from "../../data/config_manor.txt" with { type: "text" };
import configStation from "../../data/config_station.txt" with { type: "text" };
import configTrap from "../../data/config_trap.txt" with { type: "text" };
import configJungle from "../../data/config_jungle.txt" with { type: "text" };
import configMuseum from "../../data/config_museum.txt" with { type: "text" };
import levelsJson from "../../data/spy_levels.json" with { type: "text" };
import type { LadderLevel } from "../play/playable.ts";
import type { SpyRating } from "./agents/rating.ts";
import type { SpyBehavior } from "./rules/behavior.ts";

export interface SpyLevelSource extends Omit<LadderLevel, "start"> {
  /** The text that follows "config" and "area" in the names of the level's two files. */
  readonly suffix: string;
  /** The contents of those files. */
  readonly config: string;
  readonly area: string;
  readonly spy: SpyBehavior;
  /** The name of the hunter's starting node, if it is not random. */
  readonly start?: string;
  /** `deno task rate` computes this and the next field. */
  readonly rating: Required<SpyRating>;
  /** The hunter's moves against a person who plays the spy. With more, the spy could rarely escape. */
  readonly movesAgainstPerson: number;
}

export function spyLevelFileNames({ suffix }: SpyLevelSource): { config: string; area: string } {
  return { config: `config${suffix}.txt`, area: `area${suffix}.txt` };
}

const FILES_BY_SUFFIX: Readonly<Record<string, readonly [config: string, area: string]>> = {
  1: [config1, area1],
  2: [config2, area2],
  _mine: [configMine, areaMine],
  _moat: [configMoat, areaMoat],
  _embassy: [configEmbassy, areaEmbassy],
  _maze: [configMaze, areaMaze],
  _sleeper: [configSleeper, areaSleeper],
  _bridges: [configBridges, areaBridges],
  3: [config3, area3],
  _souk: [configSouk, areaSouk],
  _turnpike: [configTurnpike, areaTurnpike],
  4: [config4, area4],
  _manor: [configManor, areaManor],
  _station: [configStation, areaStation],
  _trap: [configTrap, areaTrap],
  _jungle: [configJungle, areaJungle],
  _museum: [configMuseum, areaMuseum],
};

export const SPY_LEVELS: readonly SpyLevelSource[] = JSON.parse(levelsJson).map(
  (level: SpyLevelSource) => {
    const [config, area] = FILES_BY_SUFFIX[level.suffix];
    return { ...level, config, area };
  },
);
