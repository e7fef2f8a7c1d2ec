// Every subcommand, by name. The parser, the help and the shell completions all use these tables.
import { Catalog, type GameEntry, type SubcommandTable } from "../catalog.ts";

export const COP_COMMANDS: SubcommandTable = {
  "cop": () => import("./cop/play.ts"),
  "cop new": () => import("./cop/new.ts"),
  "cop puzzle": () => import("./cop/puzzle.ts"),
  "cop solve": () => import("./cop/solve.ts"),
  "cop verify": () => import("./cop/verify.ts"),
  "cop census": () => import("./cop/census.ts"),
};

export const SPY_COMMANDS: SubcommandTable = {
  "spy": () => import("./spy/play.ts"),
  "spy new": () => import("./spy/new.ts"),
  "spy solve": () => import("./spy/solve.ts"),
  "spy simulate": () => import("./spy/simulate.ts"),
  "spy generate": () => import("./spy/generate.ts"),
  "spy path": () => import("./spy/path.ts"),
  "spy worksheet": () => import("./spy/worksheet.ts"),
};

export const WIZARD_COMMANDS: SubcommandTable = {
  "wizard": () => import("./wizard/play.ts"),
  "wizard solve": () => import("./wizard/solve.ts"),
  "wizard generate": () => import("./wizard/generate.ts"),
};

const TOOLS: SubcommandTable = {
  "resume": async () => ({ COMMAND: (await import("./saves.ts")).RESUME }),
  "replay": async () => ({ COMMAND: (await import("./saves.ts")).REPLAY }),
  "arena": () => import("./classroom/arena.ts"),
  "handout": () => import("./classroom/handout.ts"),
  "check cop": async () => ({ COMMAND: (await import("./classroom/check.ts")).CHECK_COP }),
  "check spy": async () => ({ COMMAND: (await import("./classroom/check.ts")).CHECK_SPY }),
  "check wizard": async () => ({ COMMAND: (await import("./classroom/check.ts")).CHECK_WIZARD }),
  "convert": () => import("./convert.ts"),
  "list": () => import("./list.ts"),
  "completions": () => import("./completions.ts"),
};

/** Returns a game's subcommands. Its own table may replace the default one that plays it. */
function gameSubcommands(game: GameEntry): SubcommandTable {
  return {
    [game.name]: async () => {
      const { defaultGameSubcommand } = await import("../play/game_subcommand.ts");
      return { COMMAND: defaultGameSubcommand(game) };
    },
    async [`${game.name} new`]() {
      const { createNewSubcommand } = await import("./levels.ts");
      const { ladder } = (await game.load()).GAME;
      return { COMMAND: createNewSubcommand({ game: game.name, generate: ladder.generate }) };
    },
    async [`${game.name} daily`]() {
      const { createDailySubcommand } = await import("./levels.ts");
      return { COMMAND: createDailySubcommand(game.name, (await game.load()).GAME.ladder) };
    },
    ...game.commands,
  };
}

export function createCatalog(games: readonly GameEntry[]): Catalog {
  return new Catalog(games, Object.assign({}, ...games.map(gameSubcommands), TOOLS));
}
