// The menu that `graphgames` shows on a terminal: first the games, then one game's levels.
import { formatColumns } from "../../base/columns.ts";
import { matchNames } from "../../base/suggest.ts";
import { displayWidth, padEndToWidth } from "../../base/width.ts";
import { QUIT_PATTERN } from "../../play/loop.ts";
import type { Ladder } from "../../play/playable.ts";
import type { GameConsole } from "../../play/presenter.ts";
import { type BestResults, formatShortResult, SHORT_RESULT_LEGEND } from "../../play/results.ts";
import { Arguments } from "../args/arguments.ts";
import type { Catalog, GameEntry } from "../catalog.ts";
import { withConsole } from "../io/console.ts";
import { isGameSubcommand, prepareAndPlay } from "./game_subcommand.ts";
import { playInterruptibly } from "./game_thread.ts";
import { PlaySession } from "./play_session.ts";

const NEW_LEVEL = "new";
const FREE_PLAY = "free";
const BACK = "back";
const COLUMN_GAP = 2;

interface MenuChoices {
  /** These can be chosen by name, or by their number from 1. */
  readonly numbered: readonly string[];
  /** These can be chosen only by name. */
  readonly words?: readonly string[];
  readonly defaultChoice?: string;
}

/** Asks until the answer is one of the choices. Returns undefined if the player quits. */
async function choose(
  io: GameConsole,
  prompt: string,
  menu: MenuChoices,
): Promise<string | undefined> {
  const { numbered, words = [], defaultChoice } = menu;
  const choices = [...numbered, ...words];
  while (true) {
    const line = await io.ask(prompt, () => choices);
    if (line === null || QUIT_PATTERN.test(line)) return undefined;
    const answer = line.trim() || defaultChoice;
    const choice = answer && (numbered[Number(answer) - 1] ?? matchNames(answer, choices)[0]);
    if (choice) return choice;
    io.print(`Type a number from 1 to ${numbered.length}, a name or "quit".`, "error");
  }
}

async function chooseGame(io: GameConsole, { games }: Catalog): Promise<GameEntry | undefined> {
  io.print('Games on graphs. For the solvers and other tools, see "graphgames --help".');
  const rows = formatColumns(games.map((game, i) => [`${i + 1}. ${game.name}`, game.description]));
  for (const row of rows) io.print(row);
  const choice = await choose(io, "Which game? ", { numbered: games.map(({ name }) => name) });
  return games.find(({ name }) => name === choice);
}

function formatChoice(choice: string, text: string): string {
  return choice.padStart(FREE_PLAY.length) + " ".repeat(COLUMN_GAP) + text;
}

/** Pads the cells of a column to the same width. A column of empty cells takes no space. */
function padColumn(cells: string[]): string[] {
  const width = Math.max(...cells.map(displayWidth));
  return width === 0 ? cells : cells.map((cell) => padEndToWidth(cell, width + COLUMN_GAP));
}

/** Returns a row for each level, with its best result, and with its lesson if that fits. */
export function formatLevelMenu(
  game: string,
  { levels }: Ladder,
  results: BestResults,
  width: number,
): string[] {
  const titles = padColumn(levels.map(({ title }, i) => formatChoice(String(i + 1), title)));
  const scores = padColumn(levels.map(({ id }) => formatShortResult(results.get(game, id))));
  const rows = levels.map(({ lesson }, i) => {
    const row = titles[i] + scores[i];
    return displayWidth(row + lesson) <= width ? row + lesson : row.trimEnd();
  });
  rows.push(formatChoice(NEW_LEVEL, "A generated level, different each time"));
  rows.push(formatChoice(FREE_PLAY, `Free play, the same as "graphgames ${game}"`));
  if (scores.some((score) => score.includes("won"))) rows.push(SHORT_RESULT_LEGEND);
  return rows;
}

function chooseLevel(
  session: PlaySession,
  game: string,
  ladder: Ladder,
): Promise<string | undefined> {
  const { io } = session;
  const results = session.resultsFile.read();
  for (const line of formatLevelMenu(game, ladder, results, io.columns)) io.print(line);
  const numbered = ladder.levels.map((_, i) => String(i + 1));
  const defaultChoice = numbered[results.firstUnwon(game, ladder)] ?? NEW_LEVEL;
  const menu = { numbered, words: [NEW_LEVEL, FREE_PLAY, BACK], defaultChoice };
  return choose(io, `Which level, or ${BACK}? [${defaultChoice}] `, menu);
}

async function runMenu(catalog: Catalog, session: PlaySession): Promise<void> {
  const game = await chooseGame(session.io, catalog);
  if (!game) return;
  const { ladder } = (await game.load()).GAME;
  const choice = await chooseLevel(session, game.name, ladder);
  if (choice === undefined) return;
  if (choice === BACK) return runMenu(catalog, session);
  session.io.print("");
  if (choice === NEW_LEVEL) return session.play(game.name, ladder, { start: ladder.endless });
  const subcommand = await catalog.load(game.name);
  if (!isGameSubcommand(subcommand)) throw new TypeError(`"${game.name}" does not play a game`);
  const level = choice === FREE_PLAY ? undefined : ladder.levels[Number(choice) - 1];
  return prepareAndPlay(subcommand, session, ladder, level);
}

export function playFromMenu(catalog: Catalog): Promise<void> {
  const args = new Arguments([], []);
  const play = (): Promise<void> =>
    withConsole((io) => runMenu(catalog, new PlaySession(args, io)));
  return playInterruptibly(args, play);
}
