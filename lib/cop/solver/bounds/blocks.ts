import type { Graph } from "../../../graph/graph.ts";

/**
 * Returns the blocks (biconnected components) of a connected graph, by Hopcroft and Tarjan's
 * depth-first search. Each block is a retract: everything beyond a cut vertex maps to that vertex.
 * Each block after the first shares a vertex with an earlier one, which a proof requires.
 */
export function findBlocks(graph: Graph): number[][] {
  const { offsets, targets } = graph;
  const nextSlots = offsets.slice();
  /** The depth of each vertex in the search. The root has 1, and an unvisited vertex has 0. */
  const depths = new Int32Array(graph.order);
  /** The minimum depth that one edge reaches from the vertex or from any of its descendants. */
  const lowpoints = new Int32Array(graph.order);
  const stack = [0];
  const unassigned: number[] = [];
  const blocks: number[][] = [];
  depths[0] = 1;
  lowpoints[0] = 1;
  while (true) {
    const vertex = stack[stack.length - 1];
    if (nextSlots[vertex] < offsets[vertex + 1]) {
      const neighbor = targets[nextSlots[vertex]++];
      if (depths[neighbor] > 0) lowpoints[vertex] = Math.min(lowpoints[vertex], depths[neighbor]);
      else {
        stack.push(neighbor);
        depths[neighbor] = stack.length;
        lowpoints[neighbor] = stack.length;
        unassigned.push(neighbor);
      }
      continue;
    }
    stack.pop();
    if (stack.length === 0) return blocks.reverse();
    const parent = stack[stack.length - 1];
    lowpoints[parent] = Math.min(lowpoints[parent], lowpoints[vertex]);
    if (lowpoints[vertex] < depths[parent]) continue;
    blocks.push([parent, ...unassigned.splice(unassigned.lastIndexOf(vertex))]);
  }
}
