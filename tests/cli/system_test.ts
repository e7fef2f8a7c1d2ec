// Errors from the operating system, and behaviour on a real terminal.
import { assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { existsSync } from "@std/fs";
import { join } from "@std/path";
import { cli, inFolder, installed } from "../support/cli.ts";
import { inTerminal, QUOTED_PROGRAM } from "../support/terminal.ts";

Deno.test("a link loop does not hide a built-in graph, and a bad path gets its cause", () =>
  inFolder({}, async (cwd) => {
    for (const name of ["petersen", "loop"]) Deno.symlinkSync(name, join(cwd, name));
    assertThrows(() => existsSync(join(cwd, "loop")), Error);
    const [family, loop, long] = await Promise.all(
      ["petersen", "loop", "x".repeat(300)].map((name) => cli(`cop solve ${name}`, { cwd })),
    );
    assertStringIncludes(family.out, "Cop number: 3");
    assertEquals([loop.code, loop.err], [1, "loop: its symbolic links form a loop\n"]);
    assertMatch(long.err, /^x+: the name is too long\n$/);
  }));

const WIZARD = `${QUOTED_PROGRAM} wizard --plain`;

function suspendAndResume(command: string, cwd: string) {
  return inTerminal(cwd, 80, async ({ press, waitFor }) => {
    await press(command, "Enter");
    await waitFor(/\n>$/);
    await press("daz", "C-z");
    await waitFor(/Stopped[^]*\n\$$/);
    await press("fg", "Enter");
    await waitFor(/> daz$/);
    await press("zle", "Enter");
    await waitFor(/It works[^]*\n>$/);
  });
}

Deno.test(
  "a command in a message stays on one line",
  { ignore: !installed("tmux") },
  () =>
    inFolder({}, (cwd) =>
      inTerminal(cwd, 50, async ({ press, waitFor }) => {
        await press(`${WIZARD} --random --seed 12345`, "Enter");
        await waitFor(/\n>$/);
        await waitFor(/: graphgames wizard --random .*--seed 12345/);
      })),
);

const LAUNCH_COMMANDS = {
  "from a shell": WIZARD,
  "as a Deno task": `'${Deno.execPath()}' task play`,
};

for (const [how, command] of Object.entries(LAUNCH_COMMANDS)) {
  const files = { "deno.json": JSON.stringify({ tasks: { play: WIZARD } }) };
  Deno.test(
    `a game started ${how} continues after Ctrl-Z and fg`,
    { ignore: !installed("tmux") },
    () => inFolder(files, (cwd) => suspendAndResume(command, cwd)),
  );
}
