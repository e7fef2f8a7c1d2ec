import type { GameEntry } from "./lib/cli/catalog.ts";
import {
  COP_COMMANDS,
  createCatalog,
  SPY_COMMANDS,
  WIZARD_COMMANDS,
} from "./lib/cli/commands/tables.ts";
import { runCommandLine } from "./lib/cli/dispatch.ts";
import { isWorker } from "./lib/cli/io/threads.ts";
import { runWorker } from "./lib/cli/worker.ts";

/** The games. The command line, the menu, the saves and the arena all look a game up here. */
export const GAMES: readonly GameEntry[] = [{
  name: "cop",
  description: "play Cop and Robber",
  load: () => import("./lib/cop/mod.ts"),
  commands: COP_COMMANDS,
}, {
  name: "spy",
  description: "hunt a hidden spy across a map of toll roads",
  load: () => import("./lib/spy/mod.ts"),
  commands: SPY_COMMANDS,
}, {
  name: "wizard",
  description: "escape a cave of monsters with one dose of each potion",
  load: () => import("./lib/wizard/mod.ts"),
  commands: WIZARD_COMMANDS,
}];

// Worker threads run this file too, so that the program can be bundled into one module.
if (isWorker()) runWorker(createCatalog(GAMES));
else if (import.meta.main) runCommandLine(createCatalog(GAMES), Deno.args).then(Deno.exit);
