import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { findCaveFlaws } from "../../lib/cli/commands/wizard/solve.ts";
import {
  InputError,
  Monster,
  readCave,
  Room,
  solveCave,
  Wizard,
  type World,
} from "../../lib/mod.ts";
import { DIFFICULTIES } from "../../lib/play/playable.ts";

import { CommandError } from "../../lib/play/presenter.ts";
import { generateCave } from "../../lib/wizard/generator/generate.ts";
import { DIRECTIONS } from "../../lib/wizard/rules/direction.ts";
import { CaveRules, RESTART } from "../../lib/wizard/rules/cave_rules.ts";
import { enterRoom } from "../../lib/wizard/rules/position.ts";
import { CaveSolver } from "../../lib/wizard/solver/solve.ts";
import { measureTrickiness } from "../../lib/wizard/solver/trickiness.ts";
import { CaveAdvisor } from "../../lib/wizard/text/advisor.ts";
import { CaveMap } from "../../lib/wizard/text/cave_map.ts";
import { countEscapes, shortestEscapeLength } from "../reference/wizard.ts";
import { projectText } from "../support/cli.ts";
import { between, check, seeds } from "../support/properties.ts";

/** Random worlds, which can have loops, one-way passages and several outside rooms. */
const worlds = fc.tuple(between(2, 14), between(1, 7), seeds).map(([size, count, seed]) => {
  const random = new Random(seed);
  const potions = Array.from({ length: count }, (_, i) => `p${i}`);
  const monster = () => new Monster("m", potions.filter(() => random.chance(1.7 / count)));
  const isOutside = (i: number) => i === size - 1 || random.chance(0.03);
  const rooms = Array.from(
    { length: size },
    (_, i) => new Room(`r${i}`, isOutside(i) ? null : monster()),
  );
  for (let i = 0; i < 2 * size; i++) {
    const oneway = random.chance(0.3);
    random.pick(rooms).connect(random.pick(DIRECTIONS), random.pick(rooms), { oneway });
  }
  return { rooms, potions };
});

function escapes({ rooms, potions }: World, steps: string[]) {
  const wizard = new Wizard(rooms[0], potions, () => {});
  return steps.every((step) => wizard.handle_command(step)) && wizard.is_game_over();
}

/** Returns whether some route escapes if the wizard always drinks the first potion that works. */
function hasGreedyEscape(room: Room, potions: string[]): boolean {
  const potion = potions.find((potion) => room.monster?.isBeatenBy(potion));
  const rest = potions.filter((other) => other !== potion);
  return !room.monster ||
    !!potion && room.exits().some((way) => hasGreedyEscape(room.neighbor(way)!, rest));
}

Deno.test("the solver matches the plain searches, and its steps get a Wizard out", async () => {
  await check(worlds, 3000, (world) => {
    const { solvable, steps, unique } = solveCave(world);
    assertEquals(steps && steps.length / 2, shortestEscapeLength(world));
    assertEquals(solvable, steps !== null && escapes(world, steps));
    assertEquals(unique, countEscapes(world.rooms[0], world.potions) === 1);
  });
});

/** Returns the length of a shortest escape with no restart, using only the rules, or undefined. */
function minMovesToEscape(rules: CaveRules, from: typeof rules.initialState) {
  const seen = new Set<string>();
  const queue = [{ state: from, moves: 0 }];
  for (const { state, moves } of queue) {
    if (rules.outcome(state)) return moves;
    const { room, potions, mayLeave } = state.position;
    const key = `${room.name} ${potions} ${mayLeave}`;
    if (seen.has(key)) continue;
    seen.add(key);
    for (const move of rules.legalMoves(state).filter((move) => move !== RESTART)) {
      queue.push({ state: rules.play(state, move).state, moves: moves + 1 });
    }
  }
}

Deno.test("from any position, the advisor takes as few legal moves as the rules allow", async () => {
  let escapes = 0;
  await check(fc.tuple(worlds, seeds, between(0, 3)), 500, ([{ rooms, potions }, seed, steps]) => {
    const random = new Random(seed);
    const rules = new CaveRules(rooms[0], potions);
    let state = rules.initialState;
    for (let i = 0; i < steps && !rules.outcome(state); i++) {
      state = rules.play(state, random.pick(rules.legalMoves(state))).state;
    }
    const minMoves = minMovesToEscape(rules, state);
    const advisor = new CaveAdvisor(rules, 1e6);
    const playAdvisedMove = () =>
      advisor.auto({
        view: rules.observe(state),
        print: () => {},
        makeMove(move) {
          assertEquals(rules.whyIllegal(state, move), undefined);
          state = rules.play(state, move).state;
        },
      });
    if (minMoves === undefined) {
      assertThrows(playAdvisedMove, CommandError, "You cannot get out");
      return;
    }
    for (let i = 0; i < minMoves; i++) playAdvisedMove();
    assertEquals(rules.outcome(state)?.name, "escaped");
    if (minMoves > 2) escapes++;
  });
  assert(escapes > 20);
});

Deno.test("with too little effort the solver returns null, and never a wrong answer", async () => {
  let unknownCount = 0;
  await check(fc.tuple(worlds, between(1, 30)), 1000, ([world, effort]) => {
    const [limited, exact] = [solveCave(world, { effort }), solveCave(world)];
    if (limited.solvable === null) unknownCount++;
    else {assertEquals([limited.solvable, limited.steps?.length], [
        exact.solvable,
        exact.steps?.length,
      ]);}
    assert(limited.unique === null || limited.unique === exact.unique);
  });
  assert(unknownCount > 0);
});

Deno.test("1,000 generated caves each lie on a grid and have one escape", () => {
  const sizes = [[6, 3], [9, 4], [12, 6], [20, 8], [30, 10]];
  for (let seed = 0; seed < 1000; seed++) {
    const [rooms, potions] = sizes[seed % sizes.length];
    const difficulty = DIFFICULTIES[seed % 3];
    const cave = readCave(generateCave({ rooms, potions, difficulty, seed }).join("\n"));
    const [start] = cave.rooms;
    assertEquals([cave.rooms.length, cave.potions.length], [rooms, potions]);
    assertEquals([countEscapes(start, cave.potions), findCaveFlaws(cave)], [1, []], `seed ${seed}`);
    assert(difficulty === "easy" || !hasGreedyEscape(start, cave.potions), `seed ${seed}`);
    const rules = new CaveRules(start, cave.potions);
    const view = rules.observe(rules.initialState);
    assert(view.hasChart);
    assert(new CaveMap(view.knownRooms(), view.room).draw(() => "", 80));
  }
});

Deno.test("a cave with 64 potions is made and solved", () => {
  const cave = readCave(
    generateCave({ rooms: 150, potions: 64, difficulty: "hard", seed: 1 }).join("\n"),
  );
  const { steps, unique } = solveCave(cave);
  assert(unique && escapes(cave, steps!));
});

Deno.test("impossible sizes are refused", () => {
  for (
    const [rooms, potions, cause] of [
      [3, 3, "at least 6 rooms"],
      [8, 9, "too many for 8 rooms"],
      [100, 65, "the limit is 64"],
      [1e9, 4, "too many rooms"],
    ] as const
  ) {
    assertThrows(
      () => generateCave({ rooms, potions, difficulty: "hard", seed: 1 }),
      InputError,
      cause,
    );
  }
});

Deno.test("the built-in caves get trickier in order", () => {
  const scores = [1, 2, 3, 4].map((n) => {
    const { rooms, potions } = readCave(projectText(`data/cave${n}.txt`));
    const solver = new CaveSolver(enterRoom(rooms[0], potions), 1e6);
    return measureTrickiness(solver.cave, solver.findShortestPath().path!);
  });
  assert(scores.every((score, i) => i === 0 || score > scores[i - 1]), String(scores));
});
