import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Random } from "../../lib/base/random.ts";
import { readCave, type Room, type World } from "../../lib/mod.ts";
import { type Tier, TIERS } from "../../lib/play/puzzles.ts";
import { generateCave } from "../../lib/wizard/generator/generate.ts";
import { generateGradedCave, gradeCave } from "../../lib/wizard/generator/graded.ts";
import { builtInCave, CAVES } from "../../lib/wizard/levels.ts";
import { createGameInCave } from "../../lib/wizard/mod.ts";
import { nextRooms } from "../../lib/wizard/rules/room.ts";
import { deduce } from "../../lib/wizard/solver/deduction.ts";
import { IndexedCave } from "../../lib/wizard/solver/indexed_cave.ts";
import { listRoutes } from "../../lib/wizard/solver/routes.ts";
import { countEscapes } from "../reference/wizard.ts";
import { startTestGame, TERMINAL } from "../support/games.ts";
import { botEscapes, BOTS } from "./bots.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];
const NEAR_MISSES: Record<Tier, number> = { easy: 1, medium: 2, hard: 3, expert: 5 };

function start(text: string) {
  return startTestGame(createGameInCave(text), TERMINAL);
}

function index({ rooms, potions }: World) {
  return new IndexedCave(rooms[0], potions);
}

function listPaths(room: Room, visited: Room[] = []): Room[][] {
  if (!room.monster) return [visited];
  return nextRooms(room).filter((next) => !visited.includes(next))
    .flatMap((next) => listPaths(next, [...visited, room]));
}

/** Returns whether the rooms can be passed if `spare` of their monsters need no potion. */
function canPass([room, ...rest]: Room[], potions: readonly string[], spare: number): boolean {
  if (!room || spare > 0 && canPass(rest, potions, spare - 1)) return true;
  return potions.some((potion) =>
    room.monster!.isBeatenBy(potion) && canPass(rest, potions.filter((p) => p !== potion), spare)
  );
}

for (const tier of TIERS) {
  Deno.test(`${tier} caves have one escape and near misses, and fit the screen`, () => {
    const shapes = new Set<string>();
    for (const seed of SEEDS) {
      const text = generateGradedCave(tier, seed);
      const cave = readCave(text);
      const { rooms, potions } = cave;
      assertEquals(countEscapes(rooms[0], potions), 1);
      const paths = listPaths(rooms[0]).filter(({ length }) => length <= potions.length);
      const nearMisses = paths.filter((path) =>
        !canPass(path, potions, 0) && canPass(path, potions, 1)
      );
      assert(nearMisses.length >= NEAR_MISSES[tier]);
      if (tier === "hard" || tier === "expert") {
        const minLength = Math.min(...paths.map(({ length }) => length));
        assert(paths.every((path) => path.length > minLength || nearMisses.includes(path)));
        assert(!botEscapes(BOTS.greedy, cave, new Random(seed)));
      }

      const game = start(text);
      const { lines, places } = game.controller.scene().board!(TERMINAL);
      assertEquals(places.length, rooms.length);
      assert(lines.length <= 9 && lines.every(({ length }) => length <= 51));
      shapes.add(lines.join().replace(/[a-z]/g, ""));
      const chart = game.type("chart").output;
      assert(chart.length <= 21 && chart.every(({ length }) => length < 80), chart.join("\n"));
      for (const { name, monster } of rooms.filter(({ monster }) => monster)) {
        const clue = new RegExp(`\\b${name}(?: \\(\\w+\\))?: Fears ([^.]*)`).exec(chart.join("\n"));
        assertEquals(clue![1].split(/, | and /), monster!.weaknesses);
      }
    }
    assertEquals(shapes.size, SEEDS.length);
  });
}

Deno.test("the deduction uses the smallest sets that make progress", () => {
  const largestSet = (id: string) => {
    const cave = index(readCave(builtInCave(id).text));
    return Math.max(...deduce(cave, listRoutes(cave, cave.potionCount)).rounds);
  };
  assertEquals(["cave_train", "cave_bakery", "cave_orchestra"].map(largestSet), [1, 2, 3]);
});

Deno.test("the last level is expert, and the first is not", () => {
  assertEquals(gradeCave(index(readCave(CAVES.at(-1)!.text)), "expert"), 0);
  assert(gradeCave(index(readCave(CAVES[0].text)), "expert") > 0);
});

Deno.test("in a random cave, each fear is named by the potion that answers it", () => {
  const lines = generateCave({ rooms: 100, potions: 64, difficulty: "easy", seed: 1 });
  const { rooms, potions, potionDescriptions } = readCave(lines.join("\n"));
  const fearOf = (potion: string) =>
    /stands for (.*)\.$/.exec(potionDescriptions!.get(potion)!)![1];
  for (const { monster } of rooms.filter(({ monster }) => monster)) {
    const isFeared = (potion: string) =>
      new RegExp(` ${fearOf(potion)}(,| and |\\.$)`).test(monster!.description);
    assertEquals(potions.filter(isFeared), monster!.weaknesses);
  }
});

Deno.test("level 1 gives the first direction and the potion to keep before the first drink", () => {
  assertMatch(start(CAVES[0].text).opening.join(" "), /east through the library.*Only heat/);
});

Deno.test("a hint gives the deduction, then its rooms, then the move", () => {
  const game = start(builtInCave("cave_museum").text);
  const [idea, place, move] = [1, 2, 3].map(() => game.type("hint").output.join("\n"));
  assertStringIncludes(idea, "3 monsters share only 2 potions");
  assert(!/tundra|south|school/.test(idea));
  assertStringIncludes(place, "look at tundra, tomb and aviary.");
  assert(!/south|school/.test(place));
  assertEquals(move, "Drink the school potion. Leave this room to the south.");
});

Deno.test("a hint names no unseen room in a cave with no chart", () => {
  const { output } = start(CAVES[0].text).type("hint; hint; hint");
  assertMatch(output[1], /one is needed later/);
  assert(!/porch|library|ballroom/.test(output.join()));
});

Deno.test("the losing move is the one since the last restart that left no escape", () => {
  const findLosingMove = (line: string) => {
    const { controller: { match }, type } = start(CAVES[0].text);
    assertEquals(type(line).error, undefined);
    const move = match.playable.findLosingMove!(match.playedMoves);
    return move && [match.playedMoves.indexOf(move), move.text];
  };
  assertEquals(findLosingMove("ember; e; hush; e; mint; s"), [0, "ember"]);
  assertEquals(findLosingMove("ember; restart; dazzle; w"), [3, "w"]);
  assertEquals(findLosingMove("dazzle; mint; e; quit"), [1, "mint"]);
  const escape = "dazzle; e; hush; e; mint; s; ember; s";
  for (const line of ["ember", "dazzle; quit", "ember; restart; quit", escape]) {
    assertEquals(findLosingMove(line), undefined, line);
  }
});
