import { ensureDirSync } from "@std/fs";
import { join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { splitWords } from "../../../base/escaping.ts";
import { formatList, quote } from "../../../base/format.ts";
import { checkLimit } from "../../../base/limits.ts";
import { Random } from "../../../base/random.ts";
import { BUILT_IN_BOTS } from "../../../classroom/arena/referee.ts";
import { Standings } from "../../../classroom/arena/standings.ts";
import { listLineups, playArenaGame, scheduleGames } from "../../../classroom/arena/tournament.ts";
import type { Program } from "../../../classroom/programs.ts";
import { Match } from "../../../play/match.ts";
import type { Arguments } from "../../args/arguments.ts";
import {
  booleanFlag,
  integerFlag,
  repeatedFlag,
  stringFlag,
  UsageError,
  withDefault,
} from "../../args/flag.ts";
import { JSON_RESULT, SEED } from "../../args/shared_flags.ts";
import { startWorker } from "../../args/resources.ts";
import type { Catalog, Subcommand } from "../../catalog.ts";
import { tryStat } from "../../io/paths.ts";
import { checkSaveTarget, createRecordFile } from "../../io/save_file.ts";
import { printAll, printJson, printNotice, warn } from "../../io/streams.ts";
import { withFileErrors } from "../../io/system_errors.ts";
import { chooseConfinement, LAUNCHER_FLAGS } from "../../launcher/confinement.ts";
import { findCommandFiles, separate } from "../../launcher/own_files.ts";
import { type Confinement, Workspace } from "../../launcher/workspace.ts";
import { type Bot, loadClassBots } from "./arena_class.ts";
import { parseArenaGame } from "./arena_game.ts";
import { jobsFlag, runBatch, timeoutFlag } from "./batch.ts";
import { createRemoteReferee } from "./referee_thread.ts";

const MAX_GAMES = 1_000_000;

const BOT = repeatedFlag("bot", "COMMAND", `a bot: a program, ${formatList(BUILT_IN_BOTS, "or")}`);
const EACH = stringFlag("each", "CLASS", "enter each student's bot, from a zip or a folder");
const GAMES = withDefault(integerFlag("games", "N", "seeds to play", { max: MAX_GAMES }), 100);
const TIMEOUT = timeoutFlag("the time limit for a move; the first includes start-up");
const SAVES = stringFlag("saves", "DIR", "save every game in DIR, for replay");
const CSV = booleanFlag("csv", "print the result as a CSV table");
const JOBS = jobsFlag("games to play");

function parseBot(command: string): Bot {
  let words: string[];
  try {
    words = splitWords(command, Deno.build.os);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(`--bot: ${error.reason}`) : error;
  }
  if (!words[0]) throw new UsageError("--bot needs a command, as in --bot 'python3 bot.py'");
  if (!words[0].startsWith("builtin:")) return { kind: "program", name: command, words };
  const kind = BUILT_IN_BOTS.find((name) => name === command.trim());
  if (kind) return { kind, name: command, words };
  throw new UsageError(`the built-in bots are ${formatList(BUILT_IN_BOTS)}, not ${quote(command)}`);
}

/** With `--each`, a `--bot` that is a program is the template for every student's command. */
async function addStudents(
  given: Bot[],
  classPath: string,
  confinement: Confinement,
): Promise<Bot[]> {
  const templates = given.filter(({ kind }) => kind === "program");
  if (templates.length > 1) {
    throw new UsageError(
      "with --each, only one --bot may be a command; it starts every student's bot",
    );
  }
  const students = await loadClassBots(classPath, templates[0]?.words, confinement);
  return [...students, ...given.filter((bot) => !templates.includes(bot))];
}

/** Returns every way to fill the seats with usable bots, as indexes into `bots`. */
function listUsableLineups(bots: readonly Bot[], seats: number): number[][] {
  const usable = [...bots.keys()].filter((index) => bots[index].problem === undefined);
  return listLineups(usable.length, seats).map((lineup) => lineup.map((bot) => usable[bot]));
}

/** Returns a name such as `game007-bot1.json`, or `game007-bot2-bot1.json` for two bots. */
function saveFileName(round: number, roundCount: number, lineup: readonly number[]): string {
  const number = String(round).padStart(String(roundCount).length, "0");
  return `game${number}-${lineup.map((bot) => `bot${bot + 1}`).join("-")}.json`;
}

/** Creates the folder for `--saves`, and checks that each of the saves can be written. */
function prepareSaves(folder: string, paths: readonly string[]): void {
  if (tryStat(folder)?.isDirectory === false) {
    throw new InputError("this is a file, and --saves needs a folder", folder);
  }
  withFileErrors(folder, () => ensureDirSync(folder));
  if (paths.length > 0) checkSaveTarget(paths[0]);
  for (const path of paths.filter(tryStat)) checkSaveTarget(path);
}

/** Returns a workspace for each bot that is a program. No bot sees the saves or another bot. */
function createWorkspaces(
  args: Arguments,
  bots: Bot[],
  confinement: Confinement,
): Map<Bot, Workspace> {
  const programs = bots.filter(({ kind, problem }) => kind === "program" && problem === undefined);
  const hidden = [args.get(SAVES), args.get(EACH)].flatMap((path) => path ? resolve(path) : []);
  const files = separate(programs.map((bot) => bot.files ?? findCommandFiles(bot.words)), hidden);
  return new Map(programs.map((bot, i) => [bot, new Workspace(confinement, files[i])]));
}

async function run(args: Arguments, catalog: Catalog): Promise<void> {
  args.rejectCombination(JSON_RESULT, CSV);
  const given = args.get(BOT).map(parseBot);
  if (given.length === 0 && !args.has(EACH)) throw new UsageError("--bot or --each is needed");
  const rounds = args.get(GAMES);
  const seed = args.get(SEED) ?? Random.randomSeed();
  // Setting up one game here reports its errors and warnings once, before any bot starts.
  const createGame = await parseArenaGame(catalog, args.operands);
  const seats = new Match(await createGame(seed)).playerSeats.length;
  if (seats === 0) throw new UsageError("that game leaves no seat for a bot");
  const each = args.get(EACH);
  const hasPrograms = each !== undefined || given.some(({ kind }) => kind === "program");
  const confinement = hasPrograms ? await chooseConfinement(args) : undefined;
  const bots = each === undefined ? given : await addStudents(given, each, confinement!);
  if (bots.length < seats) throw new UsageError(`that game needs ${seats} bots, each with a --bot`);
  const lineups = listUsableLineups(bots, seats);
  checkLimit(lineups.length * rounds, MAX_GAMES, "games in all");
  const games = scheduleGames(lineups, rounds, seed);

  const folder = args.get(SAVES);
  const savePaths = folder
    ? games.map(({ round, lineup }) => join(folder, saveFileName(round, rounds, lineup)))
    : [];
  if (folder) prepareSaves(folder, savePaths);

  const keepsSave = savePaths.length > 0;
  const workspaces = confinement && createWorkspaces(args, bots, confinement);
  const names = bots.map(({ name }) => name);
  const problems = args.has(EACH) ? bots.map(({ problem }) => problem) : undefined;
  const standings = new Standings(names, problems);
  const workers: Worker[] = [];
  const saves = new Map<string, string>();
  await runBatch(args, {
    tasks: games,
    taskNoun: "game",
    async runTask(game, index, slot) {
      const players = game.lineup.map((bot) => bots[bot]);
      const options = { bots: players.map(({ kind }) => kind), seed: game.seed, keepsSave };
      workers[slot] ??= startWorker("referee");
      const referee = createRemoteReferee(workers[slot], args.operands, options);
      const startProgram = (player: number): Program =>
        workspaces!.get(players[player])!.start(players[player].words);
      const result = await playArenaGame(referee, startProgram, args.get(TIMEOUT));
      standings.add(game, index, result);
      if (result.save) saves.set(savePaths[index], result.save);
    },
    // The seed, and the saves that contain it, are written only when no bot can use them any more.
    report(status) {
      try {
        if (args.get(JSON_RESULT)) printJson({ ...status, games: rounds, bots: standings.bots });
        else printAll(args.get(CSV) ? standings.formatCsv() : standings.formatTable());
        for (const line of standings.formatFirstForfeits()) warn(line);
        if (!args.has(SEED)) printNotice(`Seed: ${seed} (repeat with --seed ${seed})`);
      } finally {
        // Printing fails if the terminal was closed.
        for (const [path, save] of saves) createRecordFile(path).write(save);
      }
    },
  });
}

export const COMMAND: Subcommand = {
  operands: "-- GAME ARGS...",
  description: "rank bots that play the same games",
  flags: [BOT, EACH, GAMES, TIMEOUT, SEED, SAVES, JOBS, ...LAUNCHER_FLAGS, JSON_RESULT, CSV],
  examples: [
    "graphgames arena --bot builtin:best --bot builtin:random --games 20 -- spy 1",
    "graphgames arena --bot builtin:best --bot builtin:random --games 5 -- cop path:6 --play both",
  ],
  run,
};
