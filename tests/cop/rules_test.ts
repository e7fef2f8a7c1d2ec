import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError, LimitError } from "../../lib/base/errors.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { CopGame, type CopMove, type CopState } from "../../lib/cop/rules/game.ts";
import { PlainTable } from "../../lib/cop/solver/table/plain_table.ts";
import { PlainCops } from "../reference/cop.ts";
import { COMBINATIONS, graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { between, check, family } from "../support/properties.ts";

const sorted = (vertices: readonly number[]) => vertices.toSorted((a, b) => a - b);
const asSet = (teams: (readonly number[])[]) => new Set(teams.map((team) => sorted(team).join()));

/** Plays the moves, and returns the ending, or the reason why the last move was refused. */
function playMoves(game: CopGame, ...moves: number[][]) {
  let state: CopState = game.initialState;
  for (const [i, to] of moves.entries()) {
    assertEquals(game.outcome(state), undefined);
    const move: CopMove = { kind: "go", side: state.side, to };
    const illegal = game.whyIllegal(state, move);
    if (illegal && i === moves.length - 1) return illegal;
    assertEquals(illegal, undefined);
    state = game.play(state, move).state;
  }
  return game.ending(state);
}

function gameOn(spec: string, rules: string, cops = 1, moveLimit = 10) {
  return new CopGame(family(spec), { rules: CopRules.parse(rules), cops, moveLimit });
}

Deno.test("under every combination, the rules list and allow exactly the reference's moves", () =>
  check(fc.tuple(graphsAndDigraphs(1, 5), ruleOptions, between(1, 2)), 150, (input) => {
    const [graph, options, cops] = input;
    const chase = CopRules.of(options).createChase(graph);
    const plain = new PlainCops(graph, cops, options);
    const vertices = [...Array(graph.order).keys()];
    for (const team of plain.teams) {
      assertEquals(chase.robberStarts(team), plain.robberStarts(team));
      for (const robber of vertices) {
        assertEquals(chase.isCaught(team, robber), plain.isCaught(team, robber));
        if (plain.isCaught(team, robber)) continue;
        const runs = sorted(plain.robberMoves(team, robber));
        assertEquals(sorted(chase.robberMoves(team, robber)), runs);
        assertEquals(vertices.filter((to) => !chase.checkRobberMove(team, robber, to)), runs);
        const moves = plain.moves(team, robber);
        const listed = chase.teamMoves(team, robber);
        assertEquals([...asSet(listed)].sort(), [...asSet(moves)].sort());
        assert(listed.every((to) => !chase.checkTeamMove(team, to, robber)));
        const allowed = plain.teams.filter((to) => !chase.checkTeamMove(team, to, robber));
        assertEquals(allowed.map(String).sort(), moves.map(String).sort());
      }
    }
  }));

Deno.test("the plain table matches the reference in every position", () =>
  check(fc.tuple(graphsAndDigraphs(1, 6), ruleOptions, between(1, 3)), 120, (input) => {
    const [graph, options, maxCops] = input;
    const cops = graph.order > 4 ? Math.min(maxCops, 2) : maxCops;
    const table = new PlainTable(graph, CopRules.of(options), cops);
    const plain = new PlainCops(graph, cops, options);
    for (const team of plain.teams) {
      const starts = plain.robberStarts(team);
      assertEquals(
        starts.map((robber) => table.turnsToCapture(team, robber)),
        starts.map((robber) => plain.turns(team, robber)),
      );
    }
    const [best] = table.bestPlacements(1);
    assertEquals(best ? plain.turnsAfterPlacing(best) : Infinity, plain.captureTime);
  }));

Deno.test("the plain table is checked against the memory limit before it is allocated", () => {
  const build = () => new PlainTable(family("cycle:5000"), CopRules.ORDINARY, 3);
  assertThrows(build, LimitError, "more than the memory limit of 4 GiB");
});

Deno.test("a refused move has its typed reason", () => {
  const cases: [string, number, number[][], unknown][] = [
    ["ordinary", 1, [[0], [3], [2]], { kind: "notAdjacent", from: 0, to: 2 }],
    ["ordinary", 2, [[0]], { kind: "wrongCount", needed: 2 }],
    ["ordinary", 1, [[-1]], { kind: "noSuchVertex" }],
    ["lazy", 2, [[0, 0], [4], [1, 1]], { kind: "tooManyCopsMoved", max: 1 }],
    ["active", 1, [[0], [4], [1], [4]], { kind: "mustMove", from: 4 }],
    ["zombies", 1, [[1], [4], [0]], { kind: "notCloser", from: 1, to: 0 }],
    ["speed=inf", 1, [[2], [4], [2], [0]], { kind: "noFreePath", from: 4, to: 0 }],
    ["surround", 1, [[1], [2], [2], [2]], { kind: "occupied", to: 2 }],
    ["surround", 1, [[1], [1]], { kind: "occupied", to: 1 }],
  ];
  for (const [rules, cops, moves, reason] of cases) {
    assertEquals(playMoves(gameOn("path:6", rules, cops), ...moves), reason, rules);
  }
  const game = gameOn("path:6", "ordinary");
  assertEquals(game.whyIllegal(game.initialState, { kind: "go", side: "robber", to: [0] }), {
    kind: "outOfTurn",
    toMove: "cop",
  });
});

Deno.test("a game can end in each of the four ways", () => {
  assertEquals(playMoves(gameOn("path:6", "range=2"), [0], [2]), "caught");
  assertEquals(playMoves(gameOn("path:3", "active"), [0], [2], [1], [1]), "caught");
  assertEquals(playMoves(gameOn("path:3", "active speed=2"), [0], [2], [1]), "cornered");
  assertEquals(playMoves(gameOn("path:2", "surround", 2), [0, 1]), "cornered");
  assertEquals(playMoves(gameOn("path:6", "ordinary", 1, 1), [0], [3], [1], [2]), "moveLimit");
  assertEquals(playMoves(gameOn("path:6", "ordinary", 1, 1), [0], [2], [1], [1]), "caught");
  const game = gameOn("path:3", "ordinary", 2);
  assertEquals([...game.legalMoves(game.initialState)].length, 6);
  assertEquals(game.play(game.initialState, game.resignation).events, [
    { kind: "ended", ending: "resigned", winner: "robber" },
  ]);
});

Deno.test("rules are parsed from their names, and invalid ones are refused with a reason", () => {
  const names = COMBINATIONS.map((options) => CopRules.of(options).name);
  assertEquals(new Set(names).size, COMBINATIONS.length);
  assertEquals(names.map((name) => CopRules.parse(name).name), names);
  assertEquals(
    names.map((name) => CopRules.parse(name).properties),
    COMBINATIONS.map((options) => CopRules.of(options).properties),
  );
  assertEquals(CopRules.of({ speed: 1, range: 0, lazy: false }).name, "ordinary");
  assertEquals(
    CopRules.parse("speed=inf").forGraph({ isDirected: true }).name,
    "speed=inf directed",
  );
  for (const name of ["", "fast", "lazy lazy", "speed", "speed=0", "lazy=0", "range=inf"]) {
    assertThrows(() => CopRules.parse(name), InputError);
  }
  assertThrows(() => CopRules.of({ speed: 1.5 }), RangeError, "a whole number from 1");
  assertThrows(() => CopRules.of({ lazy: true, active: true }), RangeError, "every active cop");
  assertThrows(() => CopRules.of({ lazy: true, zombies: true }), RangeError, "every zombie");
  assertThrows(() => CopRules.of({ range: 1, surround: true }), RangeError, "is caught");
});
