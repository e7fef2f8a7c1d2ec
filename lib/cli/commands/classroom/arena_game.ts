// Parses the game that follows `--` on the arena's command line.
import { formatList, quote } from "../../../base/format.ts";
import type { PlayableGame, SolverResources } from "../../../play/playable.ts";
import { Arguments } from "../../args/arguments.ts";
import { UsageError } from "../../args/flag.ts";
import { HELP, JSON_PLAY, RECORD, SEED } from "../../args/shared_flags.ts";
import { createResources } from "../../args/resources.ts";
import type { Catalog } from "../../catalog.ts";
import { withConsole } from "../../ui/console.ts";
import { isStandardInput } from "../../io/read_file.ts";
import { findChosenLevel } from "../../play/game_subcommand.ts";
import { isGameSubcommand } from "../../play/game_setup.ts";
import type { SelectedGame } from "../../play/selected_game.ts";

export type ArenaGameFactory = (seed: number) => Promise<PlayableGame>;

/**
 * The user's own flags override these. With the effort that a hint gets, the spy game's planner
 * would take seconds for each game and win only slightly more often.
 */
const DEFAULT_FLAGS: Readonly<Record<string, readonly string[]>> = { spy: ["--effort=10000"] };

/** Throws a `UsageError` unless the words name a game that bots can play fairly. */
export async function parseArenaGame(
  catalog: Catalog,
  words: readonly string[],
): Promise<ArenaGameFactory> {
  const name = catalog.findName(words);
  const command = name === undefined ? undefined : await catalog.load(name);
  if (!command || !isGameSubcommand(command)) {
    const games = formatList(catalog.games.map(({ name }) => name), "or");
    const given = words.length > 0 ? `, not ${quote(name ?? words[0])}` : "";
    throw new UsageError(`a game must follow "--": ${games}${given}`);
  }
  const given = words.slice(name!.split(" ").length);
  const implied = [`--${JSON_PLAY.name}`, ...DEFAULT_FLAGS[name!] ?? []];
  const args = new Arguments(command.flags, [...implied, ...given]);
  args.checkValues();
  if (args.has(SEED)) throw new UsageError('--seed belongs to the arena, before "--"');
  if (args.has(RECORD)) throw new UsageError("the arena keeps games with --saves, not --record");
  if (args.has(HELP)) throw new UsageError(`for that help, run "graphgames ${name} --help"`);
  if (args.operands.some(isStandardInput)) {
    throw new UsageError("the arena reads a level again for each game, so it needs a file");
  }
  const level = findChosenLevel(
    command,
    args,
    (await catalog.findGame(command.game)!.load()).GAME.ladder,
  );
  // Whole games already run in parallel, so a solver gets no extra threads.
  const resources: SolverResources = {
    ...createResources(args),
    workerPool: undefined,
    showProgress: () => {},
  };

  // A level that does not depend on the seed is reused, so that its tables are built only once.
  let cachedRound: SelectedGame | undefined;
  return async (seed) => {
    let isSeedUsed = false;
    const getSeed = (): number => {
      isSeedUsed = true;
      return seed;
    };
    const round = cachedRound ?? await withConsole(
      async (io) => await command.prepare({ args, io, seed: getSeed, resources, level }),
      { mode: "pipe" },
    );
    if (!isSeedUsed) cachedRound = round;
    return round!.start(() => seed, resources);
  };
}
