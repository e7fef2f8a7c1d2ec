import { assert, assertEquals } from "@std/assert";
import { Random } from "../../lib/base/random.ts";
import { Game, type GameOptions, readArea, readConfig } from "../../lib/mod.ts";
import { JavaRandom } from "../../lib/spy/rules/java_random.ts";

const LINE = "NODES\na\nb\nc\nd\ne\nEDGES\na b 1\nb c 2\nc d 3\nd e 1\n";
const LOST = "GAME OVER, you did not find the spy, spy wins";

/** Starts a game in which the random draws are fixed to give the starting nodes "PLAYER SPY". */
function startGame(starts: string, config: string, options: GameOptions = {}, text = LINE) {
  const output: string[] = [];
  const area = readArea(text);
  const names = [...area].map(String);
  const [player, spy] = starts.split(" ").map((name) => names.indexOf(name));
  const draws = [spy, options.classic ? player : (player - spy - 1 + names.length) % names.length];
  const dice = (seed: number) => (turn: number) =>
    turn === 0 ? { below: () => draws.shift()! } : new Random(seed, turn);
  const settings = { seed: 1, name: "Ann", ...options, rules: { ...options.rules, dice } };
  const game = new Game(area, readConfig(config), settings, (line) => output.push(line));
  game.start();
  const play = (move: string) => {
    output.length = 0;
    game.play(move);
    return [...output];
  };
  return { game, play, output };
}

Deno.test("the starts differ, and every pair is as likely as any other", () => {
  const counts = new Map<string, number>();
  const [area, config] = [readArea(LINE), readConfig("MOVES 0")];
  for (let seed = 0; seed < 4000; seed++) {
    const output: string[] = [];
    new Game(area, config, { seed }, (line) => output.push(line)).start();
    const start = output.slice(-2).map((line) => line.at(-1)).join("");
    counts.set(start, (counts.get(start) ?? 0) + 1);
  }
  assertEquals(counts.size, 20);
  for (const [start, count] of counts) assert(start[0] !== start[1] && Math.abs(count - 200) < 55);
});

Deno.test("only taking a road uses a move; tolls and searches must be paid for", () => {
  const { game, play } = startGame("a e", "BUDGET 5\nCOST 3\nMOVES 9\nREVEALSPY 0");
  for (const move of ["drop", "get a"]) play(move);
  assertEquals(play("onspy"), ["The spy is not at your location"]);
  assertEquals([game.movesLeft, game.player.getBudget()], [9, 2]);
  assertEquals(play("onspy"), ["Not enough money cost is 3 budget is 2"]);
  play("move b");
  assertEquals(play("move c"), ["Not enough money cost is 2 budget is 1"]);
  assertEquals([game.movesLeft, game.player.getBudget()], [8, 1]);
  assertEquals(game.legalMoves(), ["move a", "drop"]);
});

Deno.test("the spy stays when the player moves onto the spy's node, and a search succeeds", () => {
  const { game, play } = startGame("b c", "REVEALSPY 1");
  assertEquals(play("move c"), ["Spy's location is c"]);
  assertEquals(play("onspy"), [
    "You are at the same location as the spy.",
    "Ann wins!",
    "Spy is at node c",
    "Player is at node c",
  ]);
  assertEquals([game.outcome, game.legalMoves(), game.play("drop")], ["player", [], false]);
});

Deno.test("the player and spycams can surround the spy, even on the last move", () => {
  assertEquals(startGame("c e", "MOVES 1").play("move d")[0], "GAME OVER, spy is surrounded.");
  const { game, play } = startGame("d e", "");
  for (const move of ["drop", "move c"]) play(move);
  assertEquals(game.outcome, "player");
});

Deno.test("the spy is seen once every REVEALSPY turns, or never if that is 0", () => {
  const apart = "NODES\na\nb\nc\nd\nEDGES\na b 1\nc d 1\n";
  for (const [every, turns] of [[0, []], [1, [1, 2, 3, 4]], [3, [3]]] as const) {
    const { play } = startGame("a c", `REVEALSPY ${every}`, {}, apart);
    const sightings = [1, 2, 3, 4].filter((turn) => play(`move ${"ab"[turn % 2]}`).length > 0);
    assertEquals(sightings, [...turns]);
  }
});

Deno.test("without moves or an affordable road, one last search ends the game", () => {
  assertEquals(startGame("a b", "MOVES 1").play("move b")[1], "Ann wins!");
  assertEquals(startGame("a e", "MOVES 1").play("move b").slice(0, 2), [
    "The spy is not at your location",
    LOST,
  ]);
  assertEquals(startGame("a b", "MOVES 1\nBUDGET 5").play("move b")[0], LOST);
  assertEquals(startGame("b c", "BUDGET 3\nCOST 1").play("move c")[1], "Ann wins!");
  assertEquals(startGame("c a", "BUDGET 1").game.outcome, "spy");
});

Deno.test("the wary spy takes only the roads that end farthest away", () => {
  const ends = (spy: "wary" | "random") =>
    new Set(
      Array.from({ length: 20 }, (_, seed) =>
        startGame("a d", "REVEALSPY 1", { spy, seed }).play("move b")[0]),
    );
  assertEquals([...ends("wary")], ["Spy's location is e"]);
  assertEquals(ends("random").size, 2);
});

Deno.test("classic: the spy moves first and not last, a toll of 1 is free, onspy overdraws", () => {
  const { game, play, output } = startGame("a e", "REVEALSPY 1\nBUDGET 0\nMOVES 2", {
    classic: true,
  });
  assertEquals(output.at(-1), "Spy's location is d");
  assertEquals([play("move b").length, game.player.getBudget()], [1, 0]);
  play("onspy");
  assertEquals([game.player.getBudget(), game.outcome], [-5, null]);
  assertEquals(play("move a")[0], LOST);
});

Deno.test("classic: the spy moves away when the player moves onto the spy's node", () => {
  const { play } = startGame("c e", "REVEALSPY 1", { classic: true });
  play("drop");
  assertEquals(play("move d"), ["Spy's location is e"]);
});

Deno.test("classic: getting a spycam that is not there prints nothing", () => {
  const { game, play } = startGame("a e", "", { classic: true });
  assertEquals([play("get b"), game.play("get b")], [[], false]);
  assertEquals(startGame("a e", "").play("get b"), ["No Spy cam at b"]);
});

Deno.test("a third edition can be passed in", () => {
  const { game, play } = startGame("b a", "REVEALSPY 1", {
    rules: { spyLiesLow: false, freeToll: 1 },
  });
  assertEquals([play("move a"), game.player.getBudget()], [["Spy's location is b"], 100]);
});

Deno.test("the game, its player and its nodes stay consistent", () => {
  const { game, play } = startGame("a e", "BUDGET 9");
  const start = game.area.getNodeFromName("a")!;
  assertEquals([play("drop"), start.getSpycam()], [["Dropped a Spy cam at a"], true]);
  assertEquals([play("get a"), start.getSpycam(), game.player.getSpycams()], [[], false, 5]);
  game.player.move("b");
  game.player.decreaseBudget(7);
  assertEquals(game.legalMoves(), ["move a", "drop"]);
});

Deno.test("classic random numbers are those of java.util.Random", () => {
  const draws = (seed: number) => {
    const random = new JavaRandom(seed);
    return [10, 16, 7, 1, 1_500_000_000, 1_500_000_000].map((bound) => random.below(bound));
  };
  assertEquals(draws(2), [8, 4, 4, 0, 1066918389, 71479719]);
  assertEquals(draws(-5), [1, 5, 2, 0, 817965352, 1486179385]);
  assertEquals(draws(2 ** 50 + 1), [5, 1, 1, 0, 446064254, 77814904]);
});
