// Starts games of Cop and Robber that tests can send commands to.
import type { CopScenario } from "../../lib/cop/scenario.ts";
import { copPlayable } from "../../lib/cop/playable.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { GraphBuilder } from "../../lib/graph/graph_builder.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import { RESOURCES, startTestGame } from "../support/games.ts";
import { family } from "../support/properties.ts";

export function copGame(
  graphOrSpec: string | Graph,
  changes: Partial<CopScenario> = {},
  display = PIPE_DISPLAY,
  resources = RESOURCES,
) {
  const graph = typeof graphOrSpec === "string" ? family(graphOrSpec) : graphOrSpec;
  const defaults = {
    cops: 1,
    rules: CopRules.ORDINARY,
    moveLimit: 25,
    play: "cop",
    level: "perfect",
  } as const;
  return startTestGame(
    copPlayable({ graph, ...defaults, ...changes }, () => 1, resources),
    display,
  );
}

export function pathThrough(...names: string[]) {
  const builder = new GraphBuilder();
  for (const name of names) builder.vertex(name);
  for (let v = 1; v < names.length; v++) builder.addEdge(v - 1, v);
  return builder.build();
}
