import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { solveCop, writeGraph } from "../../lib/mod.ts";
import { cli, inFolder, installed, PROGRAM, projectText, shell } from "../support/cli.ts";
import { family } from "../support/properties.ts";

const geng = installed("nauty-geng", "geng");
const copyg = installed("nauty-copyg", "copyg");
const graph6 = (spec: string) => writeGraph(family(spec), "graph6").trim();

Deno.test("--each and --min-cops keep the input's order on any number of jobs", async () => {
  const sample = Array.from({ length: 1500 }, (_, i) => family(`random:${1 + i % 13},0.3`, i));
  const lines = sample.map((graph, i) => writeGraph(graph, i % 3 ? "graph6" : "sparse6").trim());
  const numbers = sample.map((graph) => solveCop(graph, { decide: true }).copNumber!);
  const input = `${lines.join("\r\n")}\r\n`;
  for (const jobs of [1, 3]) {
    const { out } = await cli(`cop census --each --jobs ${jobs}`, { input });
    assertEquals(out, lines.map((line, i) => `${line}\t${numbers[i]}\n`).join(""));
  }
  const { out } = await cli("cop census --min-cops 4 --jobs 2", { input });
  assertEquals(out.trim().split("\n"), lines.filter((_, i) => numbers[i] >= 4));
});

Deno.test("a bad line stops the census, with its number and the counts before it", async () => {
  const input = `${"Bw\n".repeat(50_000)}B!\nBw\n`;
  const each = await cli("cop census --each --jobs 1", { input });
  assertEquals([each.code, each.out], [1, "Bw\t1\n".repeat(50_000)]);
  assertStringIncludes(each.err, "stdin:50001: ");
  const { code, out, err } = await cli("cop census --json --jobs 2", { input });
  const [title, json] = err.split("\n");
  assertEquals([code, out, title], [1, "", "Partial counts, up to line 50,000 of stdin:"]);
  const { partial, line, copNumbers } = JSON.parse(json);
  assertEquals([partial, line, copNumbers], [true, 50_000, { 1: 50_000 }]);
});

Deno.test("Ctrl-C reports the counts so far, even while a graph is being solved", async () => {
  const [program, ...args] = [...PROGRAM, "cop", "census", "--each", "--time", "--jobs", "1"];
  const piped = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(program, { args, ...piped }).spawn();
  const writer = child.stdin.getWriter();
  await writer.write(new TextEncoder().encode(`Bw\nBw\n${graph6("random:300,0.03")}\n`));
  const reader = child.stdout.getReader();
  await reader.read();
  child.kill("SIGINT");
  const err = await new Response(child.stderr).text();
  await Promise.all([reader.cancel(), writer.abort()]);
  assertEquals((await child.status).code, 130);
  assertMatch(err, /Partial counts, up to line 2 of stdin:\n2 graphs\n +cop number 1: +2\n/);
});

Deno.test("a graph that exceeds --memory is reported and counted, and the census continues", async () => {
  const large = graph6("gp:40,7");
  const input = `Bw\n${large}\n&BP_\n`;
  const { code, out, err } = await cli("cop census --json --memory 1M", { input });
  assertEquals([code, JSON.parse(out)], [1, {
    graphs: 3,
    rules: "directed",
    copNumbers: { 1: 1, 2: 1 },
    unresolved: 1,
    warnings: [err.split("\n")[0]],
  }]);
  assertStringIncludes(err, `stdin:2: ${large} is unresolved: `);
  assertMatch(err, /at least \d+ and at most \d+/);
});

Deno.test("--merge rejects one file under two names", () =>
  inFolder({ "a.json": projectText("tests/fixtures/tally_v1.json") }, async (cwd) => {
    Deno.linkSync(join(cwd, "a.json"), join(cwd, "b.json"));
    const { code, out, err } = await cli("cop census --merge a.json b.json", { cwd });
    assertEquals([code, out], [1, ""]);
    assertStringIncludes(err, "b.json: it is the same file as a.json");
  }));

Deno.test("null bytes are rejected before the stream ends", async () => {
  const { code, err } = await cli("cop census", { input: `Bw\n${"\0".repeat(100)}` });
  assertEquals(code, 1);
  assertStringIncludes(err, "binary data");
  const endless = await shell("cat /dev/zero | graphgames cop census");
  assertEquals([endless.code, endless.err], [1, "stdin: this is binary data, not text\n"]);
});

Deno.test(
  "the counts for connected graphs match the published ones",
  { ignore: !geng || !copyg },
  async () => {
    for (const filter of ["cat", `${copyg} -qs`, `${copyg} -qi`, `${copyg} -qgh`]) {
      const { out } = await shell(`${geng} -cq 7 | ${filter} | graphgames cop census --json`);
      assertEquals(JSON.parse(out).copNumbers, { 1: 403, 2: 450 }, filter);
    }
    const { out } = await shell(`${geng} -cq 8 | graphgames cop census --time --json`);
    const { copNumbers, captureTimes } = JSON.parse(out);
    assertEquals(copNumbers, { 1: 3791, 2: 7326 });
    assertEquals(captureTimes[1], { 1: 1044, 2: 2577, 3: 163, 4: 7 });
  },
);
