// The time from a key press to the end of the redraw, in an 80x24 pseudo-terminal made by `script`.
import type { Ladder } from "../../lib/play/playable.ts";
import { inFolder, installed } from "../support/cli.ts";
import { GAME_DEFINITIONS, RESOURCES } from "../support/games.ts";
import { QUOTED_PROGRAM } from "../support/terminal.ts";
import { row } from "./measure.ts";

const ROUNDS = 15;
const TARGET_MS = 50;
/** Each frame ends by showing the cursor. */
const FRAME_END = "\x1b[?25h";
/** A redraw is finished if no frame follows it within this time. */
const QUIET_MS = 250;
const START_QUIET_MS = 3000;
const KEYS = {
  letter: "x",
  backspace: "\x7f",
  arrows: ["\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C"],
  enter: "\r",
  undo: "\x1bOR",
  leave: "\x04",
};

/** Returns the number of the level whose saved form is the longest. */
function findLargestLevel({ levels }: Ladder) {
  const sizes = levels.map(({ start }) =>
    JSON.stringify(start(() => 1, RESOURCES).setup().level).length
  );
  return sizes.indexOf(Math.max(...sizes)) + 1;
}

function startGame(args: string, stateFolder: string) {
  const command = `stty cols 80 rows 24; env -u NO_COLOR ${QUOTED_PROGRAM} ${args}`;
  const child = new Deno.Command("script", {
    args: ["-qfec", command, "/dev/null"],
    env: { XDG_STATE_HOME: stateFolder, TERM: "xterm" },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const writer = child.stdin.getWriter();
  const write = (key: string) => writer.write(new TextEncoder().encode(key));
  let lastFrameAt = 0;
  let output = "";
  const reading = (async () => {
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      if (text.includes(FRAME_END)) lastFrameAt = performance.now();
      output += text;
    }
  })();
  /** Presses a key, and returns the milliseconds until the last frame that follows it. */
  async function press(key: string, quietMs = QUIET_MS) {
    output = "";
    const start = performance.now();
    await write(key);
    while (lastFrameAt < start || performance.now() - lastFrameAt < quietMs) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      if (performance.now() - start > 60_000) throw new Error(`no redraw in: ${args}`);
    }
    return lastFrameAt - start;
  }
  async function leave() {
    await write(KEYS.leave);
    await Promise.all([reading, child.status, writer.close()]);
  }
  return { press, leave, output: () => output };
}

/** Each round types and deletes a letter, picks a move with the arrows, plays it and undoes it. */
async function measureKeys(args: string, stateFolder: string) {
  const { press, leave, output } = startGame(args, stateFolder);
  const times: Record<string, number[]> = { typing: [], arrow: [], move: [], undo: [] };
  await press("", START_QUIET_MS);
  for (let round = 0; round < ROUNDS; round++) {
    times.typing.push(await press(KEYS.letter), await press(KEYS.backspace));
    for (const arrow of KEYS.arrows) times.arrow.push(await press(arrow));
    times.move.push(await press(KEYS.enter));
    times.undo.push(await press(KEYS.undo));
    if (!output().includes("Undone")) throw new Error(`no move was undone in: ${args}`);
  }
  await leave();
  return times;
}

export async function screen() {
  if (!installed("script")) return console.log("This group needs util-linux's script.");
  console.log(`The target is ${TARGET_MS} ms. A move includes the computer's reply and the save.`);
  for (const [game, { ladder }] of Object.entries(GAME_DEFINITIONS)) {
    const args = `${game} ${findLargestLevel(ladder)} --seed 1`;
    const times = await inFolder({}, (folder) => measureKeys(args, folder));
    for (const [kind, list] of Object.entries(times)) {
      list.sort((a, b) => a - b);
      const [median, max] = [list[list.length >> 1], list.at(-1)!].map((ms) => ms.toFixed(1));
      row(`${args}: ${kind}`, `median ${median} ms`, `max ${max} ms`);
    }
  }
}
