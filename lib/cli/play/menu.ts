// What the bare command shows on a terminal: the games, and then one game's ladder.
import { matchNames } from "../../base/suggest.ts";
import { displayWidth, padEndToWidth } from "../../base/width.ts";
import { formatColumns } from "../../base/format.ts";
import { LEAVING } from "../../play/loop.ts";
import type { Ladder } from "../../play/playable.ts";
import type { Console } from "../../play/presenter.ts";
import { type Results, SHORT_RESULT_KEY, shortResult } from "../../play/results.ts";
import { Arguments } from "../args/arguments.ts";
import type { Catalog, GameRow } from "../catalog.ts";
import { withConsole } from "../io/console.ts";
import { isGameCommand, playPrepared } from "./game_command.ts";
import { ladderRound, Sitting } from "./sitting.ts";

const NEW_LEVEL = "new";
const FREE_PLAY = "free";
const BACK = "back";
const COLUMN_GAP = 2;

/** One of `numbered`, by number or name, or one of `words`. Undefined if the player leaves. */
async function pick(
  io: Console,
  prompt: string,
  { numbered, words = [], usual }: { numbered: string[]; words?: string[]; usual?: string },
): Promise<string | undefined> {
  const choices = [...numbered, ...words];
  for (;;) {
    const answer = (await io.ask(prompt, () => choices))?.trim();
    if (answer === undefined || LEAVING.test(answer)) return undefined;
    const choice = answer ? numbered[Number(answer) - 1] ?? matchNames(answer, choices)[0] : usual;
    if (choice) return choice;
    io.print(`Type a number from 1 to ${numbered.length}, a name or "quit".`, "refusal");
  }
}

async function pickGame(io: Console, catalog: Catalog): Promise<GameRow | undefined> {
  const { games } = catalog;
  io.print('Games on graphs. For the solvers and other tools, see "graphgames --help".');
  for (
    const row of formatColumns(games.map(({ name, about }, i) => [`${i + 1}. ${name}`, about]))
  ) {
    io.print(row);
  }
  const name = await pick(io, "Which game? ", { numbered: games.map(({ name }) => name) });
  return name === undefined ? undefined : catalog.game(name);
}

/** A row for each level, with its result, and with its lesson if the screen is wide enough. */
export function ladderLines(
  game: string,
  { levels }: Ladder,
  results: Results,
  width: number,
): string[] {
  const aligned = (cells: string[]): string[] => {
    const widest = Math.max(...cells.map(displayWidth));
    return cells.map((cell) => widest > 0 ? padEndToWidth(cell, widest + COLUMN_GAP) : "");
  };
  const titles = aligned(levels.map(({ title }, i) => menuRow(String(i + 1), title)));
  const scores = aligned(levels.map(({ id }) => shortResult(results.best(game, id))));
  const rows = levels.map(({ lesson }, i) => {
    const row = titles[i] + scores[i];
    return displayWidth(row + lesson) <= width ? row + lesson : row.trimEnd();
  });
  return [
    ...rows,
    menuRow(NEW_LEVEL, "A generated level, different each time"),
    menuRow(FREE_PLAY, `Free play, as "graphgames ${game}" gives`),
    ...scores.some((score) => score.includes("won")) ? [SHORT_RESULT_KEY] : [],
  ];
}

function menuRow(choice: string, text: string): string {
  return choice.padStart(FREE_PLAY.length) + " ".repeat(COLUMN_GAP) + text;
}

function pickLevel(
  io: Console,
  game: string,
  ladder: Ladder,
  results: Results,
): Promise<string | undefined> {
  for (const line of ladderLines(game, ladder, results, io.columns)) io.print(line);
  const numbered = ladder.levels.map((_, i) => String(i + 1));
  const usual = numbered[results.firstUnwon(game, ladder)] ?? NEW_LEVEL;
  const words = [NEW_LEVEL, FREE_PLAY, BACK];
  return pick(io, `Which level, or ${BACK}? [${usual}] `, { numbered, words, usual });
}

export function playFromMenu(catalog: Catalog): Promise<void> {
  return withConsole(async (io) => {
    const sitting = new Sitting(new Arguments([], []), io);
    for (let game; (game = await pickGame(io, catalog));) {
      const { ladder } = (await game.load()).GAME;
      const choice = await pickLevel(io, game.name, ladder, sitting.resultsFile.results);
      if (choice === BACK) continue;
      if (choice === undefined) return;
      io.print("");
      if (choice === NEW_LEVEL) {
        return sitting.play(game.name, ladder, ladderRound(ladder, ladder.levels.length));
      }
      const command = await catalog.load(game.name);
      if (!isGameCommand(command)) throw new TypeError(`"${game.name}" is not a game's command`);
      const level = choice === FREE_PLAY ? undefined : ladder.levels[Number(choice) - 1];
      return playPrepared(command, sitting, ladder, level);
    }
  });
}
