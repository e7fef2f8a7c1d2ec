import { InputError } from "../../../base/errors.ts";
import { formatNumber } from "../../../base/format.ts";
import type { Graph } from "../../../graph/graph.ts";
import { CommandError } from "../../../play/presenter.ts";
import { readAreaGraph } from "../../../spy/rules/area.ts";
import { expectAnyNode, resolveNodeName } from "../../../spy/text/node_input.ts";
import {
  createSearchTracer,
  formatNoRoute,
  formatRouteLine,
  ROUTE_SEARCHES,
  totalToll,
} from "../../../spy/text/route_report.ts";
import type { Arguments } from "../../args/arguments.ts";
import { booleanFlag } from "../../args/flag.ts";
import { JSON_RESULT } from "../../args/shared_flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { parseFileOrBuiltIn } from "../../io/built_ins.ts";
import { nameOf } from "../../io/read_file.ts";
import { print, printJson } from "../../io/streams.ts";

const TRACE = booleanFlag("trace", "show each step of each search");

function findNode(map: Graph, typed: string, file: string): number {
  try {
    return map.indexOf(resolveNodeName(typed, map, expectAnyNode(map)));
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    const sentences = error.lines.map((line) => /\w$/.test(line) ? `${line}.` : line);
    throw new InputError(sentences.join(" "), file);
  }
}

function printRoutes(map: Graph, start: number, end: number, withTrace: boolean): void {
  for (const { title, store, search } of ROUTE_SEARCHES) {
    if (withTrace) print(`${title}, step by step`);
    const legs = search(
      map,
      start,
      end,
      withTrace ? createSearchTracer(map, store, print) : undefined,
    );
    if (legs) print(`${title} (total toll ${formatNumber(totalToll(legs))})`);
    print(legs ? formatRouteLine(map, start, legs) : formatNoRoute(map, start, end));
    if (!legs && !withTrace) return;
  }
}

function printRoutesAsJson(map: Graph, start: number, end: number, withTrace: boolean): void {
  const routes: Record<string, unknown> = {};
  const trace: Record<string, string[]> = {};
  for (const { key, store, search } of ROUTE_SEARCHES) {
    trace[key] = [];
    const tracer = createSearchTracer(map, store, (line) => trace[key].push(line.trim()));
    const legs = search(map, start, end, withTrace ? tracer : undefined);
    const path = legs && [start, ...legs.map(({ to }) => to)].map((node) => map.name(node));
    routes[key] = legs && { path, toll: totalToll(legs) };
  }
  printJson(withTrace ? { ...routes, trace } : routes);
}

function run(args: Arguments): void {
  const [file, ...ends] = args.operands;
  const map = parseFileOrBuiltIn(readAreaGraph, file);
  const [start, end] = ends.map((typed) => findNode(map, typed, nameOf(file)));
  if (args.get(JSON_RESULT)) printRoutesAsJson(map, start, end, args.get(TRACE));
  else printRoutes(map, start, end, args.get(TRACE));
}

export const COMMAND: Subcommand = {
  operands: "AREA FROM TO",
  description: "find routes by BFS, DFS and Dijkstra's algorithm",
  flags: [TRACE, JSON_RESULT],
  examples: ["graphgames spy path area1.txt bakery well --trace"],
  run,
};
