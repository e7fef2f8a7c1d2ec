import { join } from "@std/path";
import { formatCount, formatNumber } from "../../../base/format.ts";
import { winRateLine } from "../../../spy/agents/simulate.ts";
import { FEWEST_NODES, generateGame, MOST_NODES } from "../../../spy/generator/generate.ts";
import { areaText } from "../../../spy/generator/road_map.ts";
import { configLines } from "../../../spy/rules/config.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integer, text, withDefault } from "../../args/flag.ts";
import { DIFFICULTY, SEED } from "../../args/flags.ts";
import { seedSource } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { print, printWrapped, showProgress } from "../../io/streams.ts";
import { SPY } from "./files.ts";
import { checkFree, FORCE, pathWord, writeNew } from "./output.ts";

const NODES = withDefault(
  integer("nodes", "N", "places on the map", { least: FEWEST_NODES, most: MOST_NODES }),
  20,
);
const OUT = withDefault(text("out", "DIR", "the folder for config.txt and area.txt"), ".");

function run(args: Arguments): void {
  const nodes = args.get(NODES);
  const difficulty = args.get(DIFFICULTY);
  const spy = args.get(SPY);
  const files = ["config.txt", "area.txt"].map((name) => join(args.get(OUT), name));
  checkFree(files, args.get(FORCE));
  const { map, placement, config, trial } = generateGame({
    nodes,
    difficulty,
    spy,
    seed: seedSource(args)(),
    onGame: ({ budget }, played) => showProgress(() => `Trying budget ${budget}: game ${played}`),
  });
  const texts = [[...configLines(config), ""].join("\n"), areaText(map, placement)];
  writeNew(files.map((file, i) => [file, texts[i]]), args.get(FORCE));
  const limits = `${formatCount(config.moves, "move")} and a budget of ${
    formatNumber(config.budget)
  }`;
  printWrapped([
    `Wrote ${formatCount(nodes, "node")}, with ${limits}.`,
    winRateLine(trial, "A quick hunter"),
  ]);
  const flags = spy === "random" ? "" : ` --spy ${spy}`;
  print(`Play it: graphgames spy ${files.map(pathWord).join(" ")}${flags}`);
}

export const COMMAND: Subcommand = {
  operands: "",
  about: "make a map and a config of measured difficulty",
  flags: [NODES, DIFFICULTY, SEED, SPY, OUT, FORCE],
  examples: ["graphgames spy generate --nodes 12 --difficulty hard --seed 1 --out town"],
  run,
};
