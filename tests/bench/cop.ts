import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { fastestCapture } from "../support/tables.ts";
import { generateFamilyGraph } from "../../lib/graph/families.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { execute, inFolder, installed } from "../support/cli.ts";
import { measured, row, timed } from "./measure.ts";

export async function solve() {
  await measured("--version");
  for (
    const args of [
      "grid:20x20 --cops 2",
      "grid:40x40 --cops 2",
      "torus:14x14 --cops 3",
      "torus:30x30 --cops 3",
      "hypercube:7 --cops 4",
      "gp:60,7 --cops 4",
      "queen:15x15 --cops 3",
      "kneser:9,4 --cops 5",
      "random:200,0.025 --seed 9 --cops 3",
      "random:70,0.09 --seed 2 --cops 4",
      "hoffman-singleton --decide",
      "tree:100000 --seed 1 --decide",
    ]
  ) {
    const { cost, out } = await measured(`cop solve ${args} --json`);
    const { copNumber, copsWin, captureTime } = JSON.parse(out);
    const outcome = copsWin ? `time ${captureTime}` : "the robber escapes";
    row(args, cost, copNumber ? `${copNumber} cops` : outcome);
  }
}

const VARIANTS = [
  "lazy",
  "active",
  "zombies",
  "speed=2",
  "speed=inf",
  "range=1",
  "surround",
  "directed",
  "active zombies speed=2 surround",
];

/** Returns the time per round in the fastest of three runs on one thread, including set-up. */
function secondsPerRound(graph: Graph, rules: CopRules, cops: number) {
  let rounds = 1;
  const runner = new TableRunner({ onProgress: ({ round }) => rounds = Math.max(rounds, round) });
  const times = [1, 2, 3].map(() => timed(() => fastestCapture(graph, rules, cops, runner))[1]);
  return Math.min(...times) / rounds;
}

/** Compares the time of a round under each variant with that of the ordinary game. */
export function variants() {
  const games = [["random:150,0.035", 3], ["torus:16x16", 3], ["grid:30x30", 2]] as const;
  for (const [spec, cops] of games) {
    const graph = generateFamilyGraph(spec, () => 1)!;
    const ordinary = secondsPerRound(graph, CopRules.ORDINARY, cops);
    row(`${spec} --cops ${cops}`, `${(1000 * ordinary).toFixed(1)} ms a round`);
    for (const name of VARIANTS) {
      const board = name === "directed" ? graph.asDirected() : graph;
      const ratio = secondsPerRound(board, CopRules.parse(name), cops) / ordinary;
      row(`  ${name}`, `${ratio.toFixed(1)} times that`);
    }
  }
}

export function census() {
  const geng = installed("nauty-geng", "geng");
  if (!geng) return console.log("skipped: nauty's geng is not installed");
  return inFolder({}, async (cwd) => {
    const start = performance.now();
    await execute([geng, "-cq", "10", "all.g6"], { cwd });
    row("geng -c 10", `${((performance.now() - start) / 1000).toFixed(2)} s`);
    for (const jobs of [1, 2]) {
      const { cost, out } = await measured(`cop census all.g6 --jobs ${jobs} --json`, cwd);
      row(`census --jobs ${jobs}`, cost, out.trim());
    }
  });
}

export async function fog() {
  for (
    const question of [
      "grid:5x5 --sight 0 --decide",
      "grid:5x5 --sight 0",
      "grid:6x6 --sight 1 --decide",
      "dodecahedron --sight 1",
      "complete:12 --sight 0 --decide",
      "cycle:60 --sight 2",
    ]
  ) row(question, (await measured(`cop solve ${question}`)).cost);
}
