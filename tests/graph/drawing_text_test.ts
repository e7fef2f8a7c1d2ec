import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../lib/base/errors.ts";
import { JsonValue } from "../../lib/base/json.ts";
import { cutToWidth, displayWidth, padEndToWidth, padStartToWidth } from "../../lib/base/width.ts";
import { placementFromJson, readPlacement } from "../../lib/graph/drawing/placement.ts";
import { Abbreviations } from "../../lib/graph/drawing/abbreviations.ts";
import { GraphBuilder } from "../../lib/graph/graph_builder.ts";
import { check } from "../support/properties.ts";

function graphWithNames(...names: string[]) {
  const builder = new GraphBuilder();
  for (const name of names) builder.vertex(name);
  return builder.build();
}

Deno.test("text is measured, cut and padded by display width", () => {
  assertEquals(["mill", "東京", "e\u0301", "😀", "한글", "🇫🇷", "ｱ"].map(displayWidth), [
    4,
    4,
    1,
    2,
    4,
    2,
    1,
  ]);
  assertEquals(cutToWidth("東京都", 5), "東京");
  assertEquals(cutToWidth("e\u0301e\u0301", 1), "e\u0301");
  assertEquals([padEndToWidth("東", 3), padStartToWidth("東", 3)], ["東 ", " 東"]);
});

Deno.test("an abbreviation is a prefix of the name if that is unambiguous", () => {
  const graph = graphWithNames(
    "chapel",
    "chalet",
    "inn",
    "maple",
    "room_10",
    "room_11",
    "New York",
    "Newark",
  );
  const abbreviations = new Abbreviations(graph);
  assertEquals(
    graph.names().map((_, v) => abbreviations.of(v)),
    ["chap", "chal", "inn", "mapl", "r10", "r11", "NewY", "Newa"],
  );
  assertEquals(["CHAL", "chalet", "newy", "cha"].map((typed) => abbreviations.vertexOf(typed)), [
    1,
    1,
    6,
    -1,
  ]);
});

Deno.test("an abbreviation identifies its vertex, and is not a prefix of another name", async () => {
  const name = fc.string({ unit: fc.constantFrom(..."aAb1_ 東\x1b"), minLength: 1, maxLength: 7 });
  await check(fc.uniqueArray(name, { minLength: 1, maxLength: 30, size: "max" }), 100, (names) => {
    const abbreviations = new Abbreviations(graphWithNames(...names));
    names.forEach((_, vertex) =>
      assertEquals(abbreviations.vertexOf(abbreviations.of(vertex)), vertex)
    );
    for (const vertex of abbreviations.abbreviatedVertices()) {
      const abbreviation = abbreviations.of(vertex).toLowerCase();
      assert(
        names.every((other, v) => v === vertex || !other.toLowerCase().startsWith(abbreviation)),
      );
    }
  });
});

Deno.test("coordinates are read from comments, and other comments are ignored", () => {
  const text = '\ufeff# at last a map\r\n# at Inn 2 0\r\nNODES\r\n#at\t"old mill"  -1 3\r\n';
  assertEquals(readPlacement(text, graphWithNames("old mill", "inn")), [[-1, 3], [2, 0]]);
  assertEquals(readPlacement("# at last a map", graphWithNames("inn")), undefined);
});

Deno.test("invalid coordinates are ignored with a warning that names the cause", () => {
  const warningFor = (text: string) => {
    const warnings: string[] = [];
    const options = { file: "a.txt", warn: (message: string) => warnings.push(message) };
    assertEquals(readPlacement(text, graphWithNames("mill", "inn"), options), undefined);
    return warnings.join().replace(" warning: the coordinates are ignored:", "");
  };
  assertEquals(
    warningFor("\n# at mil 1 1"),
    'a.txt:2: no node is named "mil"; did you mean "mill"?',
  );
  assertEquals(warningFor("# at mill 1 1"), 'a.txt: none are given for "inn"');
  assertEquals(warningFor("# at inn 1 1\n# at inn 2 1"), 'a.txt:2: "inn" is placed twice');
  assertEquals(
    warningFor("# at inn 1.5 1"),
    'a.txt:1: a coordinate is a whole number within 1,000,000 of 0, not "1.5"',
  );
});

Deno.test("coordinates from JSON are checked", () => {
  const read = (value: unknown) =>
    placementFromJson(new JsonValue(value), graphWithNames("a", "b"));
  assertEquals(read([[0, 1], [2, 3]]), [[0, 1], [2, 3]]);
  for (const wrong of [[[0, 1]], [[0, 1], [2]], [[0, 1], [2, "3"]], {}]) {
    assertThrows(() => read(wrong), InputError);
  }
});
