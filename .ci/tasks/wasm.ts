// Compiles the solver's kernel. With --check, fails if the committed binary is out of date.
// deno-lint-ignore no-import-prefix -- In the import map, every task would download its 100 MB.
import asc from "npm:assemblyscript@0.28.20/asc";

const SOURCES = new URL("../../lib/cop/solver/table/kernel/", import.meta.url);
const TARGET = new URL("../../lib/cop/solver/table/kernel.generated.ts", import.meta.url);

/** A kernel is compiled for each of these row widths, in bytes. The one for 0 takes any width. */
const ROW_WIDTHS = [0, 8, 16, 32];

/**
 * Reads a source file for the compiler. Deno's tools require the extension in an import and reject
 * a decorator on a function, so the sources are converted to AssemblyScript's syntax here.
 */
function readFile(name: string): string | null {
  if (!name.endsWith(".as.ts")) return null;
  return Deno.readTextFileSync(new URL(name, SOURCES))
    .replaceAll('.as.ts";', '.as";')
    .replaceAll("// @inline", "@inline");
}

async function compile(rowBytes: number): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const flags = [
    ["--outFile", "kernel.wasm"],
    ["--use", `ROW_BYTES=${rowBytes}`],
    ["--optimizeLevel", "3"],
    ["--runtime", "stub"],
    ["--noAssert"],
    ["--enable", "simd,threads"],
    ["--importMemory", "--noExportMemory", "--sharedMemory"],
    ["--initialMemory", "1", "--maximumMemory", "65536"],
    // Warning 201 is about conversions that matter only with 64-bit addresses.
    ["--disableWarning", "201"],
  ];
  const { error, stderr } = await asc.main(["main.as.ts", ...flags.flat()], {
    readFile,
    writeFile: (_name: string, contents: string | Uint8Array) => {
      if (typeof contents !== "string") binary = contents;
    },
    listFiles: () => [],
  });
  if (binary && !error) return binary;
  console.error(String(stderr));
  Deno.exit(1);
}

const lines = [
  "// Generated from the files in kernel/ by `deno task wasm`. Do not edit.",
  "export const KERNELS: Readonly<Record<number, string>> = {",
];
for (const rowBytes of ROW_WIDTHS) {
  const base64 = btoa(String.fromCharCode(...await compile(rowBytes)));
  lines.push(`  ${rowBytes}: \``, ...base64.match(/.{1,96}/g)!, "`,");
}
const text = [...lines, "};", ""].join("\n");

if (!Deno.args.includes("--check")) {
  Deno.writeTextFileSync(TARGET, text);
} else if (Deno.readTextFileSync(TARGET) !== text) {
  console.error("kernel.generated.ts is out of date: run `deno task wasm`");
  Deno.exit(1);
}
