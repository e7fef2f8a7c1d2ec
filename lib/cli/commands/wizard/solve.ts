import { formatCount, formatList } from "../../../base/format.ts";
import { findStartRoom, reachableRooms } from "../../../wizard/rules/room.ts";
import { type Cave, readCave } from "../../../wizard/format/cave_file.ts";
import { builtInCave } from "../../../wizard/levels.ts";
import { GAME } from "../../../wizard/mod.ts";
import { type CaveSolution, solveCave } from "../../../wizard/solver/solve.ts";
import type { Arguments } from "../../args/arguments.ts";
import { JSON_RESULT } from "../../args/shared_flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { parseFileOrBuiltIn } from "../../io/built_ins.ts";
import { printAll, printJson, warn } from "../../io/streams.ts";
import { findChosenLevel } from "../../play/game_subcommand.ts";
import { COMMAND as PLAY, EFFORT, START } from "./play.ts";

const EFFORT_ADVICE = "try a higher --effort.";

/** Returns a line for each kind of likely mistake that a cave has. */
export function findCaveFlaws({ rooms, monsters, potions }: Cave): string[] {
  const reachable = new Set(reachableRooms(rooms[0]));
  const useful = new Set(rooms.flatMap(({ monster }) => monster?.weaknesses ?? []));
  const unbeatable = monsters.filter(({ weaknesses }) => weaknesses.length === 0);
  const flaws = {
    "Unreachable rooms": rooms.filter((room) => !reachable.has(room)).map(({ name }) => name),
    "Monsters that nothing beats": unbeatable.map(({ name }) => name),
    "Potions that beat nothing": potions.filter((potion) => !useful.has(potion)),
  };
  return Object.entries(flaws).filter(([, names]) => names.length > 0)
    .map(([title, names]) => `${title}: ${formatList(names, "and", 100)}.`);
}

function formatSolution({ solvable, steps, unique }: CaveSolution): string[] {
  if (solvable === null) return [`I do not know whether there is an escape; ${EFFORT_ADVICE}`];
  if (!steps) return ["There is no escape."];
  const uniqueness = unique ? "It is the only escape." : "It is not the only escape.";
  return [
    `The shortest escape takes ${formatCount(steps.length, "command")}:`,
    ...steps.map((step) => `  ${step}`),
    unique === null ? `I do not know whether it is the only one; ${EFFORT_ADVICE}` : uniqueness,
  ];
}

function run(args: Arguments): void {
  const [file] = args.operands;
  const level = findChosenLevel(PLAY, args, GAME.ladder);
  const cave = level || file === undefined
    ? readCave(builtInCave(level?.id).text)
    : parseFileOrBuiltIn(readCave, file);
  const start = findStartRoom(cave.rooms, args.get(START) ?? 0);
  const rooms = [start, ...cave.rooms.filter((room) => room !== start)];
  const solution = solveCave({ ...cave, rooms }, { effort: args.get(EFFORT) });
  const flaws = findCaveFlaws({ ...cave, rooms });
  if (!args.get(JSON_RESULT)) return printAll([...formatSolution(solution), ...flaws]);
  printJson(solution);
  for (const flaw of flaws) warn(flaw);
}

export const COMMAND: Subcommand = {
  operands: "[CAVE]",
  description: "find the shortest escape from a cave or level, and any flaws",
  flags: [START, EFFORT, JSON_RESULT],
  examples: ["graphgames wizard solve 4", "graphgames wizard solve cave2.txt"],
  run,
};
