// Builds the executable: the ordinary way where Deno can download its runtime, else by a fallback.
import { existsSync } from "@std/fs";
import { join } from "@std/path";

/** A failure that needs no stack trace. */
export class TaskError extends Error {}

const RUN_FLAGS = [
  // With any narrower permission, Deno refuses /dev/shm, /dev/fd, /proc and Windows network drives.
  "--allow-all",
  // The default heap is too small for the largest input that the limits allow.
  "--v8-flags=--max-old-space-size=8192",
];
/** This Deno can serve as its own runtime, so it compiles without a download. Later ones cannot. */
const FALLBACK_VERSION = "1.41.0";
const CONDA_TOOLS = ["micromamba", "mamba", "conda"];

export function succeeds(program: string, args: string[], env?: Record<string, string>): boolean {
  try {
    return new Deno.Command(program, { args, env, stdout: "inherit", stderr: "inherit" })
      .outputSync().success;
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    return false;
  }
}

export function homeFolder(): string {
  return Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";
}

export function executableName(target = Deno.build.target): string {
  return target.includes("windows") ? "graphgames.exe" : "graphgames";
}

export function inTemporaryFolder<T>(work: (folder: string) => T): T {
  const folder = Deno.makeTempDirSync();
  try {
    return work(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

function importMap(): string {
  const { stdout } = new Deno.Command(Deno.execPath(), { args: ["task", "-q", "std"] })
    .outputSync();
  return new TextDecoder().decode(stdout).trim();
}

function fallbackDeno(): string {
  const given = Deno.env.get("GRAPHGAMES_FALLBACK_DENO");
  if (given && existsSync(given)) return given;
  if (given) throw new TaskError(`GRAPHGAMES_FALLBACK_DENO names no file: ${given}`);
  const cache = Deno.env.get("XDG_CACHE_HOME") ?? join(homeFolder(), ".cache");
  const prefix = join(cache, "graphgames", `deno-${FALLBACK_VERSION}`);
  const deno = join(prefix, "bin", "deno");
  const create = ["create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge"];
  const installs = (tool: string): boolean =>
    succeeds(tool, [...create, `deno=${FALLBACK_VERSION}`]);
  if (existsSync(deno) || CONDA_TOOLS.some(installs)) return deno;
  throw new TaskError(
    `could not install Deno ${FALLBACK_VERSION} with ${CONDA_TOOLS.join(", ")}; ` +
      "install one of those, or set GRAPHGAMES_FALLBACK_DENO to that Deno's path",
  );
}

function compileBundle(output: string, map: string): boolean {
  const deno = fallbackDeno();
  return inTemporaryFolder((folder) => {
    const bundle = join(folder, "graphgames.js");
    // The packages' browser builds avoid Node functions that the older Deno lacks.
    const bundling = ["bundle", "-q", "--platform=browser", "--import-map", map, "-o", bundle];
    // In that Deno, syncing a file to disk needs `--unstable-fs`.
    const runFlags = [...RUN_FLAGS, "--unstable-fs"];
    const compiling = ["compile", "-q", "--no-config", "--no-check", ...runFlags, "-o", output];
    return succeeds(Deno.execPath(), [...bundling, "main.ts"]) &&
      succeeds(deno, [...compiling, bundle], { DENORT_BIN: deno });
  });
}

/** Runs Deno, and returns the line that says why it failed, or undefined if it succeeded. */
function denoFailure(args: string[]): string | undefined {
  const { success, stderr } = new Deno.Command(Deno.execPath(), { args, env: { NO_COLOR: "1" } })
    .outputSync();
  if (success) return undefined;
  const report = new TextDecoder().decode(stderr);
  const download = /https:\S+denort[^\s)]+/.exec(report)?.[0];
  if (download) return `could not download ${download}`;
  return /^error: (.*)/m.exec(report)?.[1] ?? "deno compile failed";
}

export function compile(output: string, target = Deno.build.target): void {
  const map = importMap();
  const isOffline = Deno.env.get("GRAPHGAMES_OFFLINE") === "1";
  const isNative = target === Deno.build.target;
  const ordinary = ["compile", "--import-map", map, ...RUN_FLAGS, "--target", target];
  const failure = isOffline
    ? "GRAPHGAMES_OFFLINE is set"
    : denoFailure([...ordinary, "-o", output, "main.ts"]);
  if (failure === undefined) return;
  if (!isNative) {
    throw new TaskError(`only Deno's ordinary compile can build for ${target}: ${failure}`);
  }
  console.error(`Falling back on a bundle compiled by Deno ${FALLBACK_VERSION}: ${failure}`);
  if (!compileBundle(output, map)) throw new TaskError("could not compile the bundle");
  // That Deno leaves the file writable by everyone.
  if (Deno.build.os !== "windows") Deno.chmodSync(output, 0o755);
}

/** Runs a task that takes at most one flag, with a value. */
export async function runTask(
  flag: string,
  task: (value?: string) => void | Promise<void>,
): Promise<void> {
  const words = Deno.args.filter((word) => word !== "--")
    .flatMap((word) => word.startsWith(`${flag}=`) ? [flag, word.slice(flag.length + 1)] : word);
  if (words.length > 0 && (words.length !== 2 || words[0] !== flag)) {
    console.error(`This task takes only ${flag} VALUE.`);
    Deno.exit(2);
  }
  try {
    await task(words[1]);
  } catch (error) {
    // System errors have a code, such as ENOSPC.
    if (!(error instanceof TaskError || (error instanceof Error && "code" in error))) throw error;
    console.error(`error: ${error.message}`);
    Deno.exit(1);
  }
}
