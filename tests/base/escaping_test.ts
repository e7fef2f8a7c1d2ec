import { assertEquals } from "@std/assert";
import { shellQuote, splitWords } from "../../lib/base/escaping.ts";

Deno.test("a command keeps the backslashes of Windows paths on every system", () => {
  for (const os of ["linux", "windows"]) {
    for (const path of ["C:\\bots\\a.py", "\\\\server\\share\\bot.exe", "\\\\?\\C:\\a", ".\\a"]) {
      assertEquals(splitWords(`py ${path}`, os), ["py", path]);
      assertEquals(splitWords(`"${path}" '${path} 2'`, os), [path, `${path} 2`]);
    }
  }
});

Deno.test("on Windows, a path may end with a backslash or contain an apostrophe", () => {
  const words = splitWords("java -cp bots\\ \"C:\\my bots\\\" O'Neil\\a O'Neil\\b", "windows");
  assertEquals(words, ["java", "-cp", "bots\\", "C:\\my bots\\", "O'Neil\\a", "O'Neil\\b"]);
});

Deno.test("a path is quoted so that cmd.exe and PowerShell both read it", () => {
  assertEquals(shellQuote("\\\\server\\town\\area.txt", "windows"), "\\\\server\\town\\area.txt");
  assertEquals(shellQuote("C:\\Ann's town\\area.txt", "windows"), '"C:\\Ann\'s town\\area.txt"');
});
