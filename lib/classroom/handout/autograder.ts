// Builds the zip that a teacher uploads to Gradescope.
// deno-lint-ignore-file no-import-prefix -- Packages are imported by their full names.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from "npm:@zip.js/zip.js@2.25.1/lib/zip-core.js";
import { shellQuote } from "../../base/escaping.ts";
import type { Exercise } from "../exercise.ts";
import { formatWeights } from "../grading/weights.ts";
import { formatFailedRun } from "./gradescope_results.ts";
import RUN_AUTOGRADER from "./run_autograder.sh" with { type: "text" };
import SETUP from "./setup.sh" with { type: "text" };
import START_BUNDLE from "./start_bundle.sh" with { type: "text" };

/** A copy of graphgames that runs on Linux x86-64. */
export interface PackagedProgram {
  /** An executable, or the source as one JavaScript module. */
  readonly bytes: Uint8Array;
  /** The version of Deno that runs the module. It is undefined for an executable. */
  readonly denoVersion?: string;
}

const APT_PACKAGES = { python: "python3", java: "default-jdk-headless" };
const EXECUTABLES = ["setup.sh", "run_autograder", "program/graphgames"];

function programFiles(
  { bytes, denoVersion }: PackagedProgram,
): Record<string, string | Uint8Array> {
  if (denoVersion === undefined) return { "program/graphgames": bytes };
  return { "program/graphgames": START_BUNDLE, "program/graphgames.js": bytes };
}

function formatSettings({ name, language }: Exercise, { denoVersion }: PackagedProgram): string {
  const settings = {
    GAME: name,
    LANGUAGE_PACKAGE: APT_PACKAGES[language],
    DENO_VERSION: denoVersion ?? "",
  };
  return Object.entries(settings).map(([key, value]) => `${key}=${shellQuote(value)}\n`).join("");
}

/** The weights of `exercise.checks` become the autograder's. */
export async function createAutograderZip(
  exercise: Exercise,
  program: PackagedProgram,
): Promise<Uint8Array> {
  const files = {
    "setup.sh": SETUP,
    "run_autograder": RUN_AUTOGRADER,
    "settings.sh": formatSettings(exercise, program),
    "weights.csv": formatWeights(exercise.checks),
    "failure.json": formatFailedRun(exercise.checks),
    ...programFiles(program),
  };
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, content] of Object.entries<string | Uint8Array>(files)) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    await zip.add(name, new Uint8ArrayReader(bytes), { executable: EXECUTABLES.includes(name) });
  }
  return zip.close();
}
