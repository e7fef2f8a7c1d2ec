import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/base/errors.ts";
import { formatJson, JsonValue } from "../../lib/base/json.ts";

Deno.test("a repeated key is refused at any depth, however it is escaped", () => {
  for (
    const [text, key] of [
      ['{"a":1,"a":1}', "a"],
      ['{"a":{"b":1},"c":[{}],"a"\n:2}', "a"],
      ['[0,{"x":[{"ab":1,"\\u0061b":2}]}]', "ab"],
      ['{"a/":"}","a\\/":"{"}', "a/"],
      ['{"a\\\\":"\\"","a\\u005c":0}', "a\\"],
      ['{"__proto__":1,"__proto__":2}', "__proto__"],
    ]
  ) assertThrows(() => JsonValue.parse(text), InputError, `the key "${key}" is repeated`);
});

Deno.test("a key may recur in another object, or as a value", () => {
  const value = { a: { a: 1, b: "b" }, b: [{ a: 1 }, { a: 2 }, "a", "a"], c: '","a":{', A: 0 };
  assertEquals(JsonValue.parse(JSON.stringify(value)).keys(), ["a", "b", "c", "A"]);
});

Deno.test("JSON for other programs is ASCII", () => {
  const value = { é: "\\é\x7f😀\n" };
  assertEquals(formatJson(value), String.raw`{"\u00e9":"\\\u00e9\u007f\ud83d\ude00\n"}`);
  assertEquals(JSON.parse(formatJson(value)), value);
});
