// The flags that several subcommands share.
import { DIFFICULTIES } from "../../play/playable.ts";
import { TIERS } from "../../play/puzzles.ts";
import {
  booleanFlag,
  choiceFlag,
  type Flag,
  integerFlag,
  sizeFlag,
  stringFlag,
  withDefault,
} from "./flag.ts";

const MAX_JOBS = 1024;

export const HELP = booleanFlag("help", "show this help");
export const JSON_RESULT = booleanFlag("json", "print the result as JSON");
export const JSON_PLAY = booleanFlag(
  "json",
  "let a program play: one line of JSON for each command",
);
export const RECORD = stringFlag("record", "FILE", "save the game to FILE after every move");
export const PLAIN = booleanFlag("plain", "print scrolling lines instead of the full screen");
export const ASCII = booleanFlag("ascii", "draw with ASCII characters only");
/** The flags of every command that plays a game. */
export const PLAY_FLAGS: readonly Flag[] = [PLAIN, ASCII, JSON_PLAY, RECORD];

export const SEED = integerFlag("seed", "N", "repeat the same random choices", {
  min: Number.MIN_SAFE_INTEGER,
});
export const MEMORY = withDefault(sizeFlag("memory", "memory limit for solver tables"), "4GiB");
export const JOBS = integerFlag("jobs", "N", "threads to use (default: one for each core)", {
  max: MAX_JOBS,
});
export const DIFFICULTY = withDefault(
  choiceFlag("difficulty", DIFFICULTIES, "how hard the level is"),
  "normal",
);
export const TIER = choiceFlag("difficulty", TIERS, "how hard the level is");

export function effortFlag(defaultNodes: number): Flag<number> {
  return withDefault(
    integerFlag("effort", "N", "maximum search nodes for one answer"),
    defaultNodes,
  );
}
