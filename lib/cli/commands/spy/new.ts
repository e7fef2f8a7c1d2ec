import { spyLadder } from "../../../spy/mod.ts";
import type { GameSubcommand } from "../../play/game_setup.ts";
import { createNewSubcommand } from "../levels.ts";
import { EFFORT, optionsFromFlags, PLAY } from "./play.ts";

export const COMMAND: GameSubcommand = createNewSubcommand({
  game: "spy",
  flags: [PLAY, EFFORT],
  generate: (tier, { args }) => spyLadder(optionsFromFlags(args)).generate(tier),
});
