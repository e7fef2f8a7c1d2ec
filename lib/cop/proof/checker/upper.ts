// Checks the witnesses for an upper bound on the cop number. Each check returns the number of cops
// that its witness uses, or throws an `InputError`.
import type { JsonValue } from "../../../base/json.ts";
import { components } from "../../../graph/distances.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { UpperBoundProof } from "../format.ts";
import { checkGuarding } from "./guarding.ts";
import { ensure, type WitnessContext } from "./witness_context.ts";
import { checkStrategy } from "./strategies.ts";

const CHECKS: Record<UpperBoundProof["kind"], typeof checkUpper> = {
  strategy: checkStrategy,
  corners: checkCorners,
  posts: checkPosts,
  pursuit: checkPursuit,
  guarding: checkGuarding,
  blocks: checkBlocks,
  product: checkProduct,
};

export function checkUpper(witness: JsonValue, context: WitnessContext): number {
  const kind = witness.at("kind").oneOf(Object.keys(CHECKS) as UpperBoundProof["kind"][]);
  context.kinds.add(kind);
  if (kind !== "strategy") context.ensureConnected(witness);
  return CHECKS[kind](witness, context);
}

/** Cops who win without a corner also win with it, by treating a robber there as on its cover. */
function checkCorners(witness: JsonValue, context: WitnessContext): number {
  context.ensureSound(witness, "corners");
  const { graph } = context;
  const corners = context.parseVertexSet(witness.at("corners"));
  const covers = context.parseVertices(witness.at("covers"), corners.length);
  const isRemoved = new Uint8Array(graph.order);
  corners.forEach((corner, i) => {
    isRemoved[corner] = 1;
    const isCovered = !isRemoved[covers[i]] && graph.hasEdge(corner, covers[i]) &&
      graph.neighbors(corner).every((v) => isRemoved[v] || context.isNear(covers[i], v));
    ensure(isCovered, witness.at("covers"), `covers, but ${covers[i]} does not cover ${corner}`);
  });
  const remaining = [...isRemoved.keys()].filter((v) => !isRemoved[v]);
  return checkUpper(witness.at("upper"), context.induced(remaining));
}

/** Cops on the posts confine the robber to a tree, in which one more cop captures him. */
function checkPosts(witness: JsonValue, context: WitnessContext): number {
  context.ensureSound(witness, "posts");
  const posts = context.parseVertices(witness.at("posts"));
  ensureForest(witness, context.graph, posts);
  return posts.length + 1;
}

/** Two cops surround the robber in a cycle, or in a tree to which cops on the posts confine him. */
function checkPursuit(witness: JsonValue, context: WitnessContext): number {
  context.ensureSurround(witness);
  context.ensureSound(witness, "pursuit");
  const posts = context.parseVertices(witness.at("posts"));
  if (context.graph.maxDegree > 2) ensureForest(witness, context.graph, posts);
  return posts.length + 2;
}

function ensureForest(witness: JsonValue, graph: Graph, posts: readonly number[]): void {
  const isPost = new Uint8Array(graph.order);
  for (const post of posts) isPost[post] = 1;
  const rest = graph.induced([...isPost.keys()].filter((v) => !isPost[v]));
  let forestEdges = 0;
  for (const component of components(rest)) forestEdges += component.length - 1;
  ensure(rest.size === forestEdges, witness.at("posts"), "vertices that meet every cycle");
}

/** One cop occupies a cut vertex while the others catch the robber's image in the next block. */
function checkBlocks(witness: JsonValue, context: WitnessContext): number {
  context.ensureSound(witness, "blocks", "moreCops");
  const { graph } = context;
  const seen = new Set<number>();
  let edges = 0;
  let cops = 0;
  witness.at("blocks").list((json) => {
    const vertices = context.parseVertexSet(json.at("vertices"));
    const shared = vertices.filter((v) => seen.has(v)).length;
    ensure(seen.size === 0 || shared === 1, json, "joined to the blocks before it at one vertex");
    for (const v of vertices) seen.add(v);
    const block = context.induced(vertices);
    edges += block.graph.size;
    cops = Math.max(cops, checkUpper(json.at("upper"), block));
  });
  const isComplete = seen.size === graph.order && edges === graph.size;
  ensure(isComplete, witness.at("blocks"), "blocks that contain every vertex and every edge");
  return cops + 1;
}

/** The graph must be connected. A triangle does not count as a cycle, because one cop wins on it. */
export function classifyFactor(graph: Graph): "tree" | "cycle" | "other" {
  if (graph.size === graph.order - 1) return "tree";
  return graph.order > 3 && graph.targets.every((v) => graph.degree(v) === 2) ? "cycle" : "other";
}

/** The graph is a Cartesian product. docs/cop-proofs.md proves the bound. */
function checkProduct(witness: JsonValue, context: WitnessContext): number {
  context.ensureSound(witness, "products");
  const { graph } = context;
  const list = witness.at("factors");
  let productOrder = 1;
  const factors = list.list((json) => {
    const factor = context.induced(context.parseVertexSet(json.at("vertices")));
    productOrder *= factor.graph.order;
    ensure(factor.graph.order > 1 && productOrder <= graph.order, json, "a factor of the graph");
    return { json, factor, coordinates: factor.parseVertices(json.at("coordinates"), graph.order) };
  });
  const tupleIndex = (v: number): number =>
    factors.reduce((sum, { factor, coordinates }) => sum * factor.graph.order + coordinates[v], 0);
  const indexes = new Set(Array.from({ length: graph.order }, (_, v) => tupleIndex(v)));
  ensure(factors.length > 1, list, "two or more factors");
  ensure(indexes.size === graph.order, list, "coordinates that differ from vertex to vertex");
  for (const [a, b] of graph.edges()) {
    const changed = factors.filter(({ coordinates }) => coordinates[a] !== coordinates[b]);
    const [{ factor, coordinates }] = changed;
    const isEdge = changed.length === 1 && factor.isNear(coordinates[a], coordinates[b]);
    ensure(isEdge, list, "factors whose product has every edge of the graph");
  }
  let edges = 0;
  for (const { factor } of factors) edges += factor.graph.size * productOrder / factor.graph.order;
  ensure(edges === graph.size, list, "factors whose product has only the graph's edges");

  const counts = { tree: 0, cycle: 0, other: 0 };
  let cops = 0;
  for (const { json, factor } of factors) {
    const shape = classifyFactor(factor.graph);
    counts[shape]++;
    if (shape === "other") cops += checkUpper(json.at("upper"), factor);
  }
  if (counts.other === factors.length) return cops;
  return cops + counts.cycle + Math.ceil((counts.tree + 1) / 2);
}
