import { assert, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { execute, inFolder, installed, PROGRAM } from "./cli.ts";

/** The command line of the program, for a shell. */
export const QUOTED_PROGRAM = PROGRAM.map((word) => `'${word}'`).join(" ");

export const NEEDS_TMUX = { ignore: !installed("tmux") };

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
  /** Returns the visible rows, with escape codes for their styles. */
  captureStyled(): Promise<string>;
  paste(text: string): Promise<unknown>;
  resize(columns: number, rows: number): Promise<unknown>;
  /** Copies all later output, with its escape codes, to a file in the working folder. */
  copyOutputTo(name: string): Promise<unknown>;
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
    execute(["tmux", "-u", "-S", join(cwd, "socket"), ...args], { cwd, env });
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
    await use({
      press: (...keys) => tmux("send-keys", ...keys),
      waitFor,
      captureStyled: async () => (await tmux("capture-pane", "-p", "-e")).out,
      paste: (text) => tmux("set-buffer", text, ";", "paste-buffer", "-p"),
      resize: (columns, rows) => tmux("resize-window", "-x", String(columns), "-y", String(rows)),
      copyOutputTo: (name) => tmux("pipe-pane", `cat > '${join(cwd, name)}'`),
      close,
    });
  } finally {
    await close();
  }
}

/** Runs the program, and then shows its status and whether it restored the terminal's mode. */
const PLAY_SCRIPT = `trap : INT
before=$(stty -g)
sh -c 'echo $$ > pid; exec "$@"' - ${QUOTED_PROGRAM} "$@"
status=$?
test "$(stty -g)" = "$before" && echo "status $status, restored"
`;

/** Opens an 80x24 terminal in a new folder, where `sh play.sh ARGS` runs the program. */
export function withPlayScript(use: (terminal: Terminal, cwd: string) => Promise<void>) {
  return inFolder(
    { "play.sh": PLAY_SCRIPT },
    (cwd) => inTerminal(cwd, 80, (terminal) => use(terminal, cwd)),
  );
}

export function playInTerminal(
  args: string,
  use: (terminal: Terminal, cwd: string) => Promise<void>,
) {
  return withPlayScript(async (terminal, cwd) => {
    await terminal.press(`sh play.sh ${args}`, "Enter");
    await use(terminal, cwd);
  });
}

/** Returns the process id of the program that `play.sh` started last. */
export function readPid(cwd: string) {
  return Number(Deno.readTextFileSync(join(cwd, "pid")));
}
