// Lists the installed software that a confined program may read: the system's, and its interpreter.
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { decode } from "../../base/decode.ts";
import { tryStat } from "../io/paths.ts";
import {
  findExecutable,
  homeFolder,
  isPath,
  isWithin,
  linksLeadingTo,
  listPaths,
  tryRealPath,
} from "./locations.ts";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** The rest of /etc can hold passwords and keys. */
const SYSTEM_SETTINGS = /^\/etc\/(alternatives|group|passwd|localtime|ld\.so.*|java.*|python.*)$/;
/** A script may start these by name. */
const COMMON_INTERPRETERS = ["python3", "python", "java", "node", "deno"];
/** What an interpreter needs beside its `bin` folder. Other entries there can hold tokens. */
const INSTALLATION_PARTS = ["lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
const SOURCE_PARTS = ["main.ts", "deno.json", "lib", "data", ".ci"];
/** The `shims` folder belongs to a version manager such as pyenv, and `Scripts` is for Windows. */
const PROGRAM_FOLDERS = ["bin", "shims", "Scripts"];
const MAX_SHEBANG_BYTES = 256;

export function isSystemPath(path: string): boolean {
  return [...SYSTEM_FOLDERS, "/etc", "/dev", "/proc"].some((folder) => isWithin(path, folder));
}

/** Returns whether the first word of a command is installed software, and not the user's file. */
export function isInstalledProgram(program: string): boolean {
  return !isPath(program) || PROGRAM_FOLDERS.includes(basename(dirname(program)));
}

export function isVirtualEnvironment(folder: string): boolean {
  return tryStat(join(folder, "pyvenv.cfg"))?.isFile ?? false;
}

/** Returns the parts of the installation whose programs are in `programFolder`. */
function listInstallationParts(programFolder: string): string[] {
  const root = tryRealPath(dirname(programFolder));
  if (!root || isWithin(homeFolder(), root) || isSystemPath(root)) return [];
  if (basename(programFolder) === "shims") return [root];
  if (basename(programFolder) !== "bin") return [];
  return INSTALLATION_PARTS.map((name) => join(root, name))
    .filter((part) => isWithin(tryRealPath(part) ?? "", root));
}

/** Returns the `bin` folder of the Python that a virtual environment was made from. */
function findBasePython(environment: string): string[] {
  if (!isVirtualEnvironment(environment)) return [];
  const settings = Deno.readTextFileSync(join(environment, "pyvenv.cfg"));
  const folder = /^home *= *(.*)$/m.exec(settings)?.[1];
  return folder && tryStat(join(folder, "python3")) ? [folder] : [];
}

/** Returns an executable, and the parts of every installation that its links pass through. */
function listInstallation(executable: string): string[] {
  const stages = [executable, ...linksLeadingTo(executable), Deno.realPathSync(executable)];
  const folders = stages.map((path) => dirname(path));
  const bases = folders.flatMap((folder) => findBasePython(dirname(folder)));
  return [executable, ...[...folders, ...bases].flatMap(listInstallationParts)];
}

/** Returns the interpreter in a script's `#!` line, if it is installed software. */
function findScriptInterpreter(script: string): string | undefined {
  const start = new Uint8Array(MAX_SHEBANG_BYTES);
  try {
    const file = Deno.openSync(script);
    file.readSync(start);
    file.close();
  } catch {
    return undefined;
  }
  const match = /^#! *(?:\/usr\/bin\/env +(?:-S +)?)?([^\s\0]+)/.exec(decode(start));
  const interpreter = match ? findExecutable(match[1]) : undefined;
  // The script's author chooses this path, so it must not reveal an arbitrary file.
  const isInstalled = interpreter && isInstalledProgram(Deno.realPathSync(interpreter));
  return isInstalled ? interpreter : undefined;
}

/** Returns the files of graphgames itself, so that a command can run it. */
function listOwnInstallation(): string[] {
  const folder = dirname(fileURLToPath(Deno.mainModule));
  const isFromSource = basename(Deno.execPath()) === "deno";
  return [Deno.execPath(), ...isFromSource ? SOURCE_PARTS.map((name) => join(folder, name)) : []];
}

/** Returns the folders in which pip and Deno install the user's packages. */
function listPackageFolders(): string[] {
  const cache = Deno.env.get("XDG_CACHE_HOME") ?? join(homeFolder(), ".cache");
  const denoCache = resolve(Deno.env.get("DENO_DIR") ?? join(cache, "deno"));
  return [join(homeFolder(), ".local/lib"), join(denoCache, "npm"), join(denoCache, "remote")];
}

/** Returns the paths that every confined program may read. Some of them may not exist. */
export function listCommonSoftware(): string[] {
  const interpreters = COMMON_INTERPRETERS.flatMap((name) => findExecutable(name) ?? []);
  return [
    ...SYSTEM_FOLDERS,
    ...listPaths("/etc").filter((path) => SYSTEM_SETTINGS.test(path)),
    ...listPackageFolders(),
    ...interpreters.flatMap(listInstallation),
    ...listOwnInstallation(),
  ];
}

/** Returns the further paths that an executable needs. `isCopied` means that it is not installed. */
export function listSoftwareFor(executable: string, { isCopied }: { isCopied: boolean }): string[] {
  const interpreter = findScriptInterpreter(executable);
  return [
    ...isCopied ? [] : listInstallation(executable),
    ...interpreter ? listInstallation(interpreter) : [],
  ];
}
