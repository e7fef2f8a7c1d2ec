import { join } from "@std/path";
import { shellQuote } from "../../../base/escaping.ts";
import { formatCount, formatNumber } from "../../../base/format.ts";
import { type GeneratedSpyGame, generateSpyGame } from "../../../spy/generator/generate.ts";
import { formatAreaWithPlacement } from "../../../spy/generator/road_map.ts";
import { formatConfigLines } from "../../../spy/rules/config.ts";
import { formatChanceRange, formatHunterWinRate } from "../../../spy/text/odds.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integerFlag, stringFlag, withDefault } from "../../args/flag.ts";
import { DIFFICULTY, SEED } from "../../args/shared_flags.ts";
import { createSeedSource } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { print, showProgress } from "../../io/streams.ts";
import { printWrapped } from "../../io/wrapping.ts";
import { SPY_BEHAVIOR } from "./load_level.ts";
import { checkOutputPaths, FORCE, writeOutputFiles } from "../output_files.ts";

const NODES = withDefault(integerFlag("nodes", "N", "nodes on the map", { min: 5, max: 2000 }), 20);
const OUT = withDefault(stringFlag("out", "DIR", "the folder for config.txt and area.txt"), ".");

function formatGrade(grade: GeneratedSpyGame["grade"]): string {
  if ("low" in grade) return `Best chance of winning: ${formatChanceRange(grade)}.`;
  const trial = formatHunterWinRate("A quick hunter", grade);
  return `The game is too large to solve. ${trial} The best play wins more often.`;
}

function run(args: Arguments): void {
  const spy = args.get(SPY_BEHAVIOR);
  const paths = ["config.txt", "area.txt"].map((name) => join(args.get(OUT), name));
  checkOutputPaths(paths, args.get(FORCE));
  const { map, placement, config, grade } = generateSpyGame({
    nodes: args.get(NODES),
    difficulty: args.get(DIFFICULTY),
    spy,
    seed: createSeedSource(args)(),
    onProgress: ({ budget }) => showProgress(() => `Trying a budget of ${budget}`),
  });
  const texts = [
    `${formatConfigLines(config).join("\n")}\n`,
    formatAreaWithPlacement(map, placement),
  ];
  writeOutputFiles(paths.map((path, i) => [path, texts[i]]), args.get(FORCE));
  const size = `${formatCount(map.order, "node")}, with ${formatCount(config.moves, "move")}`;
  const summary = `Wrote ${size} and a budget of ${formatNumber(config.budget)}.`;
  printWrapped([summary, formatGrade(grade)]);
  // A path that starts with "-" would be read as a flag.
  const operands = paths.map((path) => shellQuote(path.replace(/^-/, "./-"), Deno.build.os)).join(
    " ",
  );
  print(`Play it: graphgames spy ${operands}${spy === "random" ? "" : ` --spy ${spy}`}`);
}

export const COMMAND: Subcommand = {
  operands: "",
  description: "generate a map and a config of a given difficulty",
  flags: [NODES, DIFFICULTY, SEED, SPY_BEHAVIOR, OUT, FORCE],
  examples: ["graphgames spy generate --nodes 12 --difficulty hard --seed 1 --out town"],
  run,
};
