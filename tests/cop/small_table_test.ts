import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { SmallTable } from "../../lib/cop/solver/small/small_table.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { fastestCapture } from "../support/tables.ts";
import { PlainCops } from "../reference/cop.ts";
import { graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { between, check, family } from "../support/properties.ts";

const supportedRules = ruleOptions.filter((options) =>
  new SmallTable(CopRules.of(options)).accepts(1, 1)
);

Deno.test("a small table's time and placement match the reference under any rules", () =>
  check(fc.tuple(graphsAndDigraphs(1, 7), between(1, 3), supportedRules), 120, (input) => {
    const [graph, cops, options] = input;
    const capture = new SmallTable(CopRules.of(options).forGraph(graph)).fastestCapture(
      graph,
      cops,
    );
    const plain = new PlainCops(graph, cops, options);
    assertEquals(capture?.time ?? Infinity, plain.captureTime);
    if (capture) assertEquals(plain.turnsAfterPlacing(capture.placement), capture.time);
  }));

Deno.test("a small table agrees with the kernel on 32 vertices", () => {
  const runner = new TableRunner();
  const specs = fc.constantFrom("hypercube:5", "grid:4x8", "cycle:32", "gp:16,3");
  return check(fc.tuple(specs, between(1, 3), supportedRules), 30, ([spec, cops, options]) => {
    const [graph, rules] = [family(spec), CopRules.of(options)];
    const table = new SmallTable(rules);
    assert(table.accepts(graph.order, cops));
    const expected = fastestCapture(graph, rules, cops, runner);
    assertEquals(table.fastestCapture(graph, cops)?.time, expected?.time);
  });
});

Deno.test("a small table respects the memory limit", () => {
  assertEquals([1e6, 1e3].map((bytes) => new SmallTable(CopRules.ORDINARY, bytes).accepts(20, 3)), [
    true,
    false,
  ]);
});
