// The flags that several subcommands share.
import { DIFFICULTIES } from "../../play/playable.ts";
import { type Flag, integer, oneOf, sizeFlag, text, toggle, withDefault } from "./flag.ts";

const MAX_JOBS = 1024;

export const HELP = toggle("help", "show this help");
export const JSON_RESULT = toggle("json", "print the result as JSON");
export const JSON_PLAY = toggle("json", "let a program play: one line of JSON for each command");
export const RECORD = text("record", "FILE", "save the game to FILE after every move");

export const SEED = integer("seed", "N", "repeat the same random choices", {
  least: Number.MIN_SAFE_INTEGER,
});
export const MEMORY = withDefault(sizeFlag("memory", "memory limit for solver tables"), "4GiB");
export const JOBS = integer("jobs", "N", "threads to use (default: one for each core)", {
  most: MAX_JOBS,
});
export const DIFFICULTY = withDefault(
  oneOf("difficulty", DIFFICULTIES, "how hard the level is"),
  "normal",
);

export function effort(defaultNodes: number): Flag<number> {
  return withDefault(integer("effort", "N", "maximum search nodes for one answer"), defaultNodes);
}
