// Special folders on Linux, Windows paths, and the bash of macOS.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { cli, execute, inFolder, PROGRAM, ROOT, shell } from "../support/cli.ts";

const START_TASK = [Deno.execPath(), "task", "-q", "--config", join(ROOT, "deno.json"), "start"];
const ignore = Deno.build.os !== "linux";

Deno.test("files under /dev/shm, /dev/fd and /proc are accepted", { ignore }, async () => {
  const folder = Deno.makeTempDirSync({ dir: "/dev/shm" });
  const graph = join(folder, "graph.txt");
  const proof = join(folder, "proof.json");
  try {
    Deno.writeTextFileSync(graph, "a b\nb c\n");
    for (const program of [START_TASK, PROGRAM]) {
      for (const path of [graph, "/dev/fd/0", "/proc/self/fd/0"]) {
        const command = [...program, "cop", "solve", path, "--proof", proof];
        const script = ["bash", "-c", '"$@" < "$0"', graph, ...command];
        const { code, out, err } = await execute(script);
        assertEquals(code, 0, err);
        assertStringIncludes(out, "Cop number: 1");
      }
    }
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
});

Deno.test("the help loads the bash completions with eval", async () => {
  const { out } = await cli("completions --help");
  assertStringIncludes(out, 'eval "$(graphgames completions bash)"');
});

Deno.test('completion does not repeat the text before "=" or ":" in bash 3.2', async () => {
  // That version leaves such a word whole in COMP_WORDS, but replaces only its end, which is $2.
  const { out } = await shell(`eval "$(graphgames completions bash)"
    offer() {
      COMP_WORDS=(graphgames cop "$1"); COMP_CWORD=2
      _graphgames graphgames "$2"; echo "\${COMPREPLY[*]}"
    }
    offer --level=p p; offer --level= ""; offer cycle: ""; offer cyc cyc`);
  assertEquals(out, "perfect\neasy normal perfect\n\ncycle:\n");
});

Deno.test("a path typed at the question for a graph keeps its backslashes, spaces and accents", () => {
  const path = "\\\\server\\my\u3000cafe\u0301\\a.txt";
  return inFolder({ [path]: "mill dock\n" }, async (cwd) => {
    const { out } = await cli("cop --moves 9 --play cop --seed 1", { cwd, input: `"${path}"\n` });
    assertStringIncludes(out, "mill");
  });
});

Deno.test("a path typed after save keeps its backslashes, spaces and accents", async () => {
  for (const path of ["C:\\new\\x.json", "\\\\server\\my\u3000cafe\u0301\\x.json"]) {
    await inFolder({}, async (cwd) => {
      await cli("wizard", { cwd, input: `save ${path}\nsave "${path}"\n` });
      assertEquals([...Deno.readDirSync(cwd)].map(({ name }) => name), [path]);
    });
  }
});
