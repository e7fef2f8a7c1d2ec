// The description of an exercise, from which its handout, its checker and its scores all follow.
import type { CheckResult } from "./check/scorecard.ts";
import type { ProgramRunner } from "./programs.ts";

/** The content of files by their relative paths, which use `/`. */
export type FileTree = ReadonlyMap<string, Uint8Array>;

/** Says why a student's work cannot be checked. It fails only that student. */
export class SubmissionError extends Error {}

/** What one student handed in. */
export interface Submission {
  readonly name: string;
  /** The user id in the name of a Canvas download. */
  readonly canvasId?: string;
  /** The participant number in the name of a Moodle download. */
  readonly moodleId?: string;
  readonly isLate?: boolean;
  /** Returns the files, with any archives unpacked. Throws a `SubmissionError`. */
  readFiles(): FileTree | Promise<FileTree>;
}

/** The files that a checker runs, under the names that they must have. */
export interface Solution {
  readonly files: FileTree;
  /** The path in `files` of the one that is loaded first, if the language has such a file. */
  readonly main?: string;
}

export interface CheckDefinition {
  readonly name: string;
  readonly optional: boolean;
  /** The points for passing, unless the teacher's file of weights gives others. */
  readonly weight: number;
}

/** Commands run in a copy of the solution's files. */
export interface ExerciseEnvironment extends ProgramRunner {
  /** The program `python` or `java`. */
  readonly interpreter: string;
  /** The folder with the exercise's `supportFiles`. Java sources there are already compiled. */
  readonly supportFolder: string;
}

export interface Exercise {
  readonly name: string;
  readonly language: "python" | "java";
  /** In the order of the report. */
  readonly checks: readonly CheckDefinition[];
  /** The checker's own programs, by file name. */
  readonly supportFiles: ReadonlyMap<string, string>;
  /** Returns the task sheet, the starter code and the data files, by relative path. */
  handout(): ReadonlyMap<string, string>;
  /** Throws a `SubmissionError` if there is no solution, or if several files could be it. */
  findSolution(files: FileTree): Solution;
  /** Returns the results in any order. `computeGrade` counts a check without one as skipped. */
  check(solution: Solution, environment: ExerciseEnvironment): Promise<CheckResult[]>;
}
