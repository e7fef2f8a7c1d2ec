// The files that students are given for the spy exercise.
import { SPY_LEVELS, spyLevelFileNames } from "../../../spy/levels.ts";
import GAME from "../../../../data/handouts/spy/Game.java" with { type: "text" };
import AREA_EXCEPTION from "../../../../data/handouts/spy/InvalidAreaFileException.java" with {
  type: "text",
};
import NEIGHBOR_EXCEPTION from "../../../../data/handouts/spy/NotNeighborException.java" with {
  type: "text",
};
import SPY from "../../../../data/handouts/spy/Spy.java" with { type: "text" };
import GRAPH_NODE from "../../../../data/handouts/spy/GraphNode.java" with { type: "text" };
import NEIGHBOR from "../../../../data/handouts/spy/Neighbor.java" with { type: "text" };
import PLAYER from "../../../../data/handouts/spy/Player.java" with { type: "text" };
import SPY_GRAPH from "../../../../data/handouts/spy/SpyGraph.java" with { type: "text" };
import TASK_SHEET from "../../../../data/handouts/spy/README.md" with { type: "text" };

/** The starter code of each class that students write. */
export const STARTER_CLASSES: Readonly<Record<string, string>> = {
  Neighbor: NEIGHBOR,
  GraphNode: GRAPH_NODE,
  Player: PLAYER,
  SpyGraph: SPY_GRAPH,
};

export const PROVIDED_FILES: ReadonlyMap<string, string> = new Map([
  ["Game.java", GAME],
  ["Spy.java", SPY],
  ["NotNeighborException.java", NEIGHBOR_EXCEPTION],
  ["InvalidAreaFileException.java", AREA_EXCEPTION],
]);

/** Students' programs read neither comments nor empty lines. */
function removeComments(text: string): string {
  const lines = text.split("\n").map((line) => line.replace(/#.*/, "").trim());
  return `${lines.filter(Boolean).join("\n")}\n`;
}

export function createHandout(): Map<string, string> {
  const files = new Map([["README.md", TASK_SHEET], ...PROVIDED_FILES]);
  for (const [name, source] of Object.entries(STARTER_CLASSES)) files.set(`${name}.java`, source);
  for (const level of SPY_LEVELS.filter(({ suffix }) => /^\d$/.test(suffix))) {
    const { config, area } = spyLevelFileNames(level);
    files.set(config, removeComments(level.config));
    files.set(area, removeComments(level.area));
  }
  return files;
}
