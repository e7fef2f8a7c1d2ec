// Runs the real command line, with the permissions that the executable has.
import { assertEquals } from "@std/assert";
import { existsSync } from "@std/fs";
import { fromFileUrl, join } from "@std/path";

export const ROOT = fromFileUrl(new URL("../..", import.meta.url));

const isOffline = import.meta.resolve("@std/assert").includes("/.ci/offline/");
const config = Deno.env.get("GRAPHGAMES_TEST_CONFIG") ?? join(ROOT, "deno.json");
const binary = Deno.env.get("GRAPHGAMES_TEST_BINARY");

export const DENO_RUN = [
  Deno.execPath(),
  ...["run", "-q", "--no-prompt", "--config", config],
  ...isOffline ? ["--import-map", join(ROOT, ".ci/offline/import_map.json")] : [],
];
export const PROGRAM = binary ? [binary] : [...DENO_RUN, "-A", join(ROOT, "main.ts")];

type Options = { input?: string | Uint8Array; cwd?: string; env?: Record<string, string> };

export async function execute(
  [program, ...args]: string[],
  { input = "", cwd, env }: Options = {},
) {
  const child = new Deno.Command(program, {
    args,
    cwd: cwd ?? join(ROOT, "tests"),
    env: { NO_COLOR: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  // A program may end without reading all of its input.
  const fed = new Blob([input as BlobPart]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await fed;
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

export function cli(args: string, options?: Options) {
  return execute([...PROGRAM, ...args.split(" ").filter(Boolean)], options);
}

/** The JSON lines that a successful run prints. */
export async function cliJson(args: string, options?: Options) {
  const { code, out, err } = await cli(`${args} --json`, options);
  assertEquals(code, 0, err);
  return out.trimEnd().split("\n").map((line) => JSON.parse(line));
}

/** Runs a bash script, in which `graphgames` is on the PATH. */
export function shell(script: string, options: Options = {}) {
  return inFolder({}, (bin) => {
    const command = PROGRAM.map((word) => `'${word}'`).join(" ");
    Deno.writeTextFileSync(join(bin, "graphgames"), `#!/bin/sh\nexec ${command} "$@"\n`, {
      mode: 0o755,
    });
    Deno.symlinkSync(Deno.execPath(), join(bin, "deno"));
    const geng = findOnPath("nauty-geng");
    if (geng) Deno.symlinkSync(geng, join(bin, "geng"));
    const env = { ...options.env, PATH: `${bin}:${Deno.env.get("PATH")}` };
    return execute(["bash", "-c", script], { ...options, env });
  });
}

export async function inFolder<T>(
  files: Record<string, string | Uint8Array>,
  use: (folder: string) => T | Promise<T>,
) {
  const folder = Deno.makeTempDirSync();
  try {
    for (const [name, content] of Object.entries(files)) {
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      Deno.writeFileSync(join(folder, name), bytes);
    }
    return await use(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** Called when a test cannot run. It throws if every test must run, as in `.ci/run`. */
export function reportMissingTool(name: string) {
  if (Deno.env.get("GRAPHGAMES_TEST_REQUIRE_TOOLS")) throw new Error(`${name} is not installed`);
}

function findOnPath(name: string) {
  const folders = Deno.env.get("PATH")!.split(":");
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Returns the path of the first of these programs that is installed, or undefined. */
export function installed(...names: string[]) {
  const path = names.map(findOnPath).find(Boolean);
  if (!path) reportMissingTool(names[0]);
  return path;
}

export function projectText(path: string) {
  return Deno.readTextFileSync(join(ROOT, path));
}

/** Paths from the project's root. */
export function filesUnder(folder: string): string[] {
  return [...Deno.readDirSync(join(ROOT, folder))]
    .flatMap(({ name, isDirectory }) =>
      isDirectory ? filesUnder(`${folder}/${name}`) : [`${folder}/${name}`]
    ).sort();
}
