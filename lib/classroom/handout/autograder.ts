// Builds the zip that a teacher uploads to Gradescope.
// deno-lint-ignore no-import-prefix -- Packages are imported by their full names.
import { type Zippable, type ZippableFile, zipSync } from "npm:fflate@0.8.4";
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
/** A zip entry stores a Unix mode in the upper 16 bits of its attributes. */
const MODE_SHIFT = 16;
const UNIX = 3;
const EXECUTABLE = 0o100755;
const READABLE = 0o100644;

function zipEntry(content: string | Uint8Array, mode: number): ZippableFile {
  // Git on Windows may have given the scripts CRLF line endings, which Bash does not accept.
  const bytes = typeof content === "string"
    ? new TextEncoder().encode(content.replaceAll("\r\n", "\n"))
    : content;
  return [bytes, { os: UNIX, attrs: mode << MODE_SHIFT }];
}

function programEntries({ bytes, denoVersion }: PackagedProgram): Zippable {
  if (denoVersion === undefined) return { "program/graphgames": zipEntry(bytes, EXECUTABLE) };
  return {
    "program/graphgames": zipEntry(START_BUNDLE, EXECUTABLE),
    "program/graphgames.js": zipEntry(bytes, READABLE),
  };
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
export function createAutograderZip(exercise: Exercise, program: PackagedProgram): Uint8Array {
  return zipSync({
    "setup.sh": zipEntry(SETUP, EXECUTABLE),
    "run_autograder": zipEntry(RUN_AUTOGRADER, EXECUTABLE),
    "settings.sh": zipEntry(formatSettings(exercise, program), READABLE),
    "weights.csv": zipEntry(formatWeights(exercise.checks), READABLE),
    "failure.json": zipEntry(formatFailedRun(exercise.checks), READABLE),
    ...programEntries(program),
  });
}
