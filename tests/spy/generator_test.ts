import { assert, assertEquals, assertMatch } from "@std/assert";
import { shellQuote } from "../../lib/base/escaping.ts";
import { components } from "../../lib/graph/distances.ts";
import { Board } from "../../lib/graph/drawing/board.ts";
import { DIFFICULTIES } from "../../lib/play/playable.ts";
import { Planner } from "../../lib/spy/agents/planner.ts";
import { simulateGames } from "../../lib/spy/agents/simulate.ts";
import { generateSpyGame, SPY_DIFFICULTIES } from "../../lib/spy/generator/generate.ts";
import { formatAreaWithPlacement } from "../../lib/spy/generator/road_map.ts";
import { readAreaWithPlacement } from "../../lib/spy/rules/area.ts";
import { solveScenario } from "../../lib/spy/solver/solve.ts";
import { assertDrawn } from "../graph/drawing_parser.ts";
import { inFolder, shell } from "../support/cli.ts";

Deno.test("generated games are connected, and their exact chance matches their difficulty", () => {
  for (const [nodes, spy] of [[5, "random"], [12, "wary"], [14, "random"]] as const) {
    for (const [seed, difficulty] of DIFFICULTIES.entries()) {
      const { map, config, grade } = generateSpyGame({ nodes, difficulty, seed, spy });
      assertEquals([map.order, [...components(map)].length], [nodes, 1]);
      for (const name of map.names()) assertMatch(name, /^[a-z]{4,14}$/);
      const { low, high } = SPY_DIFFICULTIES[difficulty];
      const { winChance, exact } = solveScenario({ map, config, spy });
      assert(exact && winChance.low >= low && winChance.high <= high, difficulty);
      assertEquals(grade, winChance);
    }
  }
});

Deno.test("a game that is too large to solve is graded by trial games", () => {
  const game = generateSpyGame({ nodes: 110, difficulty: "hard", seed: 1, spy: "random" });
  const planner = new Planner({ ...game, spy: "random" }, 500);
  const { wins } = simulateGames(planner, { games: 100, seed: 77 });
  assert("wins" in game.grade && wins > 20 && wins < 65, String(wins));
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
