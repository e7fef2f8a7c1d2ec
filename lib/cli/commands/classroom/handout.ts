import { join, resolve } from "@std/path";
import { decodeFile } from "../../../base/decode.ts";
import { withLocation } from "../../../base/errors.ts";
import { shellQuote } from "../../../base/escaping.ts";
import { formatList } from "../../../base/format.ts";
import type { Exercise } from "../../../classroom/exercise.ts";
import { EXERCISES } from "../../../classroom/exercises.ts";
import { computeGrade } from "../../../classroom/grading/grade.ts";
import { formatWeights } from "../../../classroom/grading/weights.ts";
import { createAutograderZip } from "../../../classroom/handout/autograder.ts";
import { convertCheckJson } from "../../../classroom/handout/gradescope_results.ts";
import type { Arguments } from "../../args/arguments.ts";
import { booleanFlag, invalidChoiceError, stringFlag } from "../../args/flag.ts";
import type { Subcommand } from "../../catalog.ts";
import { readBytes } from "../../io/read_file.ts";
import { print } from "../../io/streams.ts";
import { printWrapped } from "../../io/wrapping.ts";
import { checkOutputPaths, FORCE, writeOutputFiles } from "../output_files.ts";
import { packageProgram } from "./package_program.ts";
import { WEIGHTS } from "./result_files.ts";
import { applyWeights } from "./weights_file.ts";

const OUT = stringFlag("out", "DIR", "the folder to write, or with --gradescope a .zip file");
const GRADESCOPE = booleanFlag("gradescope", "write autograder.zip for Gradescope instead");
const CONVERT = stringFlag("convert", "FILE", "print check's JSON in FILE as Gradescope's results");

/** Returns the exercise that the operand names, with the teacher's weights. */
async function loadExercise(args: Arguments): Promise<Exercise> {
  const [game] = args.operands;
  const games = Object.keys(EXERCISES);
  if (!games.includes(game)) throw invalidChoiceError("GAME must be", games, game);
  const { EXERCISE } = await EXERCISES[game]();
  const file = args.get(WEIGHTS);
  if (file === undefined) return EXERCISE;
  return { ...EXERCISE, checks: applyWeights(EXERCISE.checks, file) };
}

function writeHandout(exercise: Exercise, args: Arguments): void {
  const folder = args.getRequired(OUT);
  const files = new Map(exercise.handout()).set("weights.csv", formatWeights(exercise.checks));
  writeOutputFiles([...files].map(([name, text]) => [join(folder, name), text]), args.get(FORCE));
  printWrapped([
    `Wrote ${formatList([...files.keys()], "and", files.size)} into ${folder}.`,
    `To check it, run: graphgames check ${exercise.name} ${shellQuote(folder, Deno.build.os)}`,
  ]);
}

/** Returns the arguments that write the same autograder from any folder. */
function formatAutograderCommand(game: string, zipPath: string, args: Arguments): string {
  const words = ["handout", game, "--gradescope", "--out", resolve(zipPath)];
  if (args.has(WEIGHTS)) words.push("--weights", resolve(args.getRequired(WEIGHTS)));
  if (args.get(FORCE)) words.push("--force");
  return words.map((word) => shellQuote(word, Deno.build.os)).join(" ");
}

async function writeAutograder(exercise: Exercise, args: Arguments): Promise<void> {
  const out = args.get(OUT) ?? ".";
  const path = /\.zip$/i.test(out) ? out : join(out, "autograder.zip");
  checkOutputPaths([path], args.get(FORCE));
  const program = packageProgram(formatAutograderCommand(exercise.name, path, args));
  writeOutputFiles([[path, await createAutograderZip(exercise, program)]], args.get(FORCE));
  const points = computeGrade(exercise.checks, []).max_score;
  printWrapped([`Wrote ${path}. In Gradescope, set the autograder's points to ${points}.`]);
}

function printResults(exercise: Exercise, file: string): void {
  const text = decodeFile(readBytes(file), file);
  print(withLocation(file, () => undefined, () => convertCheckJson(text, exercise.checks)));
}

async function run(args: Arguments): Promise<void> {
  args.rejectCombination(CONVERT, GRADESCOPE, OUT, FORCE);
  const exercise = await loadExercise(args);
  if (args.has(CONVERT)) printResults(exercise, args.getRequired(CONVERT));
  else if (args.get(GRADESCOPE)) await writeAutograder(exercise, args);
  else writeHandout(exercise, args);
}

export const COMMAND: Subcommand = {
  operands: "GAME",
  description: "write the cop, spy or wizard exercise, or its autograder",
  flags: [OUT, GRADESCOPE, WEIGHTS, FORCE, CONVERT],
  examples: ["graphgames handout spy --out assignment", "graphgames handout cop --gradescope"],
  run,
};
