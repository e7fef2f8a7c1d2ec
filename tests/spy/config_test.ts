// A line of a config that may hold a setting is never skipped, or read as part of another setting.
import { assertEquals, assertThrows } from "@std/assert";
import { InputError, readConfig } from "../../lib/mod.ts";

function assertRefused(text: string, message: string) {
  assertThrows(() => readConfig(text, { file: "c" }), InputError, message);
}

Deno.test("a config line with two keys is refused", () => {
  for (
    const line of [
      "UNIT euro MOVES 7",
      "unit=euro, moves=7",
      "UNIT euro;reveal_spy:2",
      "UNIT euroMOVES 7",
      "UNIT MOVES 7",
      "UNIT euro BUGDET 7",
      "UNIT euro MOVES seven",
      "UNIT euro UNIT franc",
      '"UNIT","euro","MOVES","7"',
      "MOVES 7 BUDGET 9",
      "moves: 7 unit: euro",
    ]
  ) assertRefused(`COST 1\n${line}\n`, `c:2: "${line}" has two keys`);
});

Deno.test("a config title that may be a setting is refused", () => {
  for (
    const title of [
      "Total moves: 7",
      "Total moves 7",
      "7 moves",
      "- MOVES 7",
      "game.reveal_spy = 2",
      "The budget is 9",
      "Currency unit: euro",
      "Number of turns = 7",
    ]
  ) {
    assertRefused(`${title}\nCOST 1\n`, `c:1: "${title}" looks like a setting`);
    assertRefused(`Easy game\n${title}\nCOST 1\n`, `c:2: "${title}" looks like a setting`);
  }
  for (const title of ["Unit 3", "Unit 3: graphs", "Unit 3 homework"]) {
    assertRefused(`${title}\nCOST 1\n`, `c:1: "${title}" looks like a title`);
  }
});

Deno.test("a title or a currency may contain the word of a key", () => {
  for (
    const title of [
      "A low budget game",
      "Level 2: 7 moves",
      "My level: 2",
      "Graphs, unit 3",
      "Night hunt, 2026",
    ]
  ) assertEquals(readConfig(`${title}\nMOVES 7\n`).moves, 7);
  for (const unit of ["gold coin", "unit", "cost unit", "MONETARY UNIT", "10p coin", "Mark 2"]) {
    assertEquals(readConfig(`UNIT ${unit} # MOVES 7\n`).unit, unit);
  }
});
