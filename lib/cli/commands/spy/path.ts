import { InputError } from "../../../base/errors.ts";
import { formatNumber } from "../../../base/format.ts";
import type { Graph } from "../../../graph/graph.ts";
import { Refusal } from "../../../play/presenter.ts";
import { readAreaGraph } from "../../../spy/rules/area.ts";
import {
  narrator,
  noRouteLine,
  routeLine,
  SEARCHES,
  totalToll,
} from "../../../spy/text/route_report.ts";
import { typedNode } from "../../../spy/text/typed_node.ts";
import type { Arguments } from "../../args/arguments.ts";
import { toggle } from "../../args/flag.ts";
import { JSON_RESULT } from "../../args/flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { readWith } from "../../io/built_ins.ts";
import { nameOf } from "../../io/read_file.ts";
import { print, printJson } from "../../io/streams.ts";

const TRACE = toggle("trace", "show each step of each search");

function findNode(map: Graph, typed: string, file: string): number {
  try {
    return map.indexOf(typedNode(typed, map, () => map.names()));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new InputError(error.lines.map((line) => line.replace(/\b$/, ".")).join(" "), file);
  }
}

function printRoutes(map: Graph, start: number, end: number, isTraced: boolean): void {
  for (const { title, store, search } of SEARCHES) {
    if (isTraced) print(`${title}, step by step`);
    const legs = search(map, start, end, isTraced ? narrator(map, store, print) : undefined);
    if (legs) {
      print(`${title} (total toll ${formatNumber(totalToll(legs))})`);
      print(routeLine(map, start, legs));
    } else {
      print(noRouteLine(map, start, end));
      if (!isTraced) return;
    }
  }
}

function routesJson(map: Graph, start: number, end: number, isTraced: boolean): unknown {
  const trace: Record<string, string[]> = {};
  const routes = SEARCHES.map(({ key, store, search }) => {
    const steps: string[] = trace[key] = [];
    const tell = isTraced ? narrator(map, store, (line) => steps.push(line.trim())) : undefined;
    const legs = search(map, start, end, tell);
    const path = legs && [start, ...legs.map(({ to }) => to)].map((node) => map.name(node));
    return [key, legs && { path, toll: totalToll(legs) }];
  });
  return { ...Object.fromEntries(routes), ...isTraced && { trace } };
}

function run(args: Arguments): void {
  const [file, ...ends] = args.operands;
  const map = readWith(readAreaGraph, file);
  const [start, end] = ends.map((typed) => findNode(map, typed, nameOf(file)));
  if (args.get(JSON_RESULT)) printJson(routesJson(map, start, end, args.get(TRACE)));
  else printRoutes(map, start, end, args.get(TRACE));
}

export const COMMAND: Subcommand = {
  operands: "AREA FROM TO",
  about: "find routes by BFS, DFS and Dijkstra's algorithm",
  flags: [TRACE, JSON_RESULT],
  examples: ["graphgames spy path area1.txt bakery well --trace"],
  run,
};
