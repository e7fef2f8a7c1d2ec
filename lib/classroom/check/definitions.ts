import type { CheckDefinition } from "../exercise.ts";

/** Gives each required check one point, and each optional check none. */
export function defineChecks(
  required: readonly string[],
  optional: readonly string[],
): CheckDefinition[] {
  return [
    ...required.map((name) => ({ name, optional: false, weight: 1 })),
    ...optional.map((name) => ({ name, optional: true, weight: 0 })),
  ];
}
