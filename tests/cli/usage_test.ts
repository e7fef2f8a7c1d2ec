import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { wrapLine } from "../../lib/base/wrap.ts";
import { formatSubcommandHelp } from "../../lib/cli/args/help.ts";
import { cli, inFolder, installed, shell } from "../support/cli.ts";
import { CATALOG } from "../support/games.ts";

async function assertFails(status: number, cases: string[][]) {
  await Promise.all(cases.map(async ([args, message]) => {
    const { code, out, err } = await cli(args);
    assertEquals([args, code, out], [args, status, ""]);
    assertStringIncludes(err, message);
    assert(!err.includes("    at "), err);
  }));
}

Deno.test("bad usage gets a suggestion and status 2", () =>
  assertFails(2, [
    ["wizzard", 'did you mean "wizard"?'],
    ["cop slove petersen", 'did you mean "cop solve"?'],
    ["--verison", 'did you mean "--version"?'],
    ["spy --clasic", 'did you mean "--classic"?'],
    ["cop petersen --level hard", "--level takes easy, normal or perfect"],
    ["cop petersen --moves 0", "--moves takes a whole number of 1 or more"],
    ["cop petersen --seed", "--seed needs a value"],
    ["cop solve petersen --at 0", "--at and --robber go together"],
    ["cop solve petersen --at 0 --robber 3 --cops 2", "--at places 1 cop, not 2"],
    ["cop solve petersen --memory lots", "such as 512M"],
    ["spy config1.txt", "missing AREA"],
    ["spy --classic --json", "cannot be used together"],
    ["convert petersen", "--to is required"],
    ["wizard --rooms 9", "--rooms needs --random"],
  ]));

Deno.test("bad files and exceeded limits get their cause and status 1", () =>
  assertFails(1, [
    ["cop solve petersn", 'petersn: no such file; did you mean "petersen"?'],
    ["cop solve fixtures", "fixtures: this is a folder"],
    ["wizard /dev/zero", "/dev/zero: this is binary data"],
    ["wizard fixtures/tally_v1.json", "fixtures/tally_v1.json:1: "],
    ["wizard --start attic", 'there is no room "attic"'],
    ["spy area1.txt config1.txt", "the config comes first"],
    ["cop grid:99999x99999", "the limit is 4,000,000"],
    ["cop petersen --cops 500", "the limit is 256"],
    ["cop solve torus:14x14 --memory 1K", "limit of 1 KiB; the cop number is 3; the capture time"],
    ["cop solve petersen --at 0,11 --robber 3", '--at: no vertex is named "11"'],
    ["cop solve petersen --surround --at 0,1 --robber 1", "cannot be on a cop"],
  ]));

Deno.test("the top-level help fits an 80x24 screen and names every subcommand", async () => {
  const [bare, { out }] = await Promise.all([cli(""), cli("--help")]);
  assertEquals(bare.out, out);
  const lines = out.trimEnd().split("\n");
  // The shell's prompt takes the last row.
  assert(lines.length <= 23, `${lines.length} lines`);
  assertEquals(lines.filter((line) => line.length > 80), []);
  for (const name of CATALOG.names) {
    // A game's tools are listed as in "also: cop puzzle|solve".
    const asTool = name.replace(" ", " (\\w+\\|)*");
    assertMatch(out, new RegExp(`^  ${name} |also: ${asTool}\\b`, "m"));
  }
});

Deno.test("a subcommand's help, the version and the list", async () => {
  const [help, version, list] = await Promise.all(
    ["spy path -h", "--version", "list"].map((args) => cli(args)),
  );
  const subcommands = await CATALOG.loadAll();
  for (const subcommand of subcommands) {
    assertStringIncludes(
      formatSubcommandHelp(subcommand, subcommands).join("\n").split("Examples:")[1],
      subcommand.name,
    );
  }
  assertStringIncludes(help.out, "Usage: graphgames spy path AREA FROM TO");
  assertMatch(version.out, /^graphgames \d+\.\d+\.\d+\n$/);
  assertMatch(list.out, /gp:N,K[^]*config4\.txt area4\.txt[^]*cave4\.txt/);
});

Deno.test("a file has priority over a built-in name, and 007 is a name", () =>
  inFolder({ "area1.txt": "a b\n", "007": "007 7\n" }, async (cwd) => {
    assertEquals(await cli("convert area1.txt --to edges", { cwd }), {
      code: 0,
      out: "a b\n",
      err: "",
    });
    assertEquals((await cli("convert 007 --to edges", { cwd })).out, "007 7\n");
    assertEquals(
      (await cli("convert area2.txt --to dot", { cwd })).err,
      "Using the built-in area2.txt.\n",
    );
  }));

Deno.test("without --seed, the printed seed repeats the game", async () => {
  const input = "Ann\nauto\nauto\n";
  const { out, err } = await cli("spy", { input });
  assertEquals((await cli(`spy ${/--seed -?\d+/.exec(err)![0]}`, { input })).out, out);
  assertEquals((await cli("convert tree:9 --to edges --seed -5")).code, 0);
});

Deno.test("output piped into head ends quietly, and an endless line is refused", async () => {
  const { out, err } = await shell(`
    yes Bw | graphgames cop census --each | head -1
    yes look | graphgames wizard | head -0
    graphgames convert path:200000 --to edges | head -1`);
  assertEquals([out, err], ["Bw\t1\n0 1\n", ""]);
  const endless = await shell("echo Bw | cat - /dev/zero | tr '\\0' x | graphgames cop census");
  assertStringIncludes(endless.err, "stdin:2: a line is longer than the limit");
});

Deno.test("control characters are escaped in all output", () =>
  inFolder({
    area: "NODES\na\x1b[2j\nb\x07\x9b\nEDGES\na\x1b[2j b\x07\x9b 1\n",
    cave: "POTIONS\np \x1b[1m\nMONSTERS\nm p\nROOMS\nr\x07 m \x1b[2J\no -\nPASSAGES\n",
  }, async (cwd) => {
    const { out, err } = await shell(
      `echo 'n' | graphgames spy config1 area --name $'\\e[1m' --record s; graphgames replay s
      graphgames cop area --json; graphgames convert area --to dot; graphgames cop $'\\e[1m'
      printf 'i\\nmap\\n\\e[2J\\n' | graphgames wizard cave`,
      { cwd },
    );
    assertStringIncludes(out, "\\u001b[2j");
    assertEquals((out + err).replaceAll("\n", "").match(/\p{Cc}/gu), null);
  }));

Deno.test("bash completes subcommands, flags and their values", async () => {
  const { out } = await shell(`eval "$(graphgames completions bash)"
    offer() { COMP_WORDS=(graphgames "$@"); COMP_CWORD=$#; _graphgames; echo "\${COMPREPLY[*]}"; }
    offer wi; offer cop sol; offer cop solve --thr; offer cop petersen --level p
    offer cop --level =; offer cop --level = p; offer cop --level=p
    cd ../.ci/offline; offer arena -- wi`);
  const levels = "perfect\neasy normal perfect\nperfect\n--level=perfect\n";
  assertEquals(out, `wizard\nsolve\n--throttle\n${levels}wizard\n`);
});

Deno.test("fish completes a flag's values", { ignore: !installed("fish") }, async () => {
  const { out } = await shell(
    `fish -Nc 'graphgames completions fish | source; complete -C "graphgames spy solve --spy=w"'`,
  );
  assertMatch(out, /^--spy=wary\b/);
});

Deno.test("long lines wrap at spaces, under a table's last column", () => {
  assertEquals(wrapLine("one two three", 7), ["one two", "three"]);
  assertEquals(wrapLine("abcdefgh", 3), ["abc", "def", "gh"]);
  assertEquals(wrapLine("  go  leaves the room", 16), ["  go  leaves the", "      room"]);
  assertEquals(wrapLine("", 10), [""]);
  assertEquals(wrapLine("at inn | 2 spycams", 11), ["at inn |", "2 spycams"]);
  assertEquals(wrapLine("東京 大阪 京都", 9), ["東京 大阪", "京都"]);
});
