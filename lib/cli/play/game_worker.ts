// The worker's side of `game_thread.ts`.
import type { Catalog } from "../catalog.ts";
import { runCommandLine } from "../dispatch.ts";
import { runInterruptHandlers } from "../io/signals.ts";
import { postToParent } from "../io/threads.ts";
import type { MessageFromGame, MessageToGame } from "./game_thread.ts";

/** Handles `start` and `stop`. `RemoteEditor` has its own listener for the other messages. */
export async function serveGame({ kind }: MessageToGame, catalog: Catalog): Promise<void> {
  if (kind === "start") {
    const status = await runCommandLine(catalog, Deno.args);
    postToParent<MessageFromGame>({ kind: "finished", status });
  } else if (kind === "stop") {
    await runInterruptHandlers();
    postToParent<MessageFromGame>({ kind: "stopped" });
    self.close();
  }
}
