import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { textLines } from "../../lib/base/byte_stream.ts";
import { normalize } from "../../lib/base/normalize.ts";
import { decode } from "../../lib/base/decode.ts";
import { parseWholeNumber, quoteIfNeeded, splitFields } from "../../lib/base/fields.ts";
import { Random } from "../../lib/base/random.ts";
import { Source } from "../../lib/base/source.ts";
import { escapeControls, formatPercent } from "../../lib/base/format.ts";
import { InputError } from "../../lib/mod.ts";
import { check } from "../support/properties.ts";

const TEXT = "café 1\n\n# a note\n€ 2\n";

function utf8(text: string) {
  return new TextEncoder().encode(text);
}

function utf16(text: string, isLittle: boolean) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), isLittle);
  return new Uint8Array(view.buffer);
}

const ENCODED_TEXTS = [
  utf8(`\ufeff${TEXT}`),
  utf8(TEXT.normalize("NFD").replaceAll("\n", "\r\n")),
  utf8(TEXT.replaceAll("\n", "\r").replaceAll(" ", "\u00a0")),
  utf8(TEXT.replaceAll(" ", "\v")),
  utf16(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`, true),
  utf16(`\ufeff${TEXT}`, false),
  Uint8Array.from(TEXT.replace("€", "\x80"), (letter) => letter.charCodeAt(0)),
];

Deno.test("every encoding and line ending gives the same numbered lines", () => {
  for (const bytes of [...ENCODED_TEXTS, utf16(TEXT, true)]) {
    assertEquals([...new Source(bytes).lines()], [
      { number: 1, text: "café 1" },
      { number: 4, text: "€ 2" },
    ]);
  }
  assertThrows(() => new Source(Uint8Array.of(1, 2, 0, 3)), InputError, "binary");
});

Deno.test("a stream gives the same lines wherever its chunks end", async () => {
  for (const bytes of ENCODED_TEXTS) {
    for (let cut = 0; cut <= bytes.length; cut++) {
      const chunks = ReadableStream.from([bytes.slice(0, cut), bytes.slice(cut)]);
      const lines = await Array.fromAsync(textLines(chunks, "stdin", 100));
      const expected = ["café 1", "", "# a note", "€ 2"];
      assertEquals(lines.map(normalize), expected, `cut at ${cut} of ${bytes}`);
    }
  }
});

Deno.test("an accent is decoded wherever it is, and whatever the first word is", () => {
  const late = "1 2\n".repeat(100_000) + "café 3\n";
  for (const text of ["BMW Zürich\n", "MZ café", "é", "a\nß", late]) {
    assertEquals(decode(utf8(text)), text);
    assertEquals(decode(Uint8Array.from(text, (letter) => letter.charCodeAt(0))), text);
  }
});

Deno.test("any fields survive being joined and split", async () => {
  const field = fc.string({ unit: fc.constantFrom(...'ab ,;"#\t'), minLength: 1 });
  await check(fc.array(field), 500, (fields) => {
    assertEquals(splitFields(fields.map(quoteIfNeeded).join(" ")), [...fields]);
  });
});

Deno.test("numbers are read as people write them, unless that is ambiguous", () => {
  const read = (text: string) => parseWholeNumber(text, "a toll");
  assertEquals(["7", "007", "+7", "7.0", "1,500"].map(read), [7, 7, 7, 7, 1500]);
  for (const text of ["1.000", "2.5", "2,5", "-1", "1e3", "", "9999999999"]) {
    assertThrows(() => read(text), InputError, "a toll");
  }
});

Deno.test("control characters are escaped, and JSON keeps its value", () => {
  assertEquals(escapeControls("a\x1b[2J\x9b\u202e"), "a\\u001b[2J\\u009b\\u202e");
  assertEquals(JSON.parse(escapeControls(JSON.stringify("\x7f\x9b"))), "\x7f\x9b");
});

Deno.test("a probability is never rounded to 0% or 100%", () => {
  assertEquals([0, 1e-9, 0.5, 0.99999, 1].map(formatPercent), [
    "0%",
    "<0.1%",
    "50.0%",
    ">99.9%",
    "100%",
  ]);
});

Deno.test("a seed and a stream fix the random numbers", () => {
  const draw = (seed: number, stream = 0) => new Random(seed, stream).below(1e9);
  assertEquals([draw(1), draw(1, 1)], [683340903, 700591261]);
  assertEquals(new Set([draw(1), draw(-1), draw(1, 1), draw(2 ** 32 + 1)]).size, 4);
});
