// The checks of a `CopRobGame`, and the trials that test them. Each trial is as short as possible.
// The exercise does not say whether players take turns, so in every required trial the cop is
// placed first and moves first, and the players alternate.
import {
  ACCEPTED,
  ANYTHING,
  BOOLEAN,
  CallScript,
  NO_ERROR,
  RAISES_ERROR,
  REFUSED,
} from "./script.ts";

const LOOP = "createEdge refuses a loop";
const UNKNOWN_VERTEX = "createEdge refuses an unknown vertex";
const REPEATED_EDGE = "createEdge refuses a repeated edge";
const NOT_ADJACENT = "movePlayer refuses a vertex that is not adjacent";
const CAPTURE = "winCheck sees a capture";
const LIMIT = "winCheck sees the move limit";
const CAPTURE_FIRST = "winCheck puts a capture first";

/** The checks, in the order of the report. */
export const REQUIRED_COP_CHECKS = [
  "constructor",
  "createVertex",
  "createEdge",
  LOOP,
  UNKNOWN_VERTEX,
  REPEATED_EDGE,
  "placePlayer",
  "movePlayer",
  "movePlayer goes both ways",
  "movePlayer allows staying",
  NOT_ADJACENT,
  "returns True or False",
  CAPTURE,
  LIMIT,
  "refused moves do not count",
  CAPTURE_FIRST,
  "display",
  "separate games",
] as const;
/** These test what the library's class does in cases that the exercise does not specify. */
export const OPTIONAL_COP_CHECKS = [
  "a limit below 1 is an error",
  "a repeated vertex changes nothing",
  "bad placings change nothing",
  "nothing happens before both are placed",
  "players take turns",
  "no move after the end",
] as const;
type CopCheck = typeof REQUIRED_COP_CHECKS[number] | typeof OPTIONAL_COP_CHECKS[number];

const EMPTY = new CallScript().newGame();
const SINGLE = EMPTY.vertices("a");
const PAIR = EMPTY.vertices("a", "b");
const JOINED = PAIR.edge("a", "b");

/** Starts a game on one-letter vertices, with edges such as "ab bc". The cop starts on "a". */
function board(edges: string, robber: string, limit = 10): CallScript {
  const pairs = edges.split(" ").filter(Boolean);
  let script = new CallScript().newGame(limit).vertices(...new Set(`a${pairs.join("")}${robber}`));
  for (const [a, b] of pairs) script = script.edge(a, b);
  return script.place("C", "a").place("R", robber);
}

/** Makes `moveCount` moves, in which the cop and the robber go round two separate triangles. */
function circle(limit: number, moveCount: number, expected = NO_ERROR): CallScript {
  const edges = ["ab", "xy", "bc", "yz", "ca", "zx"];
  let script = board(edges.slice(0, moveCount).join(" "), "x", limit);
  for (let i = 0; i < moveCount; i++) {
    const [, destination] = edges[i % edges.length];
    script = script.move(i % 2 === 0 ? "C" : "R", destination, expected);
  }
  return script;
}

/** Makes a game that is within the limit, whether the limit counts moves or rounds. */
function withinLimit(limit: number): CallScript {
  return circle(limit, limit).winner("X");
}

/** Makes a game that is past the limit either way. Moves after its end may have any result. */
function pastLimit(limit: number): CallScript {
  return circle(limit, 2 * (limit + 1), ANYTHING).winner("R");
}

const INVALID_EDGES = [[LOOP, "aa"], [UNKNOWN_VERTEX, "az"], [REPEATED_EDGE, "ba"]] as const;

/** The trials run in this order. A trial is skipped unless its `needs` are passing. */
export const TRIALS: { check: CopCheck; needs: CopCheck[]; script: CallScript }[] = [];

function add(check: CopCheck, needs: CopCheck[], scripts: CallScript[]): void {
  TRIALS.push(...scripts.map((script) => ({ check, needs, script })));
}

// The simplest trials come first, so that each check is tried before a failure can block it.
add("constructor", [], [EMPTY]);
add("createVertex", ["constructor"], [SINGLE, PAIR]);
add("createEdge", ["createVertex"], [
  PAIR.edge("a", "b", ACCEPTED),
  JOINED.vertices("c").edge("a", "c", ACCEPTED).edge("c", "b", ACCEPTED),
]);
add(LOOP, ["createEdge"], [SINGLE.edge("a", "a", REFUSED)]);
add(UNKNOWN_VERTEX, ["createEdge"], [
  SINGLE.edge("a", "z", REFUSED),
  SINGLE.edge("z", "a", REFUSED),
  EMPTY.edge("y", "z", REFUSED),
]);
add(REPEATED_EDGE, ["createEdge"], [
  JOINED.edge("a", "b", REFUSED),
  JOINED.edge("b", "a", REFUSED),
]);
add("placePlayer", ["createVertex"], [board("", "b")]);
add("movePlayer", ["createEdge", "placePlayer"], [
  board("ab", "x").move("C", "b", ACCEPTED),
  board("ab xy", "x").move("C", "b").move("R", "y", ACCEPTED),
]);
add("movePlayer goes both ways", ["movePlayer"], [board("ba", "x").move("C", "b", ACCEPTED)]);
add("movePlayer allows staying", ["movePlayer"], [
  board("", "b").move("C", "a", ACCEPTED),
  board("ab", "x").move("C", "b").move("R", "x", ACCEPTED),
]);
add(NOT_ADJACENT, ["movePlayer"], [
  board("", "b").move("C", "b", REFUSED),
  board("ab bc", "x").move("C", "c", REFUSED),
  board("xy", "x").move("C", "y", REFUSED),
  board("ab", "x").move("C", "b").move("R", "a", REFUSED),
  board("", "b").move("C", "z", REFUSED),
]);
add("returns True or False", ["createEdge"], [PAIR.edge("a", "b", BOOLEAN)]);
for (const [check, [a, b]] of INVALID_EDGES) {
  add("returns True or False", [check], [JOINED.edge(a, b, BOOLEAN)]);
}
for (const vertex of "abxz") {
  add("returns True or False", [NOT_ADJACENT], [board("ab", "x").move("C", vertex, BOOLEAN)]);
}
add(CAPTURE, ["placePlayer"], [board("", "b").winner("X"), board("ab", "b").winner("X")]);
add(NOT_ADJACENT, [NOT_ADJACENT, CAPTURE], [board("", "b").move("C", "b").winner("X")]);
add(LIMIT, ["movePlayer"], [withinLimit(1), withinLimit(2)]);
// Two rounds are past a limit of 1, however the limit is counted.
add("refused moves do not count", ["movePlayer"], [
  board("", "b", 1).move("C", "z", ANYTHING).move("R", "z", ANYTHING)
    .move("C", "z", ANYTHING).move("R", "z", ANYTHING).notRobber("X"),
]);
add(CAPTURE_FIRST, ["movePlayer"], [board("ab", "b", 1).move("C", "b").notRobber("C")]);
add("display", ["createEdge", "placePlayer"], [
  JOINED.display(),
  JOINED.place("C", "a").display(),
  board("ab", "b").display(),
  board("ab bc ca cd", "d").display(),
]);
add("separate games", ["createEdge"], [
  JOINED.newGame().vertices("a", "b").edge("a", "b", ACCEPTED),
]);
add("a limit below 1 is an error", ["constructor"], [new CallScript().newGame(0, RAISES_ERROR)]);
add("a repeated vertex changes nothing", ["movePlayer"], [
  board("ab", "x").vertices("a").move("C", "b", ACCEPTED),
]);
add("bad placings change nothing", ["movePlayer"], [
  board("ab", "x").place("C", "z", ANYTHING).move("C", "b", ACCEPTED),
]);
add("nothing happens before both are placed", ["movePlayer"], [
  EMPTY.winner("X"),
  JOINED.place("C", "a").move("C", "b", REFUSED),
]);
add("players take turns", ["movePlayer"], [
  board("xy", "x").move("R", "y", REFUSED),
  board("ab bc", "x").move("C", "b").move("C", "c", REFUSED),
]);

// The remaining trials are longer, or use several methods together.
add("movePlayer", ["movePlayer"], [
  board("ab bc xy", "x").move("C", "b").move("R", "y").move("C", "c", ACCEPTED),
]);
add(CAPTURE, ["movePlayer"], [
  board("ab", "b").move("C", "b").winner("C"),
  board("ab cb", "c").move("C", "b").move("R", "b").winner("C"),
]);
add(LIMIT, ["movePlayer"], [withinLimit(5), pastLimit(1), pastLimit(2), pastLimit(5)]);
add(CAPTURE_FIRST, ["movePlayer", CAPTURE, LIMIT], [
  board("ab cb", "c", 1).move("C", "b").move("R", "b").winner("C"),
]);
add("display", ["movePlayer"], [board("ab", "b").move("C", "b").display()]);
add("createVertex", ["createEdge"], [
  EMPTY.vertices("hall", "yard").edge("hall", "yard", ACCEPTED),
]);
for (const [check, [a, b]] of INVALID_EDGES) {
  add(check, [check, "display"], [JOINED.edge(a, b).display()]);
}
add("separate games", ["display"], [
  board("ac", "c").newGame().vertices("a", "b").edge("a", "b").display(),
]);
add("a repeated vertex changes nothing", ["display"], [JOINED.vertices("a").display()]);
add("bad placings change nothing", ["display", "movePlayer"], [
  JOINED.place("C", "z", ANYTHING).display(),
  board("ab", "x").move("C", "b").place("C", "a", ANYTHING).display(),
]);
add("no move after the end", ["movePlayer"], [
  board("ab bc", "b").move("C", "b").move("R", "c", REFUSED),
]);
