// Shows a list of items as a scene, so that every front end can draw a menu.
import { matchNames } from "../base/suggest.ts";
import { displayWidth } from "../base/width.ts";
import { ESCAPE_LINE, type GameConsole, QUIT_PATTERN } from "./console.ts";
import type { Scene } from "./scene.ts";

export interface MenuItem {
  /** What the player types to choose the item. It is shown at the start of its row. */
  readonly value: string;
  /** Another word that chooses it. */
  readonly alias?: string;
  readonly text: string;
}

export interface Menu {
  readonly title: string;
  readonly items: readonly MenuItem[];
  readonly footer?: readonly string[];
  readonly question: string;
  /** The value that Enter chooses. */
  readonly defaultValue: string;
  /** The value that Escape chooses. Without one, Escape does nothing. */
  readonly escapeValue?: string;
}

function wordsOf({ value, alias }: MenuItem): string[] {
  return alias ? [value, alias] : [value];
}

function createMenuScene({ items, footer = [], defaultValue }: Menu): Scene {
  const valueWidth = Math.max(...items.map(({ value }) => value.length));
  const rows = items.map(({ value, text }) => `${value.padStart(valueWidth)}  ${text}`.trimEnd());
  const places = rows.map((row, y) => ({
    id: y,
    x: 0,
    y,
    width: displayWidth(row),
    labelWidth: 1,
  }));
  const options = items.map(({ value }, place) => ({ text: value, place }));
  const defaultIndex = items.findIndex(({ value }) => value === defaultValue);
  return {
    board: () => ({ lines: [...rows, ...footer], places }),
    choices: () => ({ pieces: [{ options, defaultIndex }] }),
  };
}

/** Asks until the answer is an item, and returns its value. Returns undefined on `quit`. */
export async function chooseFromMenu(io: GameConsole, menu: Menu): Promise<string | undefined> {
  const { title, items, question, defaultValue, escapeValue } = menu;
  const words = items.flatMap(wordsOf);
  const canGoBack = escapeValue !== undefined;
  io.pages?.show({ kind: "menu", title, scene: createMenuScene(menu), canGoBack });
  while (true) {
    const line = await io.ask(`${question} [${defaultValue}] `, () => words);
    if (line === null || QUIT_PATTERN.test(line)) return undefined;
    if (line === ESCAPE_LINE && canGoBack) return escapeValue;
    const matches = matchNames(line.trim() || defaultValue, words);
    const chosen = items.filter((item) => wordsOf(item).some((word) => matches.includes(word)));
    if (chosen.length === 1) return chosen[0].value;
    io.print('Type one of the words or numbers on the left, or "quit".', "error");
  }
}
