// The entry point of a worker thread. The name given to `startWorker` selects its message handler.
import type { Catalog } from "./catalog.ts";

/** Handles one message from the main thread, and posts the answer if there is one. */
type MessageHandler = (message: never, catalog: Catalog) => void | Promise<void>;

const HANDLER_LOADERS: Readonly<Record<string, () => Promise<MessageHandler>>> = {
  async table() {
    const { Kernel } = await import("../cop/solver/table/kernel.ts");
    return Kernel.runAsWorker.bind(Kernel);
  },
  census: async () => (await import("./commands/cop/census_pool.ts")).serveCensus,
  spy: async () => (await import("./commands/spy/solve_worker.ts")).serveSolve,
  game: async () => (await import("./play/game_worker.ts")).serveGame,
  referee: async () => (await import("./commands/classroom/referee_thread.ts")).serveReferee,
};

export function runWorker(catalog: Catalog): void {
  // The listener is added before the handler has loaded, so that no message is missed.
  const loading = HANDLER_LOADERS[self.name]();
  addEventListener("message", async (event) => {
    const handle = await loading;
    await handle((event as MessageEvent<never>).data, catalog);
  });
}
