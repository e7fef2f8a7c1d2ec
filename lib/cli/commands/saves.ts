// The two commands that open a save.
import { decodeFile } from "../../base/decode.ts";
import { InputError, withLocation } from "../../base/errors.ts";
import { quote } from "../../base/format.ts";
import type { GameKind, Starter } from "../../play/playable.ts";
import { replayLines } from "../../play/replay.ts";
import { checkingSave, parseSave, type Save } from "../../play/save.ts";
import { Session } from "../../play/session.ts";
import { JSON_PLAY, MEMORY, RECORD } from "../args/flags.ts";
import { resourcesOf } from "../args/resources.ts";
import type { Catalog, Subcommand } from "../catalog.ts";
import { withConsole } from "../io/console.ts";
import { nameOf, readBytes } from "../io/read_file.ts";
import { storeSave } from "../io/save_file.ts";
import { printAll } from "../io/streams.ts";
import { Sitting } from "../play/sitting.ts";

interface OpenedSave {
  readonly text: string;
  readonly save: Save;
  readonly kind: GameKind;
  /** Sets the save's level up afresh. */
  readonly start: Starter;
  /** Runs a step that uses the save, and names the file in any fault. */
  within<T>(step: () => T): T;
}

async function openSave(path: string, catalog: Catalog): Promise<OpenedSave> {
  const file = nameOf(path);
  const within = <T>(step: () => T): T => withLocation(file, () => undefined, step);
  const text = decodeFile(readBytes(path), file);
  const save = within(() => parseSave(text));
  const game = catalog.game(save.game);
  if (!game) {
    throw new InputError(`this save is damaged: there is no game called ${quote(save.game)}`, file);
  }
  const { GAME: kind } = await game.load();
  const start: Starter = (seed, resources) =>
    within(() => checkingSave(() => kind.restore({ ...save, seed: seed() }, resources)));
  return { text, save, kind, start, within };
}

export const RESUME: Subcommand = {
  operands: "FILE",
  about: "go on with a saved game",
  flags: [MEMORY, JSON_PLAY, RECORD],
  examples: ["graphgames wizard --record game.json", "graphgames resume game.json"],
  async run(args, catalog) {
    const { text, save, kind, start, within } = await openSave(args.operands[0], catalog);
    await withConsole((io) => {
      const sitting = new Sitting(args, io);
      const session = new Session(start(() => save.seed, sitting.resources), io, storeSave);
      within(() => session.load(save));
      const round = { start, levelId: save.levelId };
      return sitting.play(save.game, kind.ladder, round, { session, text });
    }, { json: args.get(JSON_PLAY) });
  },
};

export const REPLAY: Subcommand = {
  operands: "FILE",
  about: "print a saved game from its start",
  flags: [MEMORY],
  examples: ["graphgames spy --name Ann --record hunt.json", "graphgames replay hunt.json"],
  async run(args, catalog) {
    const { save, start, within } = await openSave(args.operands[0], catalog);
    const playable = start(() => save.seed, resourcesOf(args));
    printAll(within(() => [...replayLines(playable, save)]));
  },
};
