import type { GameConsole } from "../../play/console.ts";
import type { Arguments } from "../args/arguments.ts";
import { ASCII, JSON_PLAY, PLAIN } from "../args/shared_flags.ts";
import type { Catalog } from "../catalog.ts";
import { type ConsoleOptions, withConsole } from "../ui/console.ts";
import { playInterruptibly } from "./game_thread.ts";
import { PlaySession } from "./play_session.ts";

function chooseConsoleOptions(args: Arguments): ConsoleOptions {
  const isAscii = args.get(ASCII);
  if (args.get(JSON_PLAY)) return { mode: "pipe", isAscii };
  return { mode: args.get(PLAIN) ? "plain" : "screen", isAscii };
}

/** Opens the console and calls `play`. If that returns true, the main menu follows. */
export function runSession(
  args: Arguments,
  catalog: Catalog,
  play: (session: PlaySession) => Promise<boolean>,
): Promise<void> {
  const use = async (io: GameConsole): Promise<void> => {
    const session = new PlaySession(args, io);
    if (!await play(session)) return;
    const { runMainMenu } = await import("./main_menu.ts");
    await runMainMenu(catalog, session);
  };
  return playInterruptibly(args, () => withConsole(use, chooseConsoleOptions(args)));
}
