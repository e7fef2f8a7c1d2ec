import { assert, assertEquals, assertThrows } from "@std/assert";
import { GraphNode, Neighbor, NotNeighborException, Player, Spy, SpyGraph } from "../../lib/mod.ts";

function createTown() {
  const area = new SpyGraph();
  for (const name of ["d", "a", "c", "b", "island", "a"]) area.addGraphNode(name);
  for (const [a, b, toll] of ["ad9", "ac1", "ab1", "bc5", "cd2", "bd2"]) area.addEdge(a, b, +toll);
  return { area, node: (name: string) => area.getNodeFromName(name)! };
}

Deno.test("SpyGraph keeps its nodes once each, in order, and refuses bad roads", () => {
  const { area } = createTown();
  assertEquals([...area].map((node) => node.getNodeName()), ["d", "a", "c", "b", "island"]);
  assertEquals(area.getNodeFromName("z"), null);
  assertThrows(() => area.addEdge("a", "z", 1), RangeError, '"z"');
  assertThrows(() => area.addEdge("a", "a", 1), RangeError, "itself");
  assertThrows(() => area.addEdge("a", "island", -1), RangeError, "toll");
});

Deno.test("the three searches choose alphabetically, and see roads added later", () => {
  const { area } = createTown();
  assertEquals(area.BFS("a", "d").join(" "), "--9--> d");
  assertEquals(area.DFS("a", "d").join(" "), "--1--> b --5--> c --2--> d");
  assertEquals(area.Dijkstra("a", "d").join(" "), "--1--> b --2--> d");
  assertEquals([area.BFS("a", "island"), area.DFS("a", "a")], [[], []]);
  area.addEdge("c", "island", 4);
  assertEquals(area.BFS("a", "island").join(" "), "--1--> c --4--> island");
});

Deno.test("the searches handle a route of 30,000 roads without overflowing the stack", () => {
  const area = new SpyGraph();
  for (let v = 0; v <= 30_000; v++) {
    area.addGraphNode(`n${v}`);
    if (v > 0) area.addEdge(`n${v - 1}`, `n${v}`, 1);
  }
  for (const search of ["BFS", "DFS", "Dijkstra"] as const) {
    assertEquals(area[search]("n0", "n30000").length, 30_000);
  }
});

Deno.test("GraphNode and Neighbor report roads and tolls, and compare by name", () => {
  const { node } = createTown();
  const [b, c] = node("a").getNeighbors();
  assertEquals(node("a").getNeighbors().map(String), ["--1--> b", "--1--> c", "--9--> d"]);
  assert(b instanceof Neighbor && b.getNeighborNode() === node("b"));
  assertEquals([b.getCost(), b.compareTo(c), c.compareTo(b), b.compareTo(b)], [1, -1, 1, 0]);
  assertEquals([node("a").compareTo(node("d")), node("d").getCostTo("a")], [-1, 9]);
  assertEquals([node("a").isNeighbor("b"), node("a").isNeighbor(node("island"))], [true, false]);
  assertThrows(() => node("a").getCostTo("island"), RangeError, "not a neighbor");
  const [from, to] = [new GraphNode("x"), new GraphNode("y")];
  from.addNeighbor(to, 2);
  assertEquals([from.isNeighbor(to), to.isNeighbor(from)], [true, false]);
});

Deno.test("Player pays tolls and keeps count of spycams", () => {
  const { node } = createTown();
  const output: string[] = [];
  const player = new Player("Ann", 10, 2, node("a"), (line) => output.push(line));
  player.decreaseBudget(2);
  assertEquals([player.move("d"), player.move("island")], [false, false]);
  assertEquals([player.dropSpycam(), player.dropSpycam(), player.move("b")], [true, false, true]);
  assertEquals([player.dropSpycam(), player.move("d"), player.dropSpycam()], [true, true, false]);
  assertEquals([player.pickupSpycam(node("c")), player.pickupSpycam(node("a"))], [false, true]);
  assertEquals([player.getName(), player.getBudget(), player.getSpycams()], ["Ann", 5, 1]);
  assert(player.getLocation() === node("d") && player.getLocationName() === "d");
  assertEquals(output, [
    "Not enough money cost is 9 budget is 8",
    "island is not a neighbor of your current location",
    "Dropped a Spy cam at a",
    "Already a Spy cam there",
    "Dropped a Spy cam at b",
    "Not enough spycams",
    "No Spy cam at c",
  ]);
});

Deno.test("a node lists its neighbors, and throws when asked about any other node", () => {
  const a = createTown().node("a");
  const names = a.getNeighborNames();
  assertEquals([names.next().value, ...names], ["b", "c", "d"]);
  assertEquals(a.getNeighbor("d").getCostTo("b"), 2);
  assertThrows(() => a.getNeighbor("island"), NotNeighborException, '"island"');
  assertThrows(() => a.getCostTo("a"), NotNeighborException);
  for (const method of ["displayCostToEachNeighbor", "printNeighborNames"] as const) {
    const output: string[] = [];
    a[method]((line) => output.push(line));
    assertEquals(output, ["1 b", "1 c", "9 d"]);
  }
});

Deno.test("getRandomNode gives every node, or null if there is none", () => {
  const { area } = createTown();
  assertEquals(new Set(Array.from({ length: 300 }, () => area.getRandomNode())), new Set(area));
  assertEquals(new SpyGraph().getRandomNode(), null);
});

Deno.test("a dropped spycam is set on its node, and is counted once when it is picked up", () => {
  const { node } = createTown();
  const output: string[] = [];
  const player = new Player("Ann", 10, 2, node("a"), (line) => output.push(line));
  player.dropSpycam();
  player.printSpyCamLocations();
  assertEquals([node("a").getSpycam(), output.at(-1)], [true, "Spy cam at a"]);
  player.getSpycamBack(player.pickupSpycam(node("a")));
  player.getSpycamBack(player.pickupSpycam(node("a")));
  assertEquals([node("a").getSpycam(), player.getSpycams()], [false, 2]);
  player.getSpycamBack(true);
  assertEquals(player.getSpycams(), 3);
});

Deno.test("Spy moves only along roads", () => {
  const { node } = createTown();
  const spy = new Spy(node("a"));
  spy.move(node("b"));
  assertThrows(() => spy.move(node("island")), RangeError, "no road");
  assert(spy.getLocation() === node("b") && spy.getLocationName() === "b");
});
