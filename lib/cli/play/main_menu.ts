// The menu that `graphgames` shows on a terminal: first the games, then one game's levels.
import { InputError } from "../../base/errors.ts";
import { displayWidth, padEndToWidth } from "../../base/width.ts";
import { dailyLevel, today } from "../../play/daily.ts";
import { chooseFromMenu, type MenuItem } from "../../play/menu.ts";
import type { Ladder } from "../../play/playable.ts";
import { TIERS } from "../../play/puzzles.ts";
import {
  type BestResults,
  formatShortResult,
  isPassed,
  SHORT_RESULT_LEGEND,
} from "../../play/results.ts";
import { Arguments } from "../args/arguments.ts";
import type { Catalog, GameEntry } from "../catalog.ts";
import { isGameSubcommand, prepareAndPlay } from "./game_setup.ts";
import { type OpenedSave, openSave } from "./open_save.ts";
import { PlaySession } from "./play_session.ts";
import { formatLevelTitle, selectDailyLevel, selectGeneratedLevel } from "./selected_game.ts";

const CONTINUE = "continue";
const DAILY = "daily";
const FREE_PLAY = "free";
const BACK = "back";
const COLUMN_GAP = 2;

/** Pads the cells of a column to the same width. A column of empty cells takes no space. */
function padColumn(cells: string[]): string[] {
  const width = Math.max(...cells.map(displayWidth));
  return width === 0 ? cells : cells.map((cell) => padEndToWidth(cell, width + COLUMN_GAP));
}

/** Returns an item for each level, with its best result, and with its lesson if that fits. */
export function listLevelItems(
  game: string,
  { levels }: Ladder,
  results: BestResults,
  columns: number,
): MenuItem[] {
  const titles = padColumn(levels.map(({ title }) => title));
  const scores = padColumn(levels.map(({ id }) => formatShortResult(results.get(game, id))));
  const textWidth = columns - Math.max(...TIERS.map(({ length }) => length)) - COLUMN_GAP;
  return levels.map(({ lesson }, i) => {
    const row = titles[i] + scores[i];
    return {
      value: String(i + 1),
      text: displayWidth(row + lesson) <= textWidth ? row + lesson : row,
    };
  });
}

function describeDaily(game: string, results: BestResults): string {
  const { id, tier } = dailyLevel(today());
  const streak = results.streak(game, today());
  const state = formatShortResult(results.get(game, id)) || "not played";
  return `${tier}, ${state}${streak > 0 ? `, streak ${streak}` : ""}`;
}

/** Returns an item for each game with the progress on its ladder, and one for its daily level. */
async function listGameItems(
  games: readonly GameEntry[],
  results: BestResults,
): Promise<MenuItem[]> {
  const names = padColumn(games.map(({ name }) => name));
  const progress: string[] = [];
  for (const { name, load } of games) {
    const { levels } = (await load()).GAME.ladder;
    progress.push(
      `${levels.filter(({ id }) => isPassed(results.get(name, id))).length}/${levels.length}`,
    );
  }
  const counts = padColumn(progress);
  return [
    ...games.map(({ name, description }, i) => ({
      value: String(i + 1),
      alias: name,
      text: names[i] + counts[i] + description,
    })),
    ...games.map(({ name }, i) => ({
      value: String(games.length + i + 1),
      text: `${names[i]}today's level: ${describeDaily(name, results)}`,
    })),
  ];
}

function describeUnfinished({ ladder, save }: OpenedSave): string {
  const otherLevel = save.tier ? "a generated level" : "free play";
  return `Continue ${save.game}, ${formatLevelTitle(ladder, save.levelId) ?? otherLevel}`;
}

class MainMenu {
  #lastGame?: GameEntry;
  /** The autosaves that could not be opened. Each is reported once, and left in place. */
  readonly #unusablePaths = new Set<string>();

  constructor(readonly catalog: Catalog, readonly session: PlaySession) {}

  /** Shows the menu, and plays what is chosen. Returns false if the player ends the program. */
  async chooseAndPlay(): Promise<boolean> {
    const { catalog: { games }, session } = this;
    const unfinished = await this.#openLastUnfinished();
    const items = await listGameItems(games, session.resultsFile.read());
    const lastIndex = this.#lastGame ? games.indexOf(this.#lastGame) : -1;
    if (unfinished) {
      items.unshift({ value: CONTINUE, text: describeUnfinished(unfinished) });
    }
    const choice = await chooseFromMenu(session.io, {
      title: "Games on graphs",
      items: [...items, { value: "quit", text: "Leave graphgames" }],
      footer: ["", 'For the solvers and other tools, see "graphgames --help".'],
      question: "Which game?",
      defaultValue: unfinished && lastIndex < 0 ? CONTINUE : String(Math.max(0, lastIndex) + 1),
    });
    if (choice === undefined || choice === "quit") return false;
    session.io.pages?.clear({ isSecret: false });
    if (choice === CONTINUE) return this.#resume(unfinished!);
    this.#lastGame = games[(Number(choice) - 1) % games.length];
    const { name, load } = this.#lastGame;
    const { ladder } = (await load()).GAME;
    if (Number(choice) > games.length) {
      return session.play(name, ladder, selectDailyLevel(name, ladder, today()));
    }
    return this.#chooseLevelAndPlay(name, ladder);
  }

  async #resume(opened: OpenedSave): Promise<boolean> {
    const resume = (): Promise<boolean> => this.session.resume(opened, { isAutosave: true });
    const wantsMenu = await this.#reportErrors(resume);
    if (wantsMenu === undefined) this.#unusablePaths.add(opened.path);
    return wantsMenu ?? true;
  }

  async #openLastUnfinished(): Promise<OpenedSave | undefined> {
    for (const path of await this.#reportErrors(() => this.session.autosaves.list()) ?? []) {
      if (this.#unusablePaths.has(path)) continue;
      const opened = await this.#reportErrors(() => openSave(path, this.catalog));
      if (opened) return opened;
      this.#unusablePaths.add(path);
    }
  }

  async #reportErrors<T>(action: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.session.io.print(error.message, "error");
    }
  }

  async #chooseLevelAndPlay(name: string, ladder: Ladder): Promise<boolean> {
    const { session } = this;
    const results = session.resultsFile.read();
    const levels = listLevelItems(name, ladder, results, session.io.columns);
    const hasWins = ladder.levels.some(({ id }) => results.get(name, id)?.isWon);
    const choice = await chooseFromMenu(session.io, {
      title: `The levels of ${name}`,
      items: [
        ...levels,
        { value: DAILY, text: `Today's level: ${describeDaily(name, results)}` },
        ...TIERS.map((tier) => ({ value: tier, text: `A new ${tier} level, different each time` })),
        { value: FREE_PLAY, text: `Free play, the same as "graphgames ${name}"` },
        { value: BACK, text: "Choose another game" },
      ],
      footer: hasWins ? [SHORT_RESULT_LEGEND] : [],
      question: "Which level?",
      defaultValue: levels[results.firstUnpassed(name, ladder)]?.value ?? DAILY,
      escapeValue: BACK,
    });
    if (choice === undefined) return false;
    if (choice === BACK) return true;
    session.io.pages?.clear({ isSecret: false });
    if (choice === DAILY) {
      return session.play(name, ladder, selectDailyLevel(name, ladder, today()));
    }
    const tier = TIERS.find((tier) => tier === choice);
    if (tier) return session.play(name, ladder, selectGeneratedLevel(name, ladder, tier));
    const subcommand = await this.catalog.load(name);
    if (!isGameSubcommand(subcommand)) throw new TypeError(`"${name}" does not play a game`);
    const level = choice === FREE_PLAY ? undefined : ladder.levels[Number(choice) - 1];
    return prepareAndPlay(subcommand, session, ladder, level);
  }
}

/** Runs the menu until the player leaves. Its games take none of the command line's flags. */
export async function runMainMenu(
  catalog: Catalog,
  { io, resultsFile, autosaves }: PlaySession,
): Promise<void> {
  const session = new PlaySession(new Arguments([], []), io, resultsFile, autosaves);
  session.isFromMenu = true;
  const menu = new MainMenu(catalog, session);
  while (await menu.chooseAndPlay());
}
