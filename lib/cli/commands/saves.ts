// The `resume` and `replay` subcommands.
import { InputError } from "../../base/errors.ts";
import { formatReplay } from "../../play/replay.ts";
import { createResources } from "../args/resources.ts";
import { MEMORY, PLAY_FLAGS } from "../args/shared_flags.ts";
import type { Subcommand } from "../catalog.ts";
import { printAll } from "../io/streams.ts";
import { runSession } from "../play/run_session.ts";
import { inFile, openSave } from "../play/open_save.ts";

export const RESUME: Subcommand = {
  operands: "[FILE]",
  description: "continue a saved game, or the last unfinished one",
  flags: [MEMORY, ...PLAY_FLAGS],
  examples: ["graphgames wizard --record game.json", "graphgames resume game.json"],
  run: (args, catalog) =>
    runSession(args, catalog, async (session) => {
      const path = args.operands.at(0) ?? session.autosaves.list().at(0);
      if (!path) throw new InputError('there is no unfinished game; "resume FILE" opens a save');
      return session.resume(await openSave(path, catalog), { isAutosave: !args.operands[0] });
    }),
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
