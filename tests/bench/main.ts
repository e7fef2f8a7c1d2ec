import { census, fog, solve, variants } from "./cop.ts";
import { path, readers } from "./large_files.ts";
import { measureTiers as measureCop } from "./puzzles_cop.ts";
import { measureTiers as measureSpy } from "./puzzles_spy.ts";
import { measureTiers as measureWizard } from "./puzzles_wizard.ts";
import { screen } from "./screen.ts";
import { generate, hints, spySeat, spySolve } from "./spy.ts";
import { wizard } from "./wizard.ts";

const GROUPS = {
  solve,
  variants,
  census,
  fog,
  hints,
  generate,
  path,
  wizard,
  readers,
  screen,
  spy: spySolve,
  seat: spySeat,
  puzzles: () => [measureCop, measureSpy, measureWizard].forEach((measure) => measure(200)),
};
/** These take many minutes, so they run only by name. */
const SLOW = ["seat", "puzzles"];

const names = Object.keys(GROUPS);
const wanted = Deno.args.length > 0 ? Deno.args : names.filter((name) => !SLOW.includes(name));
if (wanted.some((name) => !names.includes(name))) {
  console.error(`Usage: deno task bench [${names.join("|")}]...`);
  Deno.exit(2);
}
for (const name of wanted) {
  console.log(`\n== ${name}`);
  await GROUPS[name as keyof typeof GROUPS]();
}
