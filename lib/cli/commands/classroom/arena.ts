import { ensureDirSync } from "@std/fs";
import { join } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { splitWords } from "../../../base/escaping.ts";
import { checkLimit } from "../../../base/limits.ts";
import { Random } from "../../../base/random.ts";
import { formatCount, formatList, formatNumber, quote } from "../../../base/format.ts";
import { BUILT_IN_BOTS } from "../../../classroom/arena/referee.ts";
import { Standings } from "../../../classroom/arena/standings.ts";
import {
  type Bot,
  type Fixture,
  fixturesOf,
  lineupsOf,
  playFixture,
} from "../../../classroom/arena/tournament.ts";
import { Match } from "../../../play/match.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integer, repeated, text, toggle, UsageError, withDefault } from "../../args/flag.ts";
import { JOBS, JSON_RESULT, SEED } from "../../args/flags.ts";
import { jobCount } from "../../args/resources.ts";
import type { Catalog, Subcommand } from "../../catalog.ts";
import { startProgram } from "../../io/child.ts";
import { checkSaveTarget, recordFile } from "../../io/save_file.ts";
import { printAll, printJson, showProgress, warn } from "../../io/streams.ts";
import { onFile } from "../../io/system_errors.ts";
import { gameMaker } from "./arena_game.ts";
import { inLanes, timeoutFlag } from "./program_flags.ts";
import { RefereeThread } from "./referee_thread.ts";

const MOST_GAMES = 1_000_000;

const BOT = repeated("bot", "COMMAND", `a bot: a program, ${formatList(BUILT_IN_BOTS, "or")}`);
const GAMES = withDefault(
  integer("games", "N", "seeds that each bot plays", { most: MOST_GAMES }),
  100,
);
const TIMEOUT = timeoutFlag("the time for each move, the first with the bot's start", 5);
const SAVES = text("saves", "DIR", "keep every game in DIR, for replay");
const CSV = toggle("csv", "print the result as a CSV table");
const GAME_JOBS = { ...JOBS, about: "games to play at once (default: one for each core)" };

function wordsOf(command: string): string[] {
  try {
    return splitWords(command);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(`--bot: ${error.reason}`) : error;
  }
}

function botOf(command: string): Bot {
  const words = wordsOf(command);
  if (!words[0]) throw new UsageError("--bot needs a command, as in --bot 'python3 bot.py'");
  const builtIn = BUILT_IN_BOTS.find((name) => name === command.trim());
  if (!builtIn && words[0].startsWith("builtin:")) {
    throw new UsageError(
      `the built-in bots are ${formatList(BUILT_IN_BOTS)}, not ${quote(command)}`,
    );
  }
  return { command, entrant: builtIn ?? "program", start: () => startProgram(words) };
}

function checkSeats(seats: number, bots: readonly Bot[]): void {
  if (seats === 0) throw new UsageError("that game leaves no seat for a bot");
  if (bots.length < seats) {
    throw new UsageError(`that game seats ${seats} bots, so give --bot for each of them`);
  }
}

/** As in `game007-bot1.json`, or `game007-bot2-bot1.json` where bots meet. */
function savePath(folder: string, { number, lineup }: Fixture, games: number): string {
  const game = `game${String(number).padStart(String(games).length, "0")}`;
  return join(folder, `${[game, ...lineup.map((bot) => `bot${bot + 1}`)].join("-")}.json`);
}

function report(args: Arguments, standings: Standings): void {
  if (args.get(JSON_RESULT)) printJson({ games: args.get(GAMES), bots: standings.bots });
  else printAll(args.get(CSV) ? standings.csvLines() : standings.rankingLines());
  standings.forfeitLines().forEach((line) => warn(line));
}

async function run(args: Arguments, catalog: Catalog): Promise<void> {
  args.exclude(JSON_RESULT, CSV);
  const bots = args.get(BOT).map(botOf);
  if (bots.length === 0) throw new UsageError("--bot is needed");
  const [games, folder] = [args.get(GAMES), args.get(SAVES)];
  const seed = args.get(SEED) ?? Random.randomSeed();
  // Setting one game up here shows its faults and warnings once, before any bot starts.
  const makeGame = await gameMaker(catalog, args.operands);
  const seats = new Match(await makeGame(seed)).openSeats.length;
  checkSeats(seats, bots);
  const lineups = lineupsOf(bots.length, seats);
  checkLimit(lineups.length * games, MOST_GAMES, "games in all");
  const fixtures = fixturesOf(lineups, games, seed);
  const paths = folder ? fixtures.map((fixture) => savePath(folder, fixture, games)) : [];
  if (folder) onFile(folder, () => ensureDirSync(folder));
  paths.forEach((path) => checkSaveTarget(path));

  const standings = new Standings(bots.map(({ command }) => command));
  const referees: RefereeThread[] = [];
  const saves: string[] = [];
  let played = 0;
  await inLanes(fixtures, jobCount(args), async (fixture, index, lane) => {
    const referee = referees[lane] ??= new RefereeThread(args.operands);
    const seated = fixture.lineup.map((bot) => bots[bot]);
    const verdict = await playFixture(referee, seated, fixture.seed, args.get(TIMEOUT));
    standings.add(fixture, index, verdict);
    if (folder) saves[index] = verdict.save;
    played++;
    showProgress(() => `${formatNumber(played)} of ${formatCount(fixtures.length, "game")}`);
  });

  report(args, standings);
  // A save holds its seed, so neither is given out while a bot could still use it.
  if (!args.has(SEED)) warn(`Seed: ${seed} (repeat with --seed ${seed})`);
  paths.forEach((path, i) => recordFile(path).write(saves[i]));
}

export const COMMAND: Subcommand = {
  operands: "-- GAME ARGS...",
  about: "rank bots that play the same games",
  flags: [BOT, GAMES, TIMEOUT, SEED, SAVES, GAME_JOBS, JSON_RESULT, CSV],
  examples: [
    "graphgames arena --bot builtin:best --bot builtin:random --games 20 -- spy 1",
    "graphgames arena --bot builtin:best --bot builtin:random --games 5 -- cop path:6 --play both",
  ],
  run,
};
