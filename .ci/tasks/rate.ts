// Recomputes the values in data/spy_levels.json that come from the solver.
import { rateLevel } from "../../lib/spy/agents/rating.ts";
import { SPY_LEVELS } from "../../lib/spy/levels.ts";
import { readAreaGraph } from "../../lib/spy/rules/area.ts";
import { readConfig } from "../../lib/spy/rules/config.ts";
import { solveScenario } from "../../lib/spy/solver/solve.ts";

/** A person who plays the spy meets a hunter who catches a random spy at most this often. */
const MAX_CHANCE_AGAINST_PERSON = 0.97;

const levels = SPY_LEVELS.map(({ config: configText, area, ...level }) => {
  const [map, config] = [readAreaGraph(area), readConfig(configText)];
  const rating = rateLevel({ map, config, spy: level.spy });
  const chanceWith = (moves: number): number =>
    solveScenario({ map, config: { ...config, moves }, spy: "random" }).winChance.high;
  let moves = config.moves;
  while (chanceWith(moves) > MAX_CHANCE_AGAINST_PERSON) moves--;
  console.log(level.title, rating, `${moves} of ${config.moves} moves against a person`);
  return { ...level, rating, movesAgainstPerson: moves };
});
Deno.writeTextFileSync("data/spy_levels.json", `${JSON.stringify(levels, null, 2)}\n`);
