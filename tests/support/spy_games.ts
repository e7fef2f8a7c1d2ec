import { readConfig } from "../../lib/mod.ts";
import type { SpyLevelSource } from "../../lib/spy/levels.ts";
import { readAreaGraph } from "../../lib/spy/rules/area.ts";
import type { SpyScenario } from "../reference/spy.ts";
import { projectText } from "./cli.ts";

/** The games in config1.txt to config4.txt, against the random spy. */
export const BUILT_IN_GAMES = [1, 2, 3, 4].map((n): SpyScenario => ({
  map: readAreaGraph(projectText(`data/area${n}.txt`)),
  config: readConfig(projectText(`data/config${n}.txt`)),
  spy: "random",
}));

export function levelScenario({ area, config, spy }: SpyLevelSource): SpyScenario {
  return { map: readAreaGraph(area), config: readConfig(config), spy };
}
