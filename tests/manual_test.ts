// Runs the examples of the manual, the help and the API's comments.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { existsSync } from "@std/fs";
import { dirname, join } from "@std/path";
import {
  DENO_RUN,
  execute,
  filesUnder,
  inFolder,
  installed,
  projectText,
  reportMissingTool,
  ROOT,
  shell,
} from "./support/cli.ts";
import { CATALOG } from "./support/games.ts";

const PAGES = ["README.md", ...filesUnder("docs")];
/** In an excerpt, what follows one of these was typed. */
const PROMPT = /^(> |Enter command: |(?:Place|Move) the \w+: )(.*)/;
const python = installed("python3");
const hasNetworkx = python && (await execute([python, "-c", "import networkx"])).code === 0;
if (!hasNetworkx) reportMissingTool("networkx");

/** Whether each tool is installed, by the text that shows that an example uses it. */
const TOOLS = {
  "geng ": installed("nauty-geng", "geng"),
  "parallel ": installed("parallel"),
  "python3 ": python,
  "check cop ": python,
  "check wizard ": python,
  "import networkx": hasNetworkx,
};

function lacksTool(script: string) {
  return Object.entries(TOOLS).some(([text, isInstalled]) => script.includes(text) && !isInstalled);
}

/** Runs a command that must succeed, and returns its output. */
async function runExample(command: string, cwd: string, input = "") {
  assert(!command.includes("||"), `this example hides a failure: ${command}`);
  const { code, out, err } = await shell(command, { cwd, input });
  assertEquals(code, 0, `${command}\n${err}`);
  return out;
}

function blocksOf(text: string) {
  return [...text.matchAll(/^```(\w+) ?(\S*)\n([^]*?)^```/gm)]
    .map(([, language, file, code]) => ({ language, file, code }));
}

/** A line of `...` stands for any lines. */
async function checkTranscript(transcript: string, cwd: string) {
  for (const part of transcript.split(/^\$ /m).slice(1)) {
    const [command, ...lines] = part.trimEnd().split("\n");
    const input = lines.flatMap((line) => PROMPT.exec(line)?.[2] ?? []).join("\n");
    const pattern = lines.map((line) =>
      line === "..." ? "(.*\\n)*" : `${RegExp.escape(line.replace(PROMPT, "$1"))}\\n`
    );
    assertMatch(await runExample(command, cwd, input), new RegExp(`^${pattern.join("")}$`));
  }
}

/** The comments are the last lines that the code prints. */
async function checkCode(code: string) {
  const input = code.replace(/"[./]*(lib\/)?mod\.ts"/, `"${import.meta.resolve("../lib/mod.ts")}"`);
  const { code: status, out, err } = await inFolder(
    { "example.ts": input },
    (cwd) => execute([...DENO_RUN, "example.ts"], { cwd }),
  );
  assertEquals(status, 0, code + err);
  const printed = [...code.matchAll(/\/\/ (.*)/g)].map(([, line]) => line);
  if (printed.length > 0) assertEquals(out.trimEnd().split("\n").slice(-printed.length), printed);
}

for (const page of PAGES) {
  Deno.test(page, (test) => {
    const text = projectText(page);
    for (const [, link] of text.matchAll(/\]\((?!http)([^)]*)\)/g)) {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      assert(existsSync(join(ROOT, target)), link);
      const anchors = [...projectText(target).matchAll(/^#+ (.*)/gm)]
        .map(([, title]) => title.toLowerCase().replaceAll("'", "").replaceAll(" ", "-"));
      assert(!anchor || anchors.includes(anchor), link);
    }
    const blocks = blocksOf(text);
    const files = Object.fromEntries(
      blocks.filter(({ file }) => file).map(({ file, code }) => [file, code]),
    );
    return inFolder(files, async (cwd) => {
      for (const { language, file, code } of blocks) {
        if (language === "ts" && !file) await checkCode(code);
        if (language !== "console") continue;
        const filesUsed = Object.keys(files).filter((name) => code.includes(name));
        await test.step({
          name: code.split("\n")[0],
          ignore: [code, ...filesUsed.map((name) => files[name])].some(lacksTool),
          fn: () => checkTranscript(code, cwd),
        });
      }
    });
  });
}

Deno.test("the help's examples", async (test) => {
  const examples = (await CATALOG.loadAll()).flatMap(({ examples }) => examples);
  const files = {
    "game.py": projectText("tests/classroom/check_samples/cop_game.py"),
    "wizard.py": projectText("tests/classroom/check_samples/wizard_game.py"),
  };
  await inFolder(files, async (cwd) => {
    for (const example of examples) {
      await test.step({
        name: example,
        ignore: lacksTool(example),
        // No output is compared here, so every stage of a pipeline must succeed.
        fn: async () => void await runExample(`set -eo pipefail; ${example}`, cwd),
      });
    }
  });
});

Deno.test("the API's examples", async () => {
  const comments = filesUnder("lib").filter((path) => path.endsWith(".ts")).map((file) =>
    projectText(file).replace(/^ \* ?/gm, "")
  );
  const examples = comments.flatMap(blocksOf);
  assert(examples.length > 15);
  for (const { code } of examples) await checkCode(code);
});
