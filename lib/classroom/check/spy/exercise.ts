// The spy exercise, in which students write four Java classes.
import type { Exercise, ExerciseEnvironment, FileTree, Solution } from "../../exercise.ts";
import { type CheckResult, excerpt } from "../scorecard.ts";
import { checkSpy } from "./check_spy.ts";
import { defineChecks } from "../definitions.ts";
import { REQUIRED_SPY_CHECKS } from "./games.ts";
import { createHandout, PROVIDED_FILES, STARTER_CLASSES } from "./handout.ts";
import CALLS from "./java/Calls.java" with { type: "text" };
import RUNNER from "./java/Runner.java" with { type: "text" };
import { JavaRunner } from "./java_runner.ts";
import { selectSources } from "./java_sources.ts";
import { METHOD_CHECKS } from "./method_trials.ts";
import { checkMethods } from "./methods.ts";

const COMPILES = "compiles";
const CHECKS = defineChecks([COMPILES, ...METHOD_CHECKS, ...REQUIRED_SPY_CHECKS], [
  "Dijkstra",
  "wording",
]);

function findSolution(files: FileTree): Solution {
  const sources = selectSources(files, Object.keys(STARTER_CLASSES), PROVIDED_FILES);
  const encoder = new TextEncoder();
  return { files: new Map([...sources].map(([name, text]) => [name, encoder.encode(text)])) };
}

async function check(
  { files }: Solution,
  environment: ExerciseEnvironment,
): Promise<CheckResult[]> {
  const runner = new JavaRunner([...files.keys()], environment);
  try {
    const { output, error } = await runner.compile();
    const compiles = { name: COMPILES, passed: !error, optional: false, reached: true };
    if (error) {
      const input = `javac ${[...files.keys()].join(" ")}`;
      return [{
        ...compiles,
        input,
        expected: "no errors",
        actual: excerpt(output || error.message),
      }];
    }
    const methods = await checkMethods(runner);
    const games = await checkSpy([], {
      ...environment,
      run: (paths, input) => runner.run("game", input, paths),
    });
    return [compiles, ...methods, ...games];
  } finally {
    await runner.stop();
  }
}

export const EXERCISE: Exercise = {
  name: "spy",
  language: "java",
  checks: CHECKS,
  supportFiles: new Map([["Runner.java", RUNNER], ["Calls.java", CALLS]]),
  handout: createHandout,
  findSolution,
  check,
};
