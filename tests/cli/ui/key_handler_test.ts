// Presses keys on a screen that has no terminal.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { displayWidth } from "../../../lib/base/width.ts";
import { KeyHandler } from "../../../lib/cli/ui/screen/key_handler.ts";
import type { MessageFromScreen } from "../../../lib/cli/ui/screen/messages.ts";
import { takeSnapshot } from "../../../lib/cli/ui/screen/snapshot.ts";
import { ScreenView } from "../../../lib/cli/ui/screen/view.ts";
import { ESCAPE_LINE, type Page } from "../../../lib/play/console.ts";

function gamePage(neighbor = "inn"): Page {
  const options = [{ text: neighbor, arrow: "right" }] as const;
  const scene = {
    status: () => ["Turn 1"],
    board: () => ({ lines: ["mill──inn", "東京"], places: [], key: ["[C] cop"] }),
    choices: () => ({ pieces: [{ options }] }),
  };
  return { kind: "game", scene };
}

function openScreen(page = gamePage(), size = { columns: 80, rows: 24 }) {
  const view = new ScreenView(size);
  const sent: MessageFromScreen[] = [];
  const keys = new KeyHandler(view, (message) => sent.push(message));
  const show = (page: Page) => view.show(takeSnapshot(page, size));
  show(page);
  keys.ask("> ");
  return {
    view,
    keys,
    sent,
    show,
    /** A name that begins with `C-` is pressed with Ctrl. */
    press(...names: string[]) {
      for (const name of names) {
        keys.press(undefined, { name: name.replace("C-", ""), ctrl: name.startsWith("C-") });
      }
    },
    type(text: string) {
      for (const character of text) {
        keys.press(character, { name: { "\r": "return", "\n": "enter" }[character] });
      }
    },
    answers: () => sent.flatMap((message) => message.kind === "answer" ? [message.line] : []),
    text: () =>
      // deno-lint-ignore no-control-regex
      view.render().frame.toLines({ hasColor: false }).join("\n").replace(/\x1b\[\d+m/g, ""),
  };
}

Deno.test("what is typed while the game is busy is shown, and sent in order", () => {
  const { keys, type, answers, text } = openScreen();
  type("one\rtwo\r\nthree\nfö");
  assertEquals(answers(), ["one"]);
  assertStringIncludes(text(), "> fö");
  for (let i = 0; i < 3; i++) keys.ask("> ");
  type("ur\r");
  assertEquals(answers(), ["one", "two", "three", "föur"]);
});

Deno.test("an arrow that is pressed while the game is busy applies to the next position", () => {
  const { keys, press, show, answers } = openScreen();
  press("right", "return", "right", "return", "f3");
  show(gamePage("well"));
  keys.ask("> ");
  keys.ask("> ");
  assertEquals(answers(), ["inn", "well", "undo"]);
});

Deno.test("keys that follow Tab wait for the completion", () => {
  const { keys, press, type, sent, text, answers } = openScreen();
  type("go m");
  press("tab");
  keys.complete([["mill", "mine"], "m"]);
  assertMatch(text(), /> go mi\nmill {2}mine$/);
  type("l");
  press("tab");
  type("now\r");
  assertEquals(sent.at(-1), { kind: "completeLine", line: "go mil" });
  keys.complete([["mill "], "mil"]);
  assertEquals(answers(), ["go mill now"]);
});

Deno.test("Ctrl-P and Ctrl-N recall lines, and nothing can be recalled after a secret turn", () => {
  const { view: { promptLine }, press, type } = openScreen();
  type("one\rtwo\r");
  press("C-p", "C-p");
  assertEquals(promptLine.text, "one");
  press("C-n");
  assertEquals(promptLine.text, "two");
  press("C-u");
  promptLine.forget();
  press("C-p", "C-y");
  assertEquals(promptLine.text, "");
});

Deno.test("the arrows edit a typed line, and Escape clears it before it opens the menu", () => {
  const { view, press, type, answers } = openScreen();
  type("ac");
  press("left");
  type("b");
  assertEquals(view.promptLine.text, "abc");
  press("escape");
  assertEquals([view.promptLine.text, answers()], ["", []]);
  press("escape");
  assertEquals(answers(), [ESCAPE_LINE]);
});

Deno.test("the arrows still pick after the board is drawn again", () => {
  const { view, press, show } = openScreen();
  press("right");
  show(gamePage("well"));
  press("right");
  assertEquals(view.promptLine.text, "well");
});

Deno.test("long output covers the board until a key is pressed, and Enter only uncovers it", () => {
  const { view, press, text, answers } = openScreen();
  for (let i = 0; i < 40; i++) view.log.add(`line ${i}`);
  assertMatch(text(), /Turn 1 *\nline 0\n[^]*PgDn more/);
  press("pagedown");
  assertStringIncludes(text(), "line 39");
  press("return");
  assertStringIncludes(text(), "mill──inn");
  assertEquals(answers(), []);
});

Deno.test("a menu hides the game's log, and offers Escape only if it goes back", () => {
  const { view, keys, show, press, text, answers } = openScreen();
  view.log.add("The robber moves.");
  press("escape");
  const { scene } = gamePage();
  show({ kind: "menu", scene, canGoBack: true });
  keys.ask("> ");
  view.log.add("No such item.");
  assertMatch(text(), /No such item[^]*Esc back/);
  assert(!text().includes("robber"));
  show({ kind: "menu", scene });
  press("escape");
  assertEquals([text().includes("Esc"), answers()], [false, [ESCAPE_LINE]]);
  show(gamePage());
  assertStringIncludes(text(), "The robber moves.");
});

Deno.test("the picture and its cursor stay inside a terminal of any size", () => {
  for (const columns of [1, 2, 9, 30]) {
    for (const rows of [1, 2, 3, 5, 9]) {
      const { view, type, text } = openScreen(gamePage(), { columns, rows });
      view.log.add("A message about 東京 that needs several rows.");
      type("a line that is longer than the terminal is wide");
      const lines = text().split("\n");
      assertEquals(lines.length, rows);
      assert(lines.every((line) => displayWidth(line) <= columns));
      const { x, y } = view.render().cursor;
      assert(x >= 0 && x < columns && y >= 0 && y < rows, `${columns}x${rows}`);
    }
  }
});

Deno.test("Enter fills in a highlighted start, and a second Enter sends it", () => {
  const pieces = [{ options: [{ text: "mill", place: 0 }], defaultIndex: 0 }];
  const { type, answers } = openScreen({ kind: "game", scene: { choices: () => ({ pieces }) } });
  type("\r");
  assertEquals(answers(), []);
  type("\r");
  assertEquals(answers(), ["mill"]);
});
