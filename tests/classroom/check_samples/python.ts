// Runs a Python exercise's checks on files that a test gives.
import { assert } from "@std/assert";
import type { Exercise, FileTree } from "../../../lib/classroom/exercise.ts";
import { ChildProgram } from "../../../lib/cli/launcher/child.ts";
import { inFolder } from "../../support/cli.ts";
import { PYTHON } from "./variants.ts";

export type Files = Record<string, string | Uint8Array>;

export function toFileTree(files: Files): FileTree {
  const encode = (content: string | Uint8Array) =>
    typeof content === "string" ? new TextEncoder().encode(content) : content;
  return new Map(Object.entries(files).map(([path, content]) => [path, encode(content)]));
}

/** `edits` alternates old texts and their replacements. */
export function applyEdits(source: string, edits: readonly string[]) {
  for (let i = 0; i < edits.length; i += 2) {
    assert(source.includes(edits[i]), edits[i]);
    source = source.replace(edits[i], () => edits[i + 1]);
  }
  return source;
}

export function checkFiles(exercise: Exercise, files: Files, timeoutMs = 60_000) {
  const solution = exercise.findSolution(toFileTree(files));
  return inFolder(
    Object.fromEntries(exercise.supportFiles),
    (supportFolder) =>
      inFolder(Object.fromEntries(solution.files), (cwd) =>
        exercise.check(
          solution,
          {
            interpreter: PYTHON[0],
            supportFolder,
            run(command, input) {
              const start = () => new ChildProgram(command, { cwd, env: Deno.env.toObject() });
              return ChildProgram.run(start, input, timeoutMs);
            },
          } as Parameters<Exercise["check"]>[1],
        )),
  );
}
