import { formatNumber, quote } from "../../base/format.ts";
import { type ReadOptions, Source } from "../../base/source.ts";
import { components } from "../../graph/distances.ts";
import { type Placement, readPlacement } from "../../graph/drawing/placement.ts";
import { looksLikeArea, parseArea } from "../../graph/formats/area.ts";
import type { Graph } from "../../graph/graph.ts";
import { FILE_ORDER_ADVICE, looksLikeConfig } from "./config.ts";

/** Reads an area file, and warns if the map is not connected. */
export function readAreaGraph(content: string | Uint8Array, options?: ReadOptions): Graph {
  const source = new Source(content, options);
  if (!looksLikeArea(source) && looksLikeConfig(source)) {
    throw source.error(`this is a config, not an area; ${FILE_ORDER_ADVICE}`);
  }
  const graph = parseArea(source);
  const roots = Array.from(components(graph), (component) => component[0]);
  if (roots.length > 1) {
    const [a, b] = roots.slice(0, 2).map((node) => quote(graph.name(node)));
    const count = formatNumber(roots.length);
    source.warn(`the area is in ${count} pieces; no route joins ${a} and ${b}`);
  }
  return graph;
}

/** Reads an area file and the drawing coordinates in its comments. */
export function readAreaWithPlacement(
  content: string | Uint8Array,
  options?: ReadOptions,
): { map: Graph; placement?: Placement } {
  const map = readAreaGraph(content, options);
  return { map, placement: readPlacement(content, map, options) };
}
