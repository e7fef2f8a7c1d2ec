// The checks of a `CopRobGame`, and the trials that test them. Each trial is as short as possible.
// The exercise does not say whether players take turns, so in every required trial the cop is
// placed first and moves first, and the players alternate.
import { ANYTHING, BOOLEAN, NO_ERROR, RAISES_ERROR, type Trial } from "../python/calls.ts";
import { ACCEPTED, CallScript, REFUSED, type Renaming } from "./script.ts";

const LOOP = "createEdge refuses a loop";
const UNKNOWN_VERTEX = "createEdge refuses an unknown vertex";
const REPEATED_EDGE = "createEdge refuses a repeated edge";
const NOT_ADJACENT = "movePlayer refuses a vertex that is not adjacent";
const UNKNOWN_PLAYER = "movePlayer refuses an unknown player";
const UNPLACED = "winCheck waits until both are placed";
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
  UNKNOWN_PLAYER,
  "returns True or False",
  UNPLACED,
  CAPTURE,
  LIMIT,
  "refused moves do not count",
  "staying counts as a move",
  CAPTURE_FIRST,
  "display",
  "separate games",
  "names are compared with ==",
  "names are case-sensitive",
  "names are matched in full",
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

/**
 * Makes `moveCount` moves, in which the cop and the robber go round two separate triangles. The
 * players whose letters are in `staying` stay instead.
 */
function circle(limit: number, moveCount: number, expected = NO_ERROR, staying = ""): CallScript {
  const edges = ["ab", "xy", "bc", "yz", "ca", "zx"];
  let script = board(edges.slice(0, moveCount).join(" "), "x", limit);
  for (let i = 0; i < moveCount; i++) {
    const [player, start] = i % 2 === 0 ? "Ca" : "Rx";
    const [, destination] = edges[i % edges.length];
    script = script.move(player, staying.includes(player) ? start : destination, expected);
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

const SCRIPTS: { check: CopCheck; needs: CopCheck[]; script: CallScript }[] = [];

function add(check: CopCheck, needs: CopCheck[], scripts: CallScript[]): void {
  SCRIPTS.push(...scripts.map((script) => ({ check, needs, script })));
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
add(UNKNOWN_PLAYER, ["movePlayer"], [
  board("ab", "x").move("Z", "b", REFUSED),
  board("xy", "x").move("Z", "y", REFUSED),
  board("ab xy", "x").move("C", "b").move("Z", "y", REFUSED),
]);
add("returns True or False", ["createEdge"], [PAIR.edge("a", "b", BOOLEAN)]);
for (const [check, [a, b]] of INVALID_EDGES) {
  add("returns True or False", [check], [JOINED.edge(a, b, BOOLEAN)]);
}
for (const vertex of "abxz") {
  add("returns True or False", [NOT_ADJACENT], [board("ab", "x").move("C", vertex, BOOLEAN)]);
}
add(CAPTURE, ["placePlayer"], [board("", "b").winner("X"), board("ab", "b").winner("X")]);
add(UNPLACED, ["placePlayer", CAPTURE], [
  EMPTY.winner("X"),
  PAIR.winner("X"),
  PAIR.place("C", "a").winner("X"),
  PAIR.place("R", "a", ANYTHING).winner("X"),
]);
add(UNKNOWN_PLAYER, [UNKNOWN_PLAYER, CAPTURE], [
  board("ab", "b").move("Z", "a").winner("X"),
  board("ab", "b").move("Z", "b").winner("X"),
]);
add(NOT_ADJACENT, [NOT_ADJACENT, CAPTURE], [board("", "b").move("C", "b").winner("X")]);
add(LIMIT, ["movePlayer"], [withinLimit(1), withinLimit(2)]);
// Two rounds are past a limit of 1, however the limit is counted.
add("refused moves do not count", ["movePlayer"], [
  board("", "b", 1).move("C", "z", ANYTHING).move("R", "z", ANYTHING)
    .move("C", "z", ANYTHING).move("R", "z", ANYTHING).notRobber("X"),
]);
add("refused moves do not count", [NOT_ADJACENT], [
  board("", "b", 1).move("C", "b", ANYTHING).move("R", "a", ANYTHING)
    .move("C", "b", ANYTHING).move("R", "a", ANYTHING).notRobber("X"),
]);
add(CAPTURE_FIRST, ["movePlayer"], [board("ab", "b", 1).move("C", "b").notRobber("C")]);
add("display", ["createEdge", "placePlayer"], [
  JOINED.display(),
  JOINED.vertices("c").display(),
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
add(CAPTURE, ["placePlayer"], [board("", "a").winner("C")]);
add(CAPTURE, ["movePlayer"], [
  board("ab", "b").move("C", "b").winner("C"),
  board("ab cb", "c").move("C", "b").move("R", "b").winner("C"),
]);
add(LIMIT, ["movePlayer"], [withinLimit(5), pastLimit(1), pastLimit(2), pastLimit(5)]);
// The limit may count moves or rounds, so a game with stays is compared with one without.
for (const staying of ["CR", "C", "R"]) {
  add("staying counts as a move", ["movePlayer allows staying"], [
    circle(1, 4, ANYTHING).hasSameWinnerAs(circle(1, 4, ANYTHING, staying)),
    circle(2, 3, ANYTHING).hasSameWinnerAs(circle(2, 3, ANYTHING, staying)),
  ]);
}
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
  JOINED.place("Z", "a", ANYTHING).display(),
  board("ab", "x").move("C", "b").place("C", "a", ANYTHING).display(),
]);
add("no move after the end", ["movePlayer"], [
  board("ab bc", "b").move("C", "b").move("R", "c", REFUSED),
]);

/** The trials of these checks are repeated with other vertex names, if they pass with letters. */
const CHECKS_OF_NAMES: readonly CopCheck[] = [
  "createEdge",
  LOOP,
  UNKNOWN_VERTEX,
  REPEATED_EDGE,
  "movePlayer",
  "movePlayer goes both ways",
  "movePlayer allows staying",
  NOT_ADJACENT,
  CAPTURE,
  "display",
];
const RENAMINGS: readonly [CopCheck, Renaming][] = [
  // Equal literals are one object in Python, but each call of `lower` returns a new one.
  ["names are compared with ==", {
    names: { a: "hall", b: "yard", c: "barn", d: "well", x: "mill", y: "pond", z: "gate" },
    format: (name) => `'${name.toUpperCase()}'.lower()`,
  }],
  ["names are case-sensitive", {
    names: { a: "Hall", b: "hall", c: "HALL", d: "hAll", x: "haLl", y: "halL", z: "HAll" },
  }],
  ["names are matched in full", {
    names: { a: "v1", b: "v12", c: "v123", d: "v2", x: "v1234", y: "v12345", z: "v" },
  }],
  ["names are matched in full", {
    names: { a: "1111", b: "111", c: "11", d: "2", x: "1", y: "11111", z: "111111" },
  }],
];

export const TRIALS: readonly Trial<CopCheck>[] = [
  ...SCRIPTS.map(({ check, needs, script }) => ({ check, needs, calls: script.toPython() })),
  ...RENAMINGS.flatMap(([nameCheck, renaming]) =>
    SCRIPTS.filter(({ check }) => CHECKS_OF_NAMES.includes(check)).map((original) => ({
      check: nameCheck,
      needs: ["createVertex" as const, original.check, ...original.needs],
      calls: original.script.toPython(renaming),
    }))
  ),
];
