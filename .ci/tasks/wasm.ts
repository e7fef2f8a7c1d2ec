// Compiles the solvers' kernels. With --check, fails if a committed binary is out of date.
// deno-lint-ignore no-import-prefix -- In the import map, every task would download its 100 MB.
import asc from "npm:assemblyscript@0.28.20/asc";

const COMMON_FLAGS = [
  ["--outFile", "kernel.wasm"],
  ["--optimizeLevel", "3"],
  ["--runtime", "stub"],
  ["--noAssert", "--importMemory", "--noExportMemory"],
  // Warning 201 is about conversions that matter only with 64-bit addresses.
  ["--disableWarning", "201"],
].flat();

const SHARED_MEMORY_FLAGS = [
  ["--enable", "simd,threads", "--sharedMemory"],
  ["--initialMemory", "1", "--maximumMemory", "65536"],
].flat();

/** For the folder that contains each `kernel/`, the flags of each of its builds, by number. */
const BUILDS: Record<string, [number, string[]][]> = {
  // The number is the width of a row in bytes. The build for 0 takes any width.
  "lib/cop/solver/table": [0, 8, 16, 32].map((rowBytes) => [
    rowBytes,
    ["--use", `ROW_BYTES=${rowBytes}`, ...SHARED_MEMORY_FLAGS],
  ]),
  "lib/spy/solver": [[0, []]],
};

/**
 * Reads a source file for the compiler. Deno's tools require the extension in an import and reject
 * a decorator on a function, so the sources are converted to AssemblyScript's syntax here.
 */
function readSource(folder: string, name: string): string | null {
  if (!name.endsWith(".as.ts")) return null;
  return Deno.readTextFileSync(`${folder}/kernel/${name}`)
    .replaceAll('.as.ts";', '.as";')
    .replaceAll("// @inline", "@inline");
}

async function compile(folder: string, flags: string[]): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(["main.as.ts", ...COMMON_FLAGS, ...flags], {
    readFile: (name: string) => readSource(folder, name),
    writeFile: (_name: string, contents: string | Uint8Array) => {
      if (typeof contents !== "string") binary = contents;
    },
    listFiles: () => [],
  });
  if (binary && !error) return binary;
  console.error(String(stderr));
  Deno.exit(1);
}

for (const [folder, builds] of Object.entries(BUILDS)) {
  const lines = [
    "// Generated from the files in kernel/ by `deno task wasm`. Do not edit.",
    "export const KERNELS: Readonly<Record<number, string>> = {",
  ];
  for (const [number, flags] of builds) {
    const base64 = btoa(String.fromCharCode(...await compile(folder, flags)));
    lines.push(`  ${number}: \``, ...base64.match(/.{1,96}/g)!, "`,");
  }
  const text = [...lines, "};", ""].join("\n");
  const target = `${folder}/kernel.generated.ts`;
  if (!Deno.args.includes("--check")) Deno.writeTextFileSync(target, text);
  else if (Deno.readTextFileSync(target) !== text) {
    console.error(`${target} is out of date: run \`deno task wasm\``);
    Deno.exit(1);
  }
}
