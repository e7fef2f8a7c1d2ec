// The sample solutions, and versions of them that differ by a few substitutions.
import { assert } from "@std/assert";
import { join } from "@std/path";
import type { CheckResult } from "../../../lib/classroom/check/scorecard.ts";
import type { GameEnvironment } from "../../../lib/classroom/check/spy/submission.ts";
import { ChildProgram } from "../../../lib/cli/launcher/child.ts";
import { execute, inFolder, installed, projectText } from "../../support/cli.ts";

const interpreter = installed("python3") &&
  (await execute(["python3", "-c", "import sys; print(sys.executable)"])).out.trim();

/** Python starts far sooner without `site`, and without a version manager's wrapper. */
export const PYTHON = [interpreter!, "-S"];
/** Options for tests that need Python. The signal listeners of `child.ts` outlive each test. */
export const WITH_PYTHON = {
  ignore: !interpreter,
  sanitizeOps: false,
  sanitizeResources: false,
};

/** Returns a sample solution with changes. `edits` alternates old texts and their replacements. */
export function variant(sample: "cop" | "spy", ...edits: string[]) {
  let source = projectText(`tests/classroom/check_samples/${sample}_game.py`);
  for (let i = 0; i < edits.length; i += 2) {
    assert(source.includes(edits[i]), edits[i]);
    source = source.replace(edits[i], () => edits[i + 1]);
  }
  return source;
}

/** Writes a solution to a temporary folder, and runs a checker on it. */
export function runChecker(
  source: string | Uint8Array,
  check: (path: string, environment: GameEnvironment) => Promise<CheckResult[]>,
  timeoutMs = 60_000,
) {
  return inFolder({ "game.py": source }, (folder) =>
    check(join(folder, "game.py"), {
      run: (command, input) =>
        ChildProgram.run(
          () => new ChildProgram(command, { env: Deno.env.toObject() }),
          input,
          timeoutMs,
        ),
      writeTempFile(name, text) {
        Deno.writeTextFileSync(join(folder, name), text);
        return join(folder, name);
      },
    }));
}

/** Returns the names of the checks that failed or were skipped. */
export function namesNotPassed(checks: CheckResult[]) {
  return checks.filter(({ passed }) => !passed).map(({ name }) => name);
}
