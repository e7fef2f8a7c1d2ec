import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { type BatchReport, Census } from "../../lib/cop/census/census.ts";
import type { CensusQuestion } from "../../lib/cop/census/question.ts";
import { addTally, emptyTally } from "../../lib/cop/census/tally.ts";
import { mergeTallies, readTally } from "../../lib/cop/census/tally_files.ts";
import { encodeDigraph6 } from "../../lib/graph/formats/graph6.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { InputError, readGraph, solveCop, writeGraph } from "../../lib/mod.ts";
import { plainCopNumber, PlainCops } from "../reference/cop.ts";
import { projectText } from "../support/cli.ts";
import { graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { between, check, family, graphs } from "../support/properties.ts";

const formats = fc.constantFrom("graph6", "sparse6");

function toLine(graph: Graph, format: "graph6" | "sparse6" = "graph6") {
  return graph.isDirected ? encodeDigraph6(graph) : writeGraph(graph, format).trim();
}

function runCensus(lines: string[], options: Partial<CensusQuestion> = {}) {
  const question = { rules: "ordinary", ...options };
  const reports: BatchReport[] = [];
  const bytes = new TextEncoder().encode(lines.join("\n"));
  new Census(question).solve({ bytes }, (report) => reports.push(report));
  const tally = emptyTally(question);
  for (const report of reports) addTally(tally, report.tally);
  const output = reports.map(({ output }) => new TextDecoder().decode(output)).join("");
  return { tally, rows: output.split("\n").slice(0, -1), reports };
}

Deno.test("the fast path's cop numbers match the reference", async () => {
  const copNumberOf = (line: string, rules: string) =>
    Number(Object.keys(runCensus([line], { rules }).tally.copNumbers!));
  await check(fc.tuple(graphs(1, 10), formats, fc.boolean()), 100, ([graph, format, lazy]) => {
    const copNumber = copNumberOf(toLine(graph, format), lazy ? "lazy" : "ordinary");
    assertEquals(copNumber > 2 ? Infinity : copNumber, plainCopNumber(graph, { lazy }, 2));
  });
  await check(fc.tuple(graphs(30, 34, { mostDegree: 2 }), formats), 10, ([graph, format]) => {
    const copNumber = copNumberOf(toLine(graph, format), "ordinary");
    assertEquals(copNumber > 2 ? Infinity : copNumber, plainCopNumber(graph, {}, 2));
  });
});

Deno.test("on graphs too large for the fast path, text rows have the cop numbers of solveCop", () =>
  check(fc.tuple(graphs(33, 66, { mostDegree: 2 }), fc.boolean()), 12, ([graph, lazy]) => {
    const line = toLine(graph);
    const { copNumber } = solveCop(graph, { lazy });
    const { rows } = runCensus([line], { rules: lazy ? "lazy" : "ordinary", rowFormat: "text" });
    assertEquals(rows, [`${line}\t${copNumber}`]);
  }));

Deno.test("the fast path's times and placements match the reference", () =>
  check(fc.tuple(graphs(1, 13, { mostDegree: 2 }), between(1, 3), fc.boolean()), 150, (input) => {
    const [graph, maxCops, lazy] = input;
    const cops = graph.order > 8 ? Math.min(maxCops, 2) : maxCops;
    const line = toLine(graph);
    const plain = new PlainCops(readGraph(line, { format: "graph6" }), cops, { lazy });
    const question = { rules: lazy ? "lazy" : "ordinary", cops, time: true };
    const wins = plain.captureTime < Infinity;
    assertEquals(runCensus([line], { ...question, rowFormat: "text" }).rows, [
      wins ? `${line}\twin\t${plain.captureTime}` : `${line}\tlose\t-`,
    ]);
    const { placement } = JSON.parse(runCensus([line], { ...question, rowFormat: "json" }).rows[0]);
    if (wins) assertEquals(plain.turnsAfterPlacing(placement.map(Number)), plain.captureTime);
  }));

Deno.test("under any rules, a row has the keys and the values of solveCop", () => {
  const rules = fc.oneof(fc.constantFrom({}, { lazy: true }), ruleOptions);
  const cops = fc.option(between(1, 3), { nil: undefined, freq: 2 });
  return check(fc.tuple(graphsAndDigraphs(1, 7), rules, cops, fc.boolean()), 200, (input) => {
    const [graph, options, cops, throttle] = input;
    const graph6 = toLine(graph);
    const question = { rules: CopRules.of(options).name, cops, throttle, time: true };
    const row = JSON.parse(runCensus([graph6], { ...question, rowFormat: "json" }).rows[0]);
    const expected = { graph6, ...solveCop(graph, { ...options, cops, throttle }) };
    assertEquals(Object.keys(row), Object.keys(expected));
    assertEquals(Object.keys(row.method).sort(), Object.keys(expected.method).sort());
    assertEquals({ ...row, placement: expected.placement, method: expected.method }, expected);
    const [text] = runCensus([graph6], { ...question, rowFormat: "text" }).rows;
    const fields = [row.captureTime ?? "-", ...throttle ? [row.throttling] : []];
    assertEquals(text.split("\t").slice(2), fields.map(String));
  });
});

Deno.test("a filter prints exactly the graphs that match it", () => {
  const sample = Array.from({ length: 120 }, (_, i) => family(`random:${2 + i % 7},0.4`, i));
  const lines = sample.map((graph) => toLine(graph));
  for (const options of [{}, { active: true }]) {
    const solved = sample.map((graph) => solveCop(graph, options));
    const rules = CopRules.of(options).name;
    for (const filter of [{ minCops: 3 }, { maxCops: 1 }, { maxCops: 2, minTime: 2 }]) {
      const { minCops = 0, maxCops = Infinity, minTime = 0 } = filter as CensusQuestion;
      const expected = lines.filter((_, i) => {
        const { copNumber, captureTime } = solved[i];
        return copNumber! >= minCops && copNumber! <= maxCops && captureTime! >= minTime;
      });
      assert(expected.length > 0);
      assertEquals(runCensus(lines, { rules, rowFormat: "graph", ...filter }).rows, expected);
    }
  }
});

Deno.test("a filter needs no table if a bound decides it", () => {
  const lines = [toLine(family("gp:40,7"))];
  const options = { rowFormat: "graph", memory: 0 } as const;
  assertEquals(runCensus(lines, { memory: 0 }).tally.unresolved, 1);
  assertEquals(runCensus(lines, { ...options, minCops: 3 }).rows, lines);
  assertEquals(runCensus(lines, { ...options, maxCops: 2 }).tally.unresolved, 0);
  const ring = [toLine(family("cycle:4000"), "sparse6")];
  assertEquals(runCensus(ring, { rowFormat: "graph", minTime: 100 }).rows, ring);
});

Deno.test("the counts before a large graph are reported before it is solved", () => {
  const { reports } = runCensus(["Bw", "", "Bw", toLine(family("cycle:40")), "Bw"]);
  assertEquals(reports.map(({ lines, tally }) => [lines, tally.graphs]), [[3, 2], [2, 2]]);
});

const TALLY_V1 = projectText("tests/fixtures/tally_v1.json");
const TALLY_V2 = projectText("tests/fixtures/tally_v2.json");
const tallyJson = (rules: string, graphs = 1) =>
  JSON.stringify({ graphs, rules, copNumbers: { 2: graphs } });

function merge(texts: string[], givenRules?: string) {
  const warnings: string[] = [];
  const files = texts.map((text, i) => readTally(text, `${i}.json`));
  const rules = givenRules === undefined ? undefined : CopRules.parse(givenRules);
  return { ...mergeTallies(files, (line) => warnings.push(line), rules), warnings };
}

Deno.test("tallies of every version can be merged", () => {
  assertEquals(merge([TALLY_V2]), { ...JSON.parse(TALLY_V2), warnings: [] });
  const twice = merge([TALLY_V2, TALLY_V2]);
  assertEquals([twice.graphs, twice.unresolved], [226, 2]);
  assertEquals(twice.captureTimes, { 1: { 1: 68, 2: 66, 3: 2 }, 2: { 1: 88 } });
  assertEquals(twice.throttlingNumbers, { 2: 68, 3: 156 });
  assertEquals(merge([TALLY_V1, TALLY_V1]), {
    graphs: 224,
    copNumbers: { 1: 136, 2: 88 },
    unresolved: 0,
    warnings: [],
  });
  assertEquals(merge([TALLY_V1, tallyJson("ordinary")]).copNumbers, { 1: 68, 2: 45 });
  assertEquals(merge([TALLY_V1, tallyJson("lazy")], "lazy").rules, "lazy");
  assertEquals(merge([tallyJson("ordinary", 0), tallyJson("directed")]).rules, "directed");
  const mixed = merge([TALLY_V2, tallyJson("lazy")]);
  assertEquals(mixed.captureTimes, undefined);
  assertStringIncludes(mixed.warnings[0], "1.json: it has no capture times");
});

Deno.test("incompatible or inconsistent tallies are rejected", () => {
  const wins = '{"graphs":1,"rules":"ordinary","cops":2,"copsWin":1,"copsLose":0}';
  const cases: [string[], string][] = [
    [
      [tallyJson("ordinary"), tallyJson("lazy")],
      '1.json: its rules are "lazy", but those of 0.json',
    ],
    [[tallyJson("speed=2"), tallyJson("speed=3")], "its rules are"],
    [[tallyJson("ordinary"), tallyJson("directed")], "its rules are"],
    [[TALLY_V1, tallyJson("lazy")], "say so with --lazy"],
    [[tallyJson("zombies"), TALLY_V1], "could not play"],
    [[tallyJson("ordinary"), wins], "it counts the wins of 2 cops, but 0.json counts cop numbers"],
    [[tallyJson("drunk")], "does not name rules"],
    [['{"graphs":9,"copNumbers":{"2":1}}'], "0.json: not a census tally: graphs should be 1"],
    [['{"graphs":1,"copNumbers":{"2":1},"captureTimes":{}}'], "rules should be text"],
    [
      [TALLY_V2.replace('"2":{"1":44}', '"2":{"1":4}')],
      "captureTimes.2 should be counts of 44 graphs",
    ],
  ];
  for (const [texts, message] of cases) assertThrows(() => merge(texts), InputError, message);
});
