// What a census keeps when a signal ends it.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { cli, inFolder, installed, PROGRAM } from "../support/cli.ts";
import { inTerminal, QUOTED_PROGRAM, waitUntil } from "../support/terminal.ts";

const SLOW_GRAPH = (await cli("convert random:300,0.03 --seed 1 --to graph6")).out;
/** This is more than a pipe holds, so the census has read some of it when the write ends. */
const MANY_GRAPHS = "Bw\n".repeat(400_000);

/** Starts a census whose input stays open until `endInput` is called. */
function startCensus(flags: string, launcher: string[] = []) {
  const [program, ...args] = [...launcher, ...PROGRAM, "cop", "census", ...flags.split(" ")];
  const piped = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(program, { args, ...piped }).spawn();
  const writer = child.stdin.getWriter();
  const endInput = () => writer.close().catch(() => {});
  return {
    child,
    endInput,
    feed: (text: string) => writer.write(new TextEncoder().encode(text)).catch(() => {}),
    async finish() {
      const [out, err] = await Promise.all(
        [child.stdout, child.stderr].map((stream) => readText(stream)),
      );
      await endInput();
      return { code: (await child.status).code, out, err };
    },
  };
}

async function readText(stream: ReadableStream<Uint8Array>) {
  let text = "";
  for await (const bytes of stream) text += new TextDecoder().decode(bytes);
  return text;
}

/** Waits for the first output, and returns it. */
async function readOnce(stream: ReadableStream<Uint8Array>) {
  const reader = stream.getReader();
  const { value } = await reader.read();
  reader.releaseLock();
  return new TextDecoder().decode(value);
}

for (const [signal, status] of [["SIGINT", 130], ["SIGTERM", 143], ["SIGHUP", 129]] as const) {
  Deno.test(`${signal} writes a partial tally, even if the input ends at the same time`, async () => {
    const census = startCensus("--json --jobs 1");
    await census.feed(MANY_GRAPHS);
    census.child.kill(signal);
    await census.endInput();
    const { code, out } = await census.finish();
    const { partial, graphs, line } = JSON.parse(out);
    assertEquals([code, partial, line], [status, true, graphs]);
    assert(graphs > 0);
  });
}

for (const [when, rest] of [["the input is stalled", "B"], ["a graph is slow", SLOW_GRAPH]]) {
  Deno.test(`SIGTERM keeps the finished rows while ${when}`, async () => {
    const census = startCensus("--each --time --jobs 1");
    await census.feed(`Bw\nBw\n${rest}`);
    const first = await readOnce(census.child.stdout);
    census.child.kill("SIGTERM");
    const { code, out, err } = await census.finish();
    assertEquals([code, first + out], [143, "Bw\t1\t1\n".repeat(2)]);
    assertStringIncludes(err, "Partial counts, up to line 2 of stdin:");
  });
}

Deno.test("the partial counts of a running census include exactly the printed rows", () =>
  inFolder({ "many.g6": MANY_GRAPHS.repeat(10) }, async (folder) => {
    const census = startCensus(`--each --json --jobs 2 ${join(folder, "many.g6")}`);
    const first = await readOnce(census.child.stdout);
    census.child.kill("SIGINT");
    const { out, err } = await census.finish();
    assertEquals(JSON.parse(err.split("\n")[1]).graphs, (first + out).split("\n").length - 1);
  }));

Deno.test("SIGTERM ends a census whose output nobody reads", () =>
  inFolder({ "many.g6": MANY_GRAPHS }, async (folder) => {
    const census = startCensus(`--each --json ${join(folder, "many.g6")}`);
    await readOnce(census.child.stdout);
    // This gives the census time to fill the pipe.
    await new Promise((resolve) => setTimeout(resolve, 500));
    census.child.kill("SIGTERM");
    assertEquals((await census.child.status).code, 143);
    assertStringIncludes((await census.finish()).err, "Partial counts");
  }));

Deno.test("a census under nohup ignores SIGHUP", async () => {
  const census = startCensus("--json", ["nohup"]);
  await census.feed(MANY_GRAPHS);
  census.child.kill("SIGHUP");
  await census.feed(MANY_GRAPHS);
  await census.endInput();
  const { code, out } = await census.finish();
  assertEquals([code, JSON.parse(out).graphs], [0, 800_000]);
});

Deno.test(
  "a closed terminal leaves the partial tally in the output file",
  { ignore: !installed("tmux") },
  () =>
    inFolder({}, (cwd) =>
      inTerminal(cwd, 80, async ({ press, waitFor, close }) => {
        await press(`yes Bw | ${QUOTED_PROGRAM} cop census > tally.txt`, "Enter");
        await waitFor(/\d graphs$/);
        await close();
        const readTally = () => Deno.readTextFileSync(join(cwd, "tally.txt"));
        await waitUntil(() => readTally() !== "");
        assertMatch(readTally(), /^Partial counts, up to line ([\d,]+) of stdin:\n\1 graphs\n/);
      })),
);

Deno.test("a sum that includes a partial tally is partial, unless the census was resumed", () => {
  const whole = { graphs: 2, rules: "ordinary", copNumbers: { 1: 2 }, unresolved: 0 };
  const files = { a: JSON.stringify({ partial: true, ...whole }), b: JSON.stringify(whole) };
  return inFolder(files, async (cwd) => {
    const json = await cli("cop census --merge a b --json", { cwd });
    assertEquals([json.code, JSON.parse(json.out).partial], [1, true]);
    assertStringIncludes(json.err, "it includes a;");
    assertMatch((await cli("cop census --merge a b", { cwd })).out, /^Partial counts:\n4 graphs/);
    const resumed = await cli("cop census --merge --resumed a b --json", { cwd });
    const sum = { ...whole, graphs: 4, copNumbers: { 1: 4 } };
    assertEquals([resumed.code, JSON.parse(resumed.out)], [0, sum]);
  });
});

Deno.test("SIGTERM ends a census that is waiting to open a named pipe", () =>
  inFolder({ "first.g6": "Bw\n" }, async (folder) => {
    await new Deno.Command("mkfifo", { args: [join(folder, "pipe")] }).output();
    const census = startCensus(`--each ${join(folder, "first.g6")} ${join(folder, "pipe")}`);
    await readOnce(census.child.stdout);
    census.child.kill("SIGTERM");
    const { code, err } = await census.finish();
    assertEquals(code, 143);
    assertStringIncludes(err, "1 graph\n");
  }));
