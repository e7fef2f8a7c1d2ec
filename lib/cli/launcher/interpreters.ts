// Finds the program that runs every submission, so that a missing one does not fail each student.
import { resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { quote } from "../../base/format.ts";
import { PLACEHOLDER } from "../../classroom/programs.ts";
import { findExecutable, IS_WINDOWS, isPath } from "./locations.ts";
import { type Confinement, probe } from "./workspace.ts";

/** The names under which Python may be installed, in the order in which they are tried. */
export const PYTHON_NAMES = IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"];

/** Throws an `InputError` if a class's command starts with a name that is not on the PATH. */
export function checkIsOnPath(program: string): void {
  if (IS_WINDOWS || isPath(program) || program.includes(PLACEHOLDER)) return;
  if (!findExecutable(program)) throw new InputError(`there is no program ${quote(program)}`);
}

/** Returns the first program that works with the `test` arguments, or throws the first failure. */
export async function findInterpreter(
  names: readonly string[],
  test: readonly string[],
  confinement: Confinement,
  formatError: (failure: string) => string,
): Promise<string> {
  const failures: string[] = [];
  for (const name of names) {
    // A relative path would not work, because each submission runs in its own folder.
    const program = isPath(name) ? resolve(name) : name;
    const error = await probe([program, ...test], confinement, Deno.cwd());
    if (!error) return program;
    failures.push(`${quote(name)} does not work (${error.message})`);
  }
  throw new InputError(formatError(failures[0]));
}
