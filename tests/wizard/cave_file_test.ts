import { assertEquals, assertThrows } from "@std/assert";
import { findCaveFlaws } from "../../lib/cli/commands/wizard/solve.ts";
import { InputError, readCave } from "../../lib/mod.ts";

const CAVE = `POTIONS
fire A warm flask.
charm
MONSTERS
troll fire,charm A troll, of snow.
ROOMS
hall troll A hall.
outside - Daylight!
PASSAGES
hall s outside
`;

function summarize(text: string) {
  const { rooms, potions } = readCave(text);
  return [potions, rooms.map((room) => [room.name, room.description, room.monster, room.exits()])];
}

Deno.test("case, spacing, separators and quotes do not change a cave", () => {
  for (
    const text of [
      `My cave\n\n${CAVE.replaceAll("\n", "\r\n  ")}`,
      CAVE.replace("POTIONS", "Potions:").replace("hall s", "HALL South"),
      CAVE.replace("fire,charm", "fire, charm"),
      CAVE.replace("troll fire,charm A troll, of snow.", 'troll,"fire,charm","A troll, of snow."'),
      CAVE.replace("hall troll A hall.", "hall;troll;A hall.;;").replace("hall s ", "hall\ts\t"),
    ]
  ) assertEquals(summarize(text), summarize(CAVE), text);
});

Deno.test("an error in a cave file gives the file, the line and the cause", () => {
  for (
    const [from, to, message] of [
      ["fire,charm", "fier", 'c:5: no potion is named "fier"; did you mean "fire"?'],
      ["hall troll", "hall ogre", 'c:7: no monster is named "ogre"'],
      ["s outside", "s outsde", 'c:10: no room is named "outsde"'],
      ["s outside", "up outside", 'c:10: "up" is not a direction'],
      ["s outside", "s outside\nhall s hall", 'c:11: two passages leave "hall" to the south'],
      ["charm\n", "undo\n", 'c:3: a potion cannot be named "undo"'],
      ["charm\n", "north\n", 'c:3: a potion cannot be named "north"'],
      ["charm\n", "fire\n", 'c:3: there are two potions named "fire"'],
      ["outside -", "outside troll", "c:6: no room is outside"],
      ["PASSAGES", "", "c:1: a cave needs a line that reads PASSAGES"],
    ]
  ) assertThrows(() => readCave(CAVE.replace(from, to), { file: "c" }), InputError, message);
});

Deno.test("unreachable rooms, unbeatable monsters and useless potions are reported", () => {
  const text = CAVE.replace("fire,charm", "fire").replace("ROOMS", "rock -\nROOMS")
    .replace("PASSAGES", "attic rock\nPASSAGES");
  assertEquals(findCaveFlaws(readCave(text)), [
    "Unreachable rooms: attic.",
    "Monsters that nothing beats: rock.",
    "Potions that beat nothing: charm.",
  ]);
});
