// Each file of tests/golden is a shell command, its input and its output.
// GRAPHGAMES_UPDATE=1 rewrites the expected output. Review the diff before committing it.
import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import { filesUnder, projectText, ROOT, shell } from "../support/cli.ts";

const [INPUT, OUTPUT] = ["--- input\n", "--- output\n"];

for (const path of filesUnder("tests/golden")) {
  Deno.test(path, async () => {
    const [header, expected] = projectText(path).split(OUTPUT);
    const [command, input] = header.split(INPUT);
    const { code, out, err } = await shell(command, { input });
    assertEquals(code, 0, err);
    if (Deno.env.get("GRAPHGAMES_UPDATE")) {
      Deno.writeTextFileSync(join(ROOT, path), header + OUTPUT + out);
    } else assertEquals(out, expected);
  });
}
