// The calls that test each method of the four classes, and their expected results.

/** A Java statement, and its result as `Calls.java` prints it. Without one, it must not throw. */
export type Step = readonly [statement: string, expected?: string];

interface MethodTrial {
  readonly check: string;
  /** The trial is skipped unless these checks are passing. */
  readonly needs: readonly string[];
  readonly steps: readonly Step[];
}

export const NEGATIVE = "a negative number";
export const POSITIVE = "a positive number";

/** The trials, in the order in which they are run. */
export const METHOD_TRIALS: MethodTrial[] = [];

function add(check: string, needs: readonly string[], steps: readonly Step[]): void {
  METHOD_TRIALS.push({ check, needs, steps });
}

const NODE = "GraphNode constructor";
const NEIGHBOR = "Neighbor constructor";
const ADD_NEIGHBOR = "GraphNode.addNeighbor";
const SET_SPYCAM = "GraphNode.setSpycam";
const PLAYER = "Player constructor";
const ADD_NODE = "SpyGraph.addGraphNode";

const ASH: Step = ['var ash = new GraphNode("ash")'];
const NODES: Step[] = [ASH, ['var aspen = new GraphNode("aspen")'], [
  'var elm = new GraphNode("elm")',
]];
const ROADS: Step[] = [...NODES, ["ash.addNeighbor(elm, 3)"], ["ash.addNeighbor(aspen, 8)"]];
const GRAPH: Step[] = [
  ["var graph = new SpyGraph()"],
  ['graph.addGraphNode("ash")'],
  ['graph.addGraphNode("birch")'],
  ['graph.addGraphNode("cedar")'],
];

function newPlayer({ budget = 10, spycams = 2 } = {}): Step {
  return [`var player = new Player("Robin", ${budget}, ${spycams}, ash)`];
}

add(NODE, [], [ASH, ["ash.getNodeName()", '"ash"']]);
add(NEIGHBOR, [NODE], [
  ASH,
  ["var road = new Neighbor(3, ash)"],
  ["road.getCost()", "3"],
  ["road.getNeighborNode()", "node ash"],
]);
add("Neighbor.compareTo", [NEIGHBOR], [
  ...NODES,
  ["var toAsh = new Neighbor(9, ash)"],
  ["toAsh instanceof Comparable", "true"],
  ["var toAspen = new Neighbor(2, aspen)"],
  ["toAsh.compareTo(toAspen)", NEGATIVE],
  ["toAspen.compareTo(toAsh)", POSITIVE],
  ["toAsh.compareTo(toAsh)", "0"],
]);
add("Neighbor.toString", [NEIGHBOR], [ASH, ["var road = new Neighbor(3, ash)"], [
  "road.toString()",
  '"--3--> ash"',
]]);

add("GraphNode.compareTo", [NODE], [
  ...NODES,
  ["ash instanceof Comparable", "true"],
  ["ash.compareTo(aspen)", NEGATIVE],
  ["elm.compareTo(aspen)", POSITIVE],
  ["ash.compareTo(ash)", "0"],
]);
add("GraphNode.toString", [NODE], [ASH, ["ash.toString()", '"ash"']]);
add(ADD_NEIGHBOR, [NEIGHBOR], [...ROADS, [
  "ash.getNeighbors()",
  "[node aspen at cost 8, node elm at cost 3]",
]]);
add("GraphNode.isNeighbor", [ADD_NEIGHBOR], [
  ...ROADS,
  ['ash.isNeighbor("elm")', "true"],
  ['ash.isNeighbor("aspen")', "true"],
  ['ash.isNeighbor("ash")', "false"],
  ['ash.isNeighbor("asp")', "false"],
  ['aspen.isNeighbor("elm")', "false"],
]);
add("GraphNode.getNeighborNames", [ADD_NEIGHBOR], [
  ...ROADS,
  ["ash.getNeighborNames()", '["aspen", "elm"]'],
  ["ash.getNeighborNames()", '["aspen", "elm"]'],
]);
add("GraphNode.getNeighbor", [ADD_NEIGHBOR], [
  ...ROADS,
  ['ash.getNeighbor("elm")', "node elm"],
  ['ash.getNeighbor("aspen")', "node aspen"],
  ['ash.getNeighbor("oak")', "NotNeighborException"],
]);
add("GraphNode.getCostTo", [ADD_NEIGHBOR], [
  ...ROADS,
  ['ash.getCostTo("elm")', "3"],
  ['ash.getCostTo("aspen")', "8"],
  ['ash.getCostTo("oak")', "NotNeighborException"],
]);
add(SET_SPYCAM, [NODE], [
  ...NODES,
  ["ash.getSpycam()", "false"],
  ["ash.setSpycam(true)"],
  ["ash.getSpycam()", "true"],
  ["elm.getSpycam()", "false"],
  ["ash.setSpycam(false)"],
  ["ash.getSpycam()", "false"],
]);

add(PLAYER, [NODE], [
  ASH,
  newPlayer(),
  ["player.getName()", '"Robin"'],
  ["player.getBudget()", "10"],
  ["player.getSpycams()", "2"],
  ["player.getLocation()", "node ash"],
  ["player.getLocationName()", '"ash"'],
]);
add("Player.decreaseBudget", [PLAYER], [
  ASH,
  newPlayer(),
  ["player.decreaseBudget(4)"],
  ["player.getBudget()", "6"],
  ["player.decreaseBudget(1)"],
  ["player.getBudget()", "5"],
]);
add("Player.move", [PLAYER, ADD_NEIGHBOR], [
  ...ROADS,
  newPlayer({ budget: 5 }),
  ['player.move("oak")', "false"],
  ['player.move("aspen")', "false"],
  ['player.move("elm")', "true"],
  ["player.getLocation()", "node elm"],
  ["player.getBudget()", "2"],
]);
add("Player.dropSpycam", [PLAYER, SET_SPYCAM], [
  ASH,
  newPlayer(),
  ["player.dropSpycam()", "true"],
  ["ash.getSpycam()", "true"],
  ["player.dropSpycam()", "false"],
  ["player.getSpycams()", "1"],
]);
add("Player.dropSpycam", [PLAYER, SET_SPYCAM], [
  ASH,
  newPlayer({ spycams: 0 }),
  ["player.dropSpycam()", "false"],
  ["ash.getSpycam()", "false"],
]);
add("Player.pickupSpycam", [PLAYER, SET_SPYCAM], [
  ASH,
  newPlayer(),
  ["player.pickupSpycam(ash)", "false"],
  ["player.dropSpycam()"],
  ["player.pickupSpycam(ash)", "true"],
  ["ash.getSpycam()", "false"],
  ["player.pickupSpycam(ash)", "false"],
]);
add("Player.getSpycamBack", [PLAYER], [
  ASH,
  newPlayer(),
  ["player.dropSpycam()"],
  ["player.getSpycamBack(false)"],
  ["player.getSpycams()", "1"],
  ["player.getSpycamBack(true)"],
  ["player.getSpycams()", "2"],
]);

add(ADD_NODE, [NODE], [
  ...GRAPH,
  ['graph.getNodeFromName("ash")', "node ash"],
  ['graph.getNodeFromName("cedar")', "node cedar"],
]);
add("SpyGraph.getNodeFromName", [ADD_NODE], [...GRAPH, ['graph.getNodeFromName("oak")', "null"]]);
add("SpyGraph.iterator", [ADD_NODE], [...GRAPH, [
  "graph.iterator()",
  "[node ash, node birch, node cedar]",
]]);
add("SpyGraph.addEdge", [ADD_NODE, ADD_NEIGHBOR], [
  ...GRAPH,
  ['graph.addEdge("ash", "birch", 3)'],
  ['graph.addEdge("birch", "cedar", 4)'],
  ['var birch = graph.getNodeFromName("birch")'],
  ["birch.getNeighbors()", "[node ash at cost 3, node cedar at cost 4]"],
]);
// These are the first draws of `Game.RNG`.
add("SpyGraph.getRandomNode", [ADD_NODE], [
  ...GRAPH,
  ["graph.getRandomNode()", "node birch"],
  ["graph.getRandomNode()", "node ash"],
  ["graph.getRandomNode()", "node cedar"],
]);

export const METHOD_CHECKS: readonly string[] = [
  ...new Set(METHOD_TRIALS.map(({ check }) => check)),
];
