import { assert, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { execute, PROGRAM } from "./cli.ts";

/** The command line of the program, for a shell. */
export const QUOTED_PROGRAM = PROGRAM.map((word) => `'${word}'`).join(" ");

const POLL_MS = 50;
const MAX_POLLS = 600;

/** Waits until the condition holds, and returns false if it never does. */
async function poll(condition: () => boolean | Promise<boolean>) {
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    if (await condition()) return true;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return false;
}

export async function waitUntil(condition: () => boolean | Promise<boolean>) {
  assert(await poll(condition), `this never became true: ${condition}`);
}

export interface Terminal {
  press(...keys: string[]): Promise<unknown>;
  /** Waits until the screen matches. Rows that the terminal itself wrapped count as one line. */
  waitFor(pattern: RegExp): Promise<string>;
  close(): Promise<unknown>;
}

/** Runs `use` with a shell in a tmux terminal that is `columns` wide. */
export async function inTerminal(
  cwd: string,
  columns: number,
  use: (terminal: Terminal) => Promise<void>,
) {
  const env = { XDG_STATE_HOME: cwd };
  const tmux = (...args: string[]) =>
    execute(["tmux", "-S", join(cwd, "socket"), ...args], { cwd, env });
  const waitFor = async (pattern: RegExp) => {
    let screen = "";
    await poll(async () => {
      screen = (await tmux("capture-pane", "-p", "-J", "-S", "-")).out.trimEnd();
      return pattern.test(screen);
    });
    assertMatch(screen, pattern);
    return screen;
  };
  const close = () => tmux("kill-server");
  await tmux("new-session", "-d", "-x", String(columns), "-y", "24", "PS1='$ ' bash --norc");
  try {
    await use({ press: (...keys) => tmux("send-keys", ...keys), waitFor, close });
  } finally {
    await close();
  }
}
