import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { JsonValue } from "../../lib/base/json.ts";
import { Random } from "../../lib/base/random.ts";
import { graphToJson } from "../../lib/graph/formats/graph_json.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { DIFFICULTIES } from "../../lib/play/playable.ts";
import { formatReplay } from "../../lib/play/replay.ts";
import { SPY_SIDES } from "../../lib/spy/text/context.ts";
import { generateCave } from "../../lib/wizard/generator/generate.ts";
import {
  GAME_DEFINITIONS,
  RESOURCES,
  restoreSave,
  resumeSave,
  startTestGame,
} from "../support/games.ts";
import { check, graphs, seeds } from "../support/properties.ts";

const WORDS = `hint auto auto undo undo redo help show where look chart potions restart budget
  spycams neighbors path move get drop onspy go drink n e v1 v2 q? __proto__ " "" , \x1b é -1 cop
  stay use x rules`.split(/\s+/);
/** Laying out a board is costly, so few games ask for one. */
const CHANCE_OF_MAP = 0.001;

function randomLine(random: Random) {
  const first = random.chance(CHANCE_OF_MAP) ? "map" : random.pick(WORDS);
  return random.chance(0.3) ? `${first} ${random.pick(WORDS)}` : first;
}

/** For a team of cops, `moves` has one list of vertices for each cop. */
function randomLegalMove(moves: string[] | string[][], random: Random) {
  if (!Array.isArray(moves[0])) return random.pick(moves as string[]);
  const [first, ...others] = moves as string[][];
  return [random.pick(first), ...others.map((names) => names[0])].join(" ");
}

const VARIANTS = [
  "ordinary",
  "ordinary",
  "lazy",
  "active",
  "zombies",
  "speed=2",
  "range=1",
  "surround",
  "lazy directed",
];

/** For each game, a function that returns a random level and options in the save format. */
const SETUPS: Record<string, (map: Graph, random: Random) => { level: unknown; options: unknown }> =
  {
    cop: (graph, random) => ({
      level: graphToJson(graph, { tolls: false }),
      options: {
        cops: 1 + random.below(2),
        rules: random.pick(VARIANTS),
        moves: 12,
        play: random.pick(["cop", "robber", "both", "none"]),
        level: random.pick(["easy", "normal", "perfect"]),
      },
    }),
    spy: (map, random) => ({
      level: {
        config: {
          revealSpy: random.below(4),
          moves: 8,
          budget: 15,
          spycams: 2,
          unit: "x",
          cost: 2,
        },
        area: graphToJson(map, { tolls: true }),
      },
      options: {
        name: "Ann",
        spy: random.pick(["random", "wary"]),
        effort: 300,
        play: random.pick(SPY_SIDES),
      },
    }),
    wizard(_, random) {
      const difficulty = random.pick(DIFFICULTIES);
      const lines = generateCave({ rooms: 8, potions: 4, difficulty, seed: random.seed() });
      return { level: lines.join("\n"), options: { start: "", effort: 1e4 } };
    },
  };

function newGame(game: string, map: Graph, random: Random, seed: number) {
  const { level, options } = SETUPS[game](map, random);
  const progress = { turns: [], undone: [], hintsAsked: 0, aids: [] };
  const setup = {
    game,
    seed,
    version: 2,
    level: new JsonValue(level),
    options: new JsonValue(options),
  };
  return startTestGame(GAME_DEFINITIONS[game].restore({ ...setup, ...progress }, RESOURCES));
}

Deno.test("random play: errors change nothing, undo restores, and a resumed save plays the same", async () => {
  const cases = fc.tuple(
    fc.constantFrom(...Object.keys(SETUPS)),
    graphs(2, 9, { mostToll: 3 }),
    seeds,
  );
  await check(cases, 200, ([name, map, seed]) => {
    const random = new Random(seed);
    const game = newGame(name, map, random, seed);
    const turns = () => JSON.parse(game.save()).turns.length;
    const resumeAt = random.below(30);
    let resumedCopy: typeof game | undefined;
    for (let step = 0; step < 30; step++) {
      if (step === resumeAt) resumedCopy = resumeSave(game.save());
      const [view, save, turnsBefore] = [game.view(), game.save(), turns()];
      const isListed = random.chance(0.4) && view.moves.length > 0;
      const line = isListed ? randomLegalMove(view.moves, random) : randomLine(random);
      const type = (line: string) => {
        const reply = game.type(line);
        if (resumedCopy) assertEquals(resumedCopy.type(line), reply);
        return reply;
      };

      const reply = type(line);
      if (isListed) assertEquals(reply.error, undefined, line);
      if (reply.error) assertEquals([reply.view, game.save(), reply.output], [view, save, []]);
      else if (turns() > turnsBefore && line !== "redo") {
        assertEquals(type("undo").view, view);
        if (random.chance(0.5)) assertEquals(type(line), reply);
        else assertEquals(type("redo").view, reply.view);
      }
    }
    const { playable, save } = restoreSave(game.save());
    assert(formatReplay(playable, save).length > 0);
  });
});
