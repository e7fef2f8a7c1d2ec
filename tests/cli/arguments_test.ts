import { assertEquals, assertThrows } from "@std/assert";
import { Arguments } from "../../lib/cli/args/arguments.ts";
import { repeatedFlag, stringFlag, UsageError } from "../../lib/cli/args/flag.ts";
import { HELP, JSON_RESULT, MEMORY, SEED } from "../../lib/cli/args/shared_flags.ts";

const NAME = stringFlag("name", "NAME", "");
const BOT = repeatedFlag("bot", "COMMAND", "");
const FLAGS = [NAME, BOT, SEED, MEMORY, JSON_RESULT, HELP];

const parse = (line: string) => new Arguments(FLAGS, line.split(" "));

Deno.test("operands and values stay as they were typed", () => {
  const args = parse("007 --json true -5 --seed -5 - --name -x 1e3 -- --json -h");
  assertEquals(args.operands, ["007", "true", "-5", "-", "1e3", "--json", "-h"]);
  assertEquals([args.get(SEED), args.get(NAME), args.get(JSON_RESULT)], [-5, "-x", true]);
  assertEquals([args.has(HELP), args.has(MEMORY), args.get(MEMORY)], [false, false, 2 ** 32]);
  assertEquals(parse("--name=--a=b").get(NAME), "--a=b");
  assertEquals(parse("-h").get(HELP), true);
});

Deno.test("the last value counts, unless the flag collects every value", () => {
  const args = parse("--seed 1 --bot a --seed=2 --bot=b");
  assertEquals([args.get(SEED), args.get(BOT)], [2, ["a", "b"]]);
});

Deno.test("unknown flags and missing or unexpected values are rejected", () => {
  const cases = {
    "--no-json": "unknown flag",
    "--constructor": "unknown flag",
    "--seed.x=1": "unknown flag",
    "--_ x": "unknown flag",
    "-x": "unknown flag",
    "--h": "unknown flag",
    "-h5": "unknown flag",
    "--json=false": "takes no value",
    "--name --json": "needs a value",
    "--name=": "needs a value",
  };
  for (const [line, cause] of Object.entries(cases)) {
    assertThrows(() => parse(line), UsageError, cause);
  }
});
