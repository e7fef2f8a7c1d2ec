// Recomputes the values in data/spy_levels.json that come from the solver.
// The arguments are the numbers of the levels to rate. Without any, it rates all levels.
import { rateLevel } from "../../lib/spy/agents/rating.ts";
import { findShortestWin } from "../../lib/spy/generator/puzzles.ts";
import { SPY_LEVELS } from "../../lib/spy/levels.ts";
import { readAreaGraph } from "../../lib/spy/rules/area.ts";
import { readConfig } from "../../lib/spy/rules/config.ts";
import { solveScenario } from "../../lib/spy/solver/solve.ts";
import { SpySolver } from "../../lib/spy/solver/spy_solver.ts";

/** A person who plays the spy meets a hunter who catches a random spy at most this often. */
const MAX_CHANCE_AGAINST_PERSON = 0.97;

const numbers = SPY_LEVELS.map((_, index) => String(index + 1));
const unknown = Deno.args.find((arg) => !numbers.includes(arg));
if (unknown !== undefined) {
  console.error(`"${unknown}" is not a level; the levels are 1 to ${numbers.length}`);
  Deno.exit(2);
}

const levels = SPY_LEVELS.map(({ config: configText, area, ...level }, index) => {
  if (Deno.args.length > 0 && !Deno.args.includes(numbers[index])) return level;
  const [map, config] = [readAreaGraph(area), readConfig(configText)];
  const scenario = { map, config, spy: level.spy };
  const win = level.start && findShortestWin(new SpySolver(scenario), map.indexOf(level.start));
  if (level.start && !win) throw new Error(`${level.title} has no forced win from ${level.start}`);
  const rating = win ? { par: win.moves, winPercent: 100 } : rateLevel(scenario);
  const chanceWith = (moves: number): number =>
    solveScenario({ map, config: { ...config, moves }, spy: "random" }).winChance.high;
  let moves = config.moves;
  while (chanceWith(moves) > MAX_CHANCE_AGAINST_PERSON) moves--;
  console.log(level.title, rating, `${moves} of ${config.moves} moves against a person`);
  return { ...level, rating, movesAgainstPerson: moves };
});
Deno.writeTextFileSync("data/spy_levels.json", `${JSON.stringify(levels, null, 2)}\n`);
