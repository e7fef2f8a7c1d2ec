// The `resume` and `replay` subcommands.
import { decodeFile } from "../../base/decode.ts";
import { InputError, withLocation } from "../../base/errors.ts";
import { quote } from "../../base/format.ts";
import { MatchController } from "../../play/controller.ts";
import type { Ladder, PlayableFactory } from "../../play/playable.ts";
import { formatReplay } from "../../play/replay.ts";
import { parseSave, type Save, withSaveErrors } from "../../play/save.ts";
import type { Arguments } from "../args/arguments.ts";
import { JSON_PLAY, MEMORY, RECORD } from "../args/shared_flags.ts";
import { createResources } from "../args/resources.ts";
import type { Catalog, Subcommand } from "../catalog.ts";
import { withConsole } from "../io/console.ts";
import { nameOf, readBytes } from "../io/read_file.ts";
import { writeSave } from "../io/save_file.ts";
import { printAll } from "../io/streams.ts";
import { playInterruptibly } from "../play/game_thread.ts";
import { PlaySession } from "../play/play_session.ts";

interface OpenedSave {
  readonly text: string;
  readonly save: Save;
  readonly ladder: Ladder;
  /** Creates the saved level, before its first move. */
  readonly start: PlayableFactory;
}

/** Runs `action`, and adds the file's name to any `InputError` from it. */
function inFile<T>(path: string, action: () => T): T {
  return withLocation(nameOf(path), () => undefined, action);
}

async function openSave(path: string, catalog: Catalog): Promise<OpenedSave> {
  const text = decodeFile(readBytes(path), nameOf(path));
  const save = inFile(path, () => parseSave(text));
  const game = catalog.findGame(save.game);
  if (!game) {
    const reason = `this save is damaged: there is no game called ${quote(save.game)}`;
    throw new InputError(reason, nameOf(path));
  }
  const { GAME } = await game.load();
  const start: PlayableFactory = (seed, resources) =>
    inFile(path, () => withSaveErrors(() => GAME.restore({ ...save, seed: seed() }, resources)));
  return { text, save, ladder: GAME.ladder, start };
}

async function resume(args: Arguments, catalog: Catalog): Promise<void> {
  const [path] = args.operands;
  const { text, save, ladder, start } = await openSave(path, catalog);
  await withConsole((io) => {
    const session = new PlaySession(args, io);
    const playable = start(() => save.seed, session.resources);
    const controller = new MatchController(playable, io, writeSave);
    inFile(path, () => controller.load(save));
    controller.ownSaves.add(text);
    const selected = { start, levelId: save.levelId };
    return session.play(save.game, ladder, selected, { controller, text });
  }, { json: args.get(JSON_PLAY) });
}

export const RESUME: Subcommand = {
  operands: "FILE",
  description: "continue a saved game",
  flags: [MEMORY, JSON_PLAY, RECORD],
  examples: ["graphgames wizard --record game.json", "graphgames resume game.json"],
  run: (args, catalog) => playInterruptibly(args, () => resume(args, catalog)),
};

export const REPLAY: Subcommand = {
  operands: "FILE",
  description: "print a saved game from its start",
  flags: [MEMORY],
  examples: ["graphgames spy --name Ann --record hunt.json", "graphgames replay hunt.json"],
  async run(args, catalog) {
    const [path] = args.operands;
    const { save, start } = await openSave(path, catalog);
    const playable = start(() => save.seed, createResources(args));
    printAll(inFile(path, () => formatReplay(playable, save)));
  },
};
