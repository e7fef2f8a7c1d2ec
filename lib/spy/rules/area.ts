import { type ReadOptions, Source } from "../../base/source.ts";
import { formatNumber, quote } from "../../base/format.ts";
import { components } from "../../graph/distances.ts";
import { type Placement, readPlacement } from "../../graph/drawing/placement.ts";
import { looksLikeArea, parseArea } from "../../graph/formats/area.ts";
import type { Graph } from "../../graph/graph.ts";
import { looksLikeConfig, ORDER_ADVICE } from "./config.ts";

export function readAreaGraph(content: string | Uint8Array, options?: ReadOptions): Graph {
  const source = new Source(content, options);
  if (!looksLikeArea(source) && looksLikeConfig(source)) {
    throw source.error(`this is a config, not an area; ${ORDER_ADVICE}`);
  }
  const graph = parseArea(source);
  const firsts = Array.from(components(graph), (piece) => piece[0]);
  if (firsts.length > 1) {
    const [a, b] = firsts.slice(0, 2).map((v) => quote(graph.name(v)));
    source.warn(
      `the area is in ${formatNumber(firsts.length)} pieces; no route joins ${a} and ${b}`,
    );
  }
  return graph;
}

/** An area, with the coordinates that its comments give for drawing it. */
export function readDrawnArea(
  content: string | Uint8Array,
  options?: ReadOptions,
): { map: Graph; placement?: Placement } {
  const map = readAreaGraph(content, options);
  return { map, placement: readPlacement(content, map, options) };
}
