import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { LimitError, solveCop } from "../../lib/mod.ts";
import { plainFogTime } from "../reference/fog.ts";
import { cli, cliJson } from "../support/cli.ts";
import { graphsAndDigraphs } from "../support/cop_rules.ts";
import { between, check, family, graphs } from "../support/properties.ts";

Deno.test("in fog, the winner and the capture time match a plain search", async () => {
  const cases = fc.oneof(
    fc.tuple(graphsAndDigraphs(1, 8), between(1, 2), between(0, 2)),
    fc.tuple(graphs(7, 11, { mostDegree: 3 }), between(1, 2), between(0, 1)),
    fc.tuple(graphsAndDigraphs(3, 6), fc.constant(3), between(0, 1)),
  );
  await check(cases, 150, ([graph, cops, sight]) => {
    const time = plainFogTime(graph, cops, sight);
    assertEquals(solveCop(graph, { cops, sight }).captureTime ?? Infinity, time);
    assertEquals(solveCop(graph, { cops, sight, decide: true }).copsWin, time < Infinity);
  });
});

Deno.test("in fog, the cop number is the smallest team that a plain search lets win", async () => {
  await check(fc.tuple(graphs(1, 6), between(0, 1)), 40, ([graph, sight]) => {
    const { copNumber } = solveCop(graph, { sight, decide: true });
    const wins = (cops: number) =>
      cops > 0 && (cops >= graph.order || plainFogTime(graph, cops, sight) < Infinity);
    if (copNumber! <= 3) assertEquals([wins(copNumber! - 1), wins(copNumber!)], [false, true]);
    else assertEquals(wins(3), false);
  });
});

Deno.test("sets of more than 32 vertices give the known results", () => {
  // A cop who sees nothing sweeps a path from one end, and one who sees all starts in the middle.
  assertEquals([0, 69].map((sight) => solveCop(family("path:70"), { sight }).captureTime), [
    69,
    35,
  ]);
  assertEquals(solveCop(family("complete:7"), { sight: 0, decide: true }).copNumber, 4);
});

Deno.test("a question in fog that is too large is refused with bounds", () => {
  const solve = () => solveCop(family("grid:9x9"), { sight: 0, decide: true, memory: 2 ** 24 });
  assertThrows(solve, LimitError, "more than 16 MiB; the cop number is at least 3 and at most 81");
});

Deno.test("what --sight cannot be combined with is refused by name", async () => {
  for (const flag of ["--lazy", "--range 1", "--proof p.json", "--line", "--at 0 --robber 2"]) {
    const { code, err } = await cli(`cop solve cycle:5 --sight 1 ${flag}`);
    assertEquals(code, 2);
    assertMatch(err, new RegExp(`^(?=.*sight)(?=.*${/\w+/.exec(flag)})`));
  }
});

Deno.test("a census in fog counts graphs and gives their times", async () => {
  // These are the complete graph, the cycle and the path on four vertices.
  const rows = await cliJson("cop census --sight 0 --time --each", { input: "C~\nCl\nCh\n" });
  const answers = rows.slice(0, 3).map(({ copNumber, captureTime }) => [copNumber, captureTime]);
  assertEquals(answers, [[2, 1], [2, 1], [1, 3]]);
});
