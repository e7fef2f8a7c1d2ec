import { assert, assertEquals } from "@std/assert";
import type { Cops } from "../../lib/cop/rules/chase.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { CopGame } from "../../lib/cop/rules/game.ts";
import type { Variant } from "../../lib/cop/rules/variant.ts";
import { VARIANTS } from "../../lib/cop/rules/variants/all.ts";
import { CopSolver } from "../../lib/cop/solver/cop_solver.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { solveCop } from "../../lib/mod.ts";
import { projectText } from "../support/cli.ts";
import { family } from "../support/properties.ts";

/** Two cops must be on the robber's vertex to catch him, so no shortcut is valid. */
const strong: Variant = {
  name: "strong",
  description: "one cop cannot hold the robber",
  explain: () => "It takes two cops to hold the robber.",
  sound: {},
  extend: (Base) =>
    class extends Base {
      override guards(cops: Cops, vertex: number) {
        return cops.filter((cop) => cop === vertex).length >= 2;
      }
    },
};

Deno.test("a new variant is solved and played from its overrides alone", () => {
  const graph = family("path:5");
  const rules = CopRules.of({ strong: true } as object, [strong, ...VARIANTS]);
  const solver = new CopSolver(graph, rules, new TableRunner());
  assertEquals(solver.copNumber(), 2);
  const { time, placement } = solver.capture(2)!;
  assertEquals([time, placement], [2, [2, 2]]);

  const game = new CopGame(graph, { rules, cops: 2, moveLimit: 10 });
  let state = game.initialState;
  const endings = [[2, 2], [0], [1, 1], [0], [0, 1], [0], [0, 0]].map((to) => {
    const move = { kind: "go", side: state.side, to } as const;
    assertEquals(game.whyIllegal(state, move), undefined);
    state = game.play(state, move).state;
    return game.ending(state) ?? "";
  });
  assertEquals(endings, ["", "", "", "", "", "", "caught"]);
});

Deno.test("the solver reproduces the published values in the manual", () => {
  const row = /^\| `(\S+)` +\| (?:`--(\w+) ?(\w*)`)? *\| `(\w+)` +\| (\d+) +\| \[\d\]/gm;
  const page = projectText("docs/cop-variants.md");
  const rows = [...page.matchAll(row)];
  assert(rows.length > 0);
  assertEquals(rows.length, page.match(/\| \[\d\] +\|$/gm)!.length);
  for (const [line, spec, flag, amount, key, value] of rows) {
    const options = { ...flag && { [flag]: Number(amount) || true }, decide: key === "copNumber" };
    const solution: Record<string, unknown> = { ...solveCop(family(spec), options) };
    assertEquals(solution[key], Number(value), line);
  }
});

Deno.test("the 5-cube needs 3 cops, but 4 lazy or active ones", () => {
  const needs = [{}, { lazy: true }, { active: true }]
    .map((rules) => solveCop(family("hypercube:5"), { ...rules, decide: true }).copNumber);
  assertEquals(needs, [3, 4, 4]);
});
