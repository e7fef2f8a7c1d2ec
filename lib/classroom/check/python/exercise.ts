// Builds an exercise in which students write one Python class.
import type { Exercise } from "../../exercise.ts";
import { defineChecks } from "../definitions.ts";
import DRIVER from "./driver.py" with { type: "text" };
import { findSolution } from "./find_solution.ts";
import { checkPythonClass, type ClassSpecification, DRIVER_NAME } from "./run_trials.ts";

interface PythonExercise<Check extends string> extends ClassSpecification<Check> {
  readonly name: string;
  readonly handout: Readonly<Record<string, string>>;
  /** The modules that trials and solutions can import, by file name. */
  readonly modules?: Readonly<Record<string, string>>;
}

export function createPythonExercise<Check extends string>(
  description: PythonExercise<Check>,
): Exercise {
  const handout = new Map(Object.entries(description.handout));
  return {
    name: description.name,
    language: "python",
    checks: defineChecks(description.required, description.optional),
    supportFiles: new Map(Object.entries({ ...description.modules, [DRIVER_NAME]: DRIVER })),
    handout: () => handout,
    findSolution: (files) => findSolution(files, description, handout),
    check: (solution, environment) => checkPythonClass(description, solution, environment),
  };
}
