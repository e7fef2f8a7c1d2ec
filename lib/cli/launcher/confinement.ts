// Decides once how other people's programs are confined, and tells the user.
import { resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { quote } from "../../base/format.ts";
import type { Arguments } from "../args/arguments.ts";
import { booleanFlag, type Flag, repeatedFlag, UsageError } from "../args/flag.ts";
import { isMissing } from "../io/paths.ts";
import { printNotice, warn } from "../io/streams.ts";
import { listCommonSoftware } from "./installations.ts";
import { findExecutable } from "./locations.ts";
import { type Confinement, probe } from "./workspace.ts";

const ENV = repeatedFlag("env", "NAME", "pass one more environment variable to the programs");
const SHARE = repeatedFlag("share", "PATH", "let the programs read one more file or folder");
const NO_SANDBOX = booleanFlag("no-sandbox", "do not confine the programs with bubblewrap");

export const LAUNCHER_FLAGS: readonly Flag[] = [ENV, SHARE, NO_SANDBOX];

const ALLOWED_VARIABLES = [
  ...["PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "NO_COLOR"],
  ...["JAVA_HOME", "VIRTUAL_ENV", "PYENV_VERSION", "DENO_DIR", "XDG_CACHE_HOME"],
  // Programs on Windows need these to start.
  ...["SYSTEMROOT", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA"],
];

function selectVariables(extraNames: readonly string[]): Record<string, string> {
  for (const name of extraNames) {
    if (!/^[^=\0]+$/.test(name)) throw new UsageError(`--env takes a name, not ${quote(name)}`);
    if (!Deno.env.has(name)) throw new UsageError(`--env: the variable ${quote(name)} is not set`);
  }
  const names = [...ALLOWED_VARIABLES, ...extraNames].filter((name) => Deno.env.has(name));
  return Object.fromEntries(names.map((name) => [name, Deno.env.get(name)!]));
}

/** Returns why bubblewrap cannot be used, or undefined. Some systems forbid what it needs. */
async function findSandboxProblem(confinement: Confinement): Promise<string | undefined> {
  if (!confinement.bubblewrap) return "bubblewrap is not installed";
  const error = await probe(["/bin/sh", "-c", ":"], confinement, "/");
  return error && `bubblewrap does not work here: ${error.message}`;
}

/** Returns the strongest confinement that works here, and prints one line that describes it. */
export async function chooseConfinement(args: Arguments): Promise<Confinement> {
  const env = selectVariables(args.get(ENV));
  const missing = args.get(SHARE).find(isMissing);
  if (missing !== undefined) throw new InputError("no such file", missing);
  const bubblewrap = findExecutable("bwrap");
  const shared = args.get(SHARE).map((path) => resolve(path));
  const sandbox = {
    env,
    bubblewrap,
    readable: bubblewrap ? [...listCommonSoftware(), ...shared] : [],
  };
  const problem = args.has(NO_SANDBOX) ? "--no-sandbox" : await findSandboxProblem(sandbox);
  if (problem === undefined) {
    printNotice("Sandbox: bubblewrap. A program has no network, and only a copy of its own files.");
    return sandbox;
  }
  warn(`Sandbox: none (${problem}). A program runs in a copy, but can use your files and network.`);
  return { env, readable: [] };
}
