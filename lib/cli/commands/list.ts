import { formatColumns } from "../../base/columns.ts";
import { FAMILIES } from "../../graph/families.ts";
import { SPY_LEVELS, spyLevelFileNames, type SpyLevelSource } from "../../spy/levels.ts";
import { CAVES, getCaveTitle } from "../../wizard/levels.ts";
import type { Arguments } from "../args/arguments.ts";
import type { Catalog, GameEntry, Subcommand } from "../catalog.ts";
import { printWrapped } from "../io/wrapping.ts";

function spyLevelRow(level: SpyLevelSource, index: number): [string, string] {
  const { config, area } = spyLevelFileNames(level);
  const flags = level.spy === "random" ? "" : ` --spy ${level.spy}`;
  return [`${config} ${area}${flags}`, `Level ${index + 1}: ${level.title}`];
}

async function formatLadder({ name, load }: GameEntry): Promise<string[]> {
  const { levels } = (await load()).GAME.ladder;
  const rows = levels.map(({ title, lesson }, i): [string, string] => [
    `${String(i + 1).padStart(2)}  ${title}`,
    lesson,
  ]);
  return [`Levels of ${name}, as in "graphgames ${name} 1":`, ...formatColumns(rows), ""];
}

async function run(_: Arguments, catalog: Catalog): Promise<void> {
  const ladders: string[] = [];
  for (const game of catalog.games) ladders.push(...await formatLadder(game));
  printWrapped([
    ...ladders,
    "Graphs, for cop and convert (an area is a graph too):",
    ...formatColumns(FAMILIES.map(({ form, description }) => [form, description])),
    "",
    "Spy games as files, to solve or to play with other flags:",
    ...formatColumns(SPY_LEVELS.map(spyLevelRow)),
    "",
    "Caves as files:",
    ...formatColumns(CAVES.map((cave) => [`${cave.id}.txt`, getCaveTitle(cave)])),
  ]);
}

export const COMMAND: Subcommand = {
  operands: "",
  description: "list the levels, and the built-in graphs and files",
  flags: [],
  examples: ["graphgames list"],
  run,
};
