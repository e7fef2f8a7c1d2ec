import { MatchController, RETRY } from "../play/controller.ts";
import { InteractiveLoop } from "../play/interactive_loop.ts";
import { playOnPipe } from "../play/pipe_loop.ts";
import type { Room } from "../wizard/rules/room.ts";
import { create_world } from "../wizard/course/world.ts";
import type { World } from "../wizard/format/cave_file.ts";
import { createGameInWorld } from "../wizard/mod.ts";
import { withConsole } from "./ui/console.ts";
import { writeSave } from "./io/save_file.ts";

/**
 * Plays a world, or the default cave, on standard input and output, until the wizard escapes, the
 * player types `quit` or `exit`, or the input ends. The wizard starts in the first room, or in
 * `start`, which is a room or the name or index of one.
 *
 * ```ts
 * import { create_world, run } from "../mod.ts";
 * const world = create_world();
 * await run(world, world.rooms[5]);
 * ```
 */
export async function run(
  world: World = create_world(),
  start?: Room | string | number,
): Promise<void> {
  const playable = createGameInWorld(world, start);
  await withConsole(async (io) => {
    const start = (): MatchController => new MatchController(playable, io, writeSave);
    if (!io.isTerminal) return playOnPipe(start(), io);
    while (await new InteractiveLoop(start(), io, { choices: [RETRY] }).play()) io.print("");
  }, { mode: "plain" });
}
