// What `check` needs to know, whether it runs an exercise's files or a command.
import type { CheckDefinition } from "../../../classroom/exercise.ts";
import type { Student } from "../../../classroom/grading/grade.ts";
import type { Confinement } from "../../launcher/workspace.ts";
import type { CheckOutcome } from "./checker.ts";

export interface PreparedCheck {
  /** Returns a hash that changes when the solution does. */
  hash(): string;
  run(): Promise<CheckOutcome>;
}

/** Finds the solution of the student with that index. Throws a `SubmissionError`. */
export type PrepareCheck = (index: number) => Promise<PreparedCheck>;

export interface CheckPlan {
  /** The exercise's name, or the command. */
  readonly name: string;
  readonly checks: readonly CheckDefinition[];
  readonly students: readonly Student[];
  /** The names or paths of the programs that may run a solution. */
  readonly programs: readonly string[];
  /** Throws an `InputError` if a program that every solution needs is missing. */
  start(confinement: Confinement): Promise<PrepareCheck>;
}
