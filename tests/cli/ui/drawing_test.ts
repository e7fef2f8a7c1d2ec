// The parts of the full screen that turn text into rows of cells.
import { assert, assertEquals } from "@std/assert";
import { foldForMatching } from "../../../lib/base/normalize.ts";
import { displayWidth } from "../../../lib/base/width.ts";
import { toAscii } from "../../../lib/cli/ui/ascii.ts";
import { completeLine } from "../../../lib/cli/ui/completion.ts";
import { Frame } from "../../../lib/cli/ui/screen/frame.ts";
import { computeLayout, maxBoardSize } from "../../../lib/cli/ui/screen/layout.ts";
import { Log } from "../../../lib/cli/ui/screen/log.ts";
import { filesUnder, projectText } from "../../support/cli.ts";

/** Writes each text at its column in a row of 8 cells, and returns the row. */
function drawRow(...texts: [x: number, text: string][]) {
  const frame = new Frame({ columns: 8, rows: 1 });
  for (const [x, text] of texts) frame.write(x, 0, text);
  return frame.toLines({ hasColor: true })[0];
}

Deno.test("a frame never shows half of a wide character", () => {
  assertEquals(drawRow([0, "東京"], [5, "x"]), "東京 x");
  assertEquals(drawRow([5, "東京"]), "     東");
  assertEquals(drawRow([-1, "東京"]), " 京");
  assertEquals(drawRow([0, "東京|"], [1, "ab"]), " ab |");
  assertEquals(drawRow([0, "e\u0301"], [1, "x"]), "e\u0301x");
});

Deno.test("a frame escapes control characters", () => {
  for (const text of ["\x1b[2J", "a\nb", "\x07", "\x9b"]) {
    assert(/^[ -~]+$/.test(drawRow([0, text])), JSON.stringify(text));
  }
});

Deno.test("without colour, a style keeps only its weight or inversion", () => {
  const frame = new Frame({ columns: 2, rows: 1 });
  frame.write(0, 0, "C", "own");
  frame.write(1, 0, "x", "reachable");
  assertEquals(frame.toLines({ hasColor: true }), ["\x1b[1;36mC\x1b[0m\x1b[32mx\x1b[0m"]);
  assertEquals(frame.toLines({ hasColor: false }), ["\x1b[1mC\x1b[0mx"]);
});

const GAME_CONTENT = { isScrolling: false, isMenu: false, panelRows: 30, hasSummary: true };

Deno.test("the largest board leaves four rows of log, and a wide terminal also a panel", () => {
  for (const [columns, rows] of [[40, 12], [80, 24], [110, 30], [200, 60]]) {
    const size = { columns, rows };
    const layout = computeLayout(size, { ...GAME_CONTENT, board: maxBoardSize(size) });
    assertEquals(layout.board, { x: 0, y: 1, ...maxBoardSize(size) });
    assertEquals(layout.summaryRow, 1 + layout.board.rows);
    assertEquals([layout.log.rows, layout.log.y + 4], [4, layout.promptRow]);
    assertEquals(layout.panel !== undefined, columns >= 110);
  }
});

Deno.test("a small board leaves its columns to the panel and its rows to the log", () => {
  const content = { ...GAME_CONTENT, panelRows: 3, board: { columns: 45, rows: 8 } };
  const { panel, log } = computeLayout({ columns: 80, rows: 24 }, content);
  assertEquals([panel, log.rows], [{ x: 48, y: 1, columns: 32, rows: 8 }, 11]);
});

Deno.test("the log shows unread output from its start, then follows its end, and scrolls", () => {
  const log = new Log();
  const shown = () => log.view(10, 3).rows.map(({ text }) => text).join(" ");
  log.add("old");
  log.addCommand("> go");
  for (const line of "abcde") log.add(line);
  assertEquals([shown(), log.countUnreadRows(10), log.view(10, 3).rowsBelow], ["a b c", 5, 2]);
  log.markAsRead();
  assertEquals([shown(), log.countUnreadRows(10)], ["c d e", 0]);
  log.scroll(-9, 3);
  assertEquals(shown(), "old > go a");
  log.scroll(1, 3);
  assertEquals(shown(), "a b c");
});

Deno.test("the log wraps again for a new width, and drops only its oldest lines", () => {
  const log = new Log();
  for (let i = 0; i < 6000; i++) log.addCommand(String(i));
  log.add("one two");
  assertEquals(log.newRows(80).map(({ text }) => text), ["one two"]);
  assertEquals(log.newRows(5).map(({ text }) => text), ["one", "two"]);
  const { rows } = log.view(80, 6001);
  assert(rows.length <= 5001);
  assertEquals(rows.at(-2)!.text, "5999");
});

Deno.test("every drawing character in the source has an ASCII form of the same width", () => {
  const source = filesUnder("lib").filter((file) => !file.includes("/formats/"))
    .map(projectText).join("");
  for (const character of new Set(source.match(/[\u2190-\u21ff\u2500-\u27bf·…]/g))) {
    assert(/^[!-~]$/.test(toAscii(character)) && displayWidth(character) === 1, character);
  }
  assertEquals(toAscii("╭─►İzmir"), "+->İzmir");
});

Deno.test("names match regardless of case in any language, but accents count", () => {
  const pairs = [["izmir", "İzmir"], ["STRASSE", "Straße"], ["ΟΔΟΣ", "οδος"], ["É", "e\u0301"]];
  for (const [typed, name] of pairs) assertEquals(foldForMatching(typed), foldForMatching(name));
  assert(foldForMatching("e") !== foldForMatching("é"));
  assertEquals(completeLine("look;iz", () => ["İzmir", "Ankara"]), [["izmir "], "iz"]);
});
