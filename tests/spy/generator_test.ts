import { assert, assertEquals, assertMatch } from "@std/assert";
import { shellQuote } from "../../lib/base/escaping.ts";
import { components } from "../../lib/graph/distances.ts";
import { Board } from "../../lib/graph/drawing/board.ts";
import { DIFFICULTIES } from "../../lib/play/playable.ts";
import { Planner } from "../../lib/spy/agents/planner.ts";
import { simulateGames } from "../../lib/spy/agents/simulate.ts";
import {
  FULL_TRIAL_GAMES,
  generateSpyGame,
  SPY_DIFFICULTIES,
} from "../../lib/spy/generator/generate.ts";
import { createQuickHunter } from "../../lib/spy/generator/quick_hunter.ts";
import { formatAreaWithPlacement } from "../../lib/spy/generator/road_map.ts";
import { readAreaWithPlacement } from "../../lib/spy/rules/area.ts";
import { solveScenario } from "../../lib/spy/solver/solve.ts";
import { assertDrawn } from "../graph/drawing_parser.ts";
import { inFolder, shell } from "../support/cli.ts";

Deno.test("generated games are connected, and new trials confirm their difficulty", () => {
  for (const [nodes, spy] of [[5, "random"], [14, "wary"], [50, "random"]] as const) {
    for (const [seed, difficulty] of DIFFICULTIES.entries()) {
      const { map, config, trial } = generateSpyGame({ nodes, difficulty, seed, spy });
      assertEquals([map.order, [...components(map)].length, trial.games], [
        nodes,
        1,
        FULL_TRIAL_GAMES,
      ]);
      for (const name of map.names()) assertMatch(name, /^[a-z]{4,14}$/);
      const { low, high } = SPY_DIFFICULTIES[difficulty];
      assert(trial.wins >= low * trial.games && trial.wins <= high * trial.games);
      const { wins } = simulateGames(createQuickHunter({ map, config, spy }), {
        games: 200,
        seed: 77,
      });
      assert(wins / 200 > low - 0.08 && wins / 200 < high + 0.08, `${difficulty}: ${wins}`);
    }
  }
});

Deno.test("the planner, which is not used in tuning, finds the same difficulty", () => {
  for (const [seed, difficulty] of DIFFICULTIES.entries()) {
    const game = generateSpyGame({ nodes: 14, difficulty, seed, spy: "random" });
    const planner = new Planner({ ...game, spy: "random" }, 2000);
    const { wins } = simulateGames(planner, { games: 200, seed: 77 });
    const { low, high } = SPY_DIFFICULTIES[difficulty];
    assert(wins / 200 > low - 0.08 && wins / 200 < high + 0.08, `${difficulty}: ${wins}`);
  }
});

Deno.test("the quick hunter wins no more often than perfect play", () => {
  const game = generateSpyGame({ nodes: 8, difficulty: "hard", seed: 1, spy: "random" });
  const scenario = { ...game, spy: "random" } as const;
  const { exact, winChance } = solveScenario(scenario);
  const { wins } = simulateGames(createQuickHunter(scenario), { games: 1000, seed: 3 });
  assert(exact && winChance.high < 0.8 && wins / 1000 < winChance.high + 0.04, String(wins));
});

Deno.test("a generated area includes its coordinates, and is drawn whole on 80x24", () => {
  for (const [seed, nodes] of [14, 14, 14, 20].entries()) {
    const game = generateSpyGame({ nodes, difficulty: "normal", seed, spy: "random" });
    const { map, placement } = readAreaWithPlacement(
      formatAreaWithPlacement(game.map, game.placement),
    );
    assertEquals(placement, game.placement);
    assertDrawn(
      new Board(map, { columns: 79, rows: 17, markWidth: 4, tolls: true, placement }),
      map,
    );
  }
});

Deno.test("the printed command plays the game, whatever the folder is called", () =>
  inFolder({}, async (cwd) => {
    const folders = ["a\\b", "-it's $HOME *"];
    const { out, err } = await shell(
      `for folder in ${folders.map(shellQuote).join(" ")}; do
        play=$(graphgames spy generate --nodes 6 --seed 1 --out="$folder" | sed -n 's/^Play it: //p')
        eval "$play --json --seed 1" </dev/null
      done`,
      { cwd },
    );
    assertEquals([out.match(/"movesLeft"/g)?.length, err], [folders.length, ""]);
    assertEquals([...Deno.readDirSync(cwd)].map(({ name }) => name).sort(), folders.sort());
  }));
