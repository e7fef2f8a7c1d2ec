import type { Exercise } from "./exercise.ts";

/** Each exercise is loaded only when it is needed. */
export const EXERCISES: Readonly<Record<string, () => Promise<{ EXERCISE: Exercise }>>> = {
  cop: () => import("./check/cop/exercise.ts"),
  spy: () => import("./check/spy/exercise.ts"),
  wizard: () => import("./check/wizard/exercise.ts"),
};
