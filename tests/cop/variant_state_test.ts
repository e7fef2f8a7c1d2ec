// Tests variants that add their own state, using two that exist only in this file.
import { assert, assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/base/errors.ts";
import { JsonValue } from "../../lib/base/json.ts";
import { checkParts } from "../../lib/cop/proof/checker/verify.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { isPlacing } from "../../lib/cop/rules/position.ts";
import type { StateRules, Variant } from "../../lib/cop/rules/variant.ts";
import { VARIANTS } from "../../lib/cop/rules/variants/all.ts";
import { formatReplay } from "../../lib/play/replay.ts";
import { family } from "../support/properties.ts";
import { copGame } from "./games.ts";

const stamina: Variant = {
  name: "stamina",
  description: "the robber may follow only N edges in the whole game",
  amount: { symbol: "N", min: 0, ordinary: 0, mayBeInfinite: false },
  explain: (edges) => `The robber may follow only ${edges} edges.`,
  sound: {},
  state: (_chase, edges): StateRules<{ edgesLeft: number }> => ({
    initial: () => ({ edgesLeft: edges }),
    afterMove(before, after) {
      const usedEdge = !isPlacing(before) && after.robber !== before.robber;
      return usedEdge ? { ...after, edgesLeft: before.edgesLeft - 1 } : after;
    },
    restrictRobber: ({ edgesLeft, robber }, to) =>
      edgesLeft === 0 && to !== robber ? { kind: "other" } : undefined,
  }),
};

const delayed: Variant = {
  name: "delayed",
  description: "the cops see where the robber was before his last move",
  explain: () => "The cops see the robber one move late.",
  sound: {},
  state: (): StateRules<{ lastSeen?: number }> => ({
    initial: () => ({}),
    afterMove: (before, after) =>
      before.side === "robber" && !isPlacing(before)
        ? { ...after, lastSeen: before.robber }
        : after,
    observe: (position, side) =>
      side === "cop" ? { ...position, robber: position.lastSeen ?? position.robber } : position,
  }),
};

function rulesWith(options: object) {
  return CopRules.of(options, [...VARIANTS, stamina, delayed]);
}

/** Starts a game on a cycle, in which the robber has just used both of his edges to reach 8. */
function exhaustedRobberGame() {
  const rules = rulesWith({ stamina: 2 });
  const game = copGame("cycle:12", { rules, play: "both", level: "normal" });
  for (const line of ["0", "6", "1", "7", "2", "stay", "3", "8", "4"]) {
    assertEquals(game.type(line).error, undefined);
  }
  return game;
}

Deno.test("rules have state if and only if a selected variant defines it", () => {
  assertEquals(rulesWith({ lazy: true }).hasState, false);
  const rules = rulesWith({ lazy: true, stamina: 2 });
  assertEquals(rules.hasState, true);
  const check = () => checkParts(new JsonValue([]), family("path:2"), rules);
  assertThrows(check, InputError, 'do not support the rules "lazy stamina=2"');
});

Deno.test("a variant's state restricts the robber's moves, and undo and redo restore it", () => {
  const game = exhaustedRobberGame();
  assertEquals(game.view().moves, ["8"]);
  assertEquals(
    game.type("9").error,
    "That move is not allowed. The robber may follow only 2 edges.",
  );
  game.type("undo");
  assertEquals(game.type("undo").view.moves, ["7", "6", "8"]);
  game.type("redo");
  assertEquals(game.type("redo").view.moves, ["8"]);
});

Deno.test("a replay rebuilds a variant's state from the moves, and checks the moves by it", () => {
  const { playable, history } = exhaustedRobberGame().controller.match;
  const legalMoves = [...formatReplay(playable, history)].filter((line) =>
    line.startsWith("Legal")
  );
  assertEquals(legalMoves.at(-1), "Legal moves: 8");
  const oneEdgeTooMany = { ...history, turns: [...history.turns, ["robber 9"]] };
  assertThrows(() => [...formatReplay(playable, oneEdgeTooMany)], InputError, "robber 9");
});

Deno.test("the computer obeys a variant's state, and a robber who cannot move is cornered", () => {
  const rules = rulesWith({ stamina: 2 });
  const { match } = copGame("cycle:12", { rules, play: "none", level: "normal" }).controller;
  assertEquals(match.outcome?.winner, "cop");

  const mustMove = rulesWith({ stamina: 1, active: true });
  const game = copGame("cycle:12", { rules: mustMove, play: "both", level: "normal" });
  for (const line of ["0", "6", "1", "7"]) game.type(line);
  assert(game.type("2").output.includes("The robber has nowhere to go. The cop wins."));
});

Deno.test("a variant decides what a side sees, in positions and in events", () => {
  const rules = rulesWith({ delayed: true, stamina: 1 });
  const game = copGame("cycle:12", { rules, play: "both", level: "normal" });
  for (const line of ["0", "6", "1"]) game.type(line);
  const { output, view } = game.type("7");
  assertEquals([output[0], view.state.robber], ["The robber stays at 6.", "6"]);
  const robbersView = game.type("2").view;
  assertEquals([robbersView.state.robber, robbersView.moves], ["7", ["7"]]);
});
