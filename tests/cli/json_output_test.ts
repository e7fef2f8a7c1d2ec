// What the JSON of all commands has in common: warnings, ASCII text and unique keys.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { cli, cliJson, execute, inFolder, PROGRAM } from "../support/cli.ts";

const FILES = {
  graph: "café b\nb b\n",
  config: "Easy game\nMOVES 1\n",
  area: "NODES\na\nb\nc\nEDGES\na b 2\n",
  cave: "POTIONS\nrain Wet.\nMONSTERS\nROOMS\nhall - Dark.\nden - Damp.\nPASSAGES\n",
  tally: '{"copNumbers":{"1":2},"graphs":2,"rules":"ordinary"}',
  oldTally: '{"copNumbers":{"1":2},"graphs":2}',
};

Deno.test("a JSON result lists the warnings that are on standard error", () =>
  inFolder(FILES, async (cwd) => {
    for (
      const args of [
        "cop solve graph",
        "cop census --merge tally oldTally",
        "spy solve config area",
        "spy simulate config area --games 1 --seed 1",
        "spy path area a b",
        "wizard solve cave",
        "arena --bot builtin:random --games 1 --seed 1 -- cop graph",
      ]
    ) {
      const { out, err } = await cli(args.replace(/ -- |$/, " --json$&"), { cwd });
      assert(err, args);
      assertEquals(JSON.parse(out).warnings, err.trimEnd().split("\n"), args);
    }
  }));

Deno.test("a seed and the use of a built-in file are not warnings", async () => {
  const [result] = await cliJson("spy simulate config1.txt area1.txt --games 1");
  assertEquals(result.warnings, undefined);
});

Deno.test("a tally with warnings merges, and passes none of them on", async () => {
  const [tally] = await inFolder(
    FILES,
    (cwd) => cliJson("cop census --merge tally oldTally", { cwd }),
  );
  const { warnings, ...counts } = tally;
  assertEquals(warnings.length, 1);
  assertEquals(await cliJson("cop census --merge -", { input: JSON.stringify(tally) }), [counts]);
});

const UNRESOLVED_CENSUS = "cop census --time --memory 1 --json";

Deno.test("a census row has the warning about its own graph", async () => {
  const input = (await cli("convert torus:5x5 --to graph6")).out + "Bw\n";
  const { out, err } = await cli(`${UNRESOLVED_CENSUS} --each`, { input });
  const [unresolved, solved] = out.trimEnd().split("\n").map((line) => JSON.parse(line));
  assertStringIncludes(err, `is unresolved: ${unresolved.warnings[0]}\n`);
  assertEquals(solved.warnings, undefined);
});

Deno.test("a JSON result has a limited number of warnings", async () => {
  const input = (await cli("convert torus:5x5 --to graph6")).out.repeat(150);
  const { out } = await cli(UNRESOLVED_CENSUS, { input });
  const { warnings } = JSON.parse(out);
  assertEquals(warnings.slice(100), ["further warnings are only on standard error"]);
});

Deno.test("a JSON result is ASCII", async () => {
  const { out } = await cli("cop solve - --json", { input: "a café\ncafé b\n" });
  assertStringIncludes(out, '"placement":["caf\\u00e9"]');
});

Deno.test("a proof, a save or a tally with a repeated key is refused", () =>
  inFolder(FILES, async (cwd) => {
    await cli("cop solve petersen --proof proof", { cwd });
    await cli("wizard", { cwd, input: "save save\n" });
    for (
      const [command, file, key] of [
        ["cop verify", "proof", "upper"],
        ["replay", "save", "seed"],
        ["cop census --merge", "tally", "1"],
      ]
    ) {
      const text = Deno.readTextFileSync(`${cwd}/${file}`);
      const input = text.replace(`"${key}":`, `"${key}":0,$&`);
      const { code, err } = await cli(`${command} -`, { input });
      assertEquals(code, 1);
      assertStringIncludes(err, `the key "${key}" is repeated`);
    }
  }));

Deno.test("JSON play is ASCII, and only its next line has a warning", () =>
  inFolder(FILES, async (cwd) => {
    const { out, err } = await cli("cop graph --seed 1 --json", { cwd, input: "help\n" });
    const [first, second] = out.trimEnd().split("\n").map((line) => JSON.parse(line));
    assertEquals([first.warnings, second.warnings], [[err.trimEnd()], undefined]);
    assertStringIncludes(out, "caf\\u00e9");
    assertEquals(out.match(/[^ -~\n]/g), null);
  }));

Deno.test("the arena sends a bot only ASCII", () =>
  inFolder({
    ...FILES,
    "bot.sh": "read -r line\ncase $line in *u00e9*) echo b; cat > /dev/null ;; esac\n",
  }, async (cwd) => {
    const arena = ["arena", "--json", "--games", "1", "--bot", "sh bot.sh", "--", "cop", "graph"];
    const { out } = await execute([...PROGRAM, ...arena, "--moves", "2"], { cwd });
    assertEquals(JSON.parse(out).bots[0].crashes, 0);
  }));
