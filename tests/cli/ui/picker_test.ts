import { assertEquals } from "@std/assert";
import { Picker } from "../../../lib/cli/ui/screen/picker.ts";
import type { Arrow, SceneChoices } from "../../../lib/play/scene.ts";

/** Each place's name, column and row. */
const POSITIONS = [
  ["centre", 20, 5],
  ["north", 20, 0],
  ["east", 40, 5],
  ["northeast", 32, 1],
  ["west", 0, 5],
] as const;
const PLACES = POSITIONS.map(([, x, y], id) => ({ id, x, y, width: 1, labelWidth: 1 }));
const OPTIONS = POSITIONS.map(([text], place) => ({ text, place }));
const PIECE = { from: 0, options: OPTIONS, defaultIndex: 0 };

/** Returns the line after each key. */
function pick(choices: SceneChoices, keys: (Arrow | "tab")[], places = PLACES) {
  const picker = new Picker(choices, places);
  return keys.map((key) => {
    if (key === "tab") picker.pressTab("right");
    else picker.pressArrow(key);
    return picker.line;
  });
}

Deno.test("an arrow picks the neighbour that lies most directly that way", () => {
  assertEquals(pick({ prefix: "go ", pieces: [PIECE] }, ["down", "up", "left", "right"]), [
    "",
    "go north",
    "go west",
    "go east",
  ]);
});

Deno.test("the same arrow again picks the next neighbour on that side, and then staying", () => {
  const lines = pick({ pieces: [PIECE] }, ["right", "right", "right", "right"]);
  assertEquals(lines, ["east", "northeast", "centre", "east"]);
});

Deno.test("Tab selects the next piece of a team, and the others keep their choices", () => {
  const lines = pick({ pieces: [PIECE, PIECE] }, ["up", "tab", "left", "tab", "right"]);
  assertEquals(lines, ["north centre", "north centre", "north west", "north west", "east west"]);
});

Deno.test("with one piece, Tab goes through the actions, and an arrow returns to the moves", () => {
  const choices = { pieces: [PIECE], actions: ["get", "drop"] };
  assertEquals(pick(choices, ["tab", "tab", "tab", "up"]), ["get", "drop", "get", "north"]);
});

Deno.test("before a piece is placed, the arrows go from place to place", () => {
  const lines = pick({ pieces: [{ options: OPTIONS }] }, ["left", "left", "left", "right", "up"]);
  assertEquals(lines, ["centre", "west", "west", "centre", "north"]);
});

Deno.test("options that are not drawn are picked in turn, and an option may name its arrow", () => {
  assertEquals(pick({ pieces: [PIECE] }, ["down", "down", "up"], []), ["north", "east", "north"]);
  const options = [{ text: "s", arrow: "down" }, { text: "w", arrow: "left" }] as const;
  assertEquals(pick({ pieces: [{ options }] }, ["up", "left", "down"]), ["", "w", "s"]);
});
