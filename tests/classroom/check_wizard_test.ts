import { assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { EXERCISE } from "../../lib/classroom/check/wizard/exercise.ts";
import { execute, inFolder, projectText } from "../support/cli.ts";
import { applyEdits, checkFiles } from "./check_samples/python.ts";
import { namesNotPassed, PYTHON, WITH_PYTHON } from "./check_samples/variants.ts";

const SOLUTION = projectText("tests/classroom/check_samples/wizard_game.py");
const HANDOUT = Object.fromEntries(EXERCISE.handout());

function check(edits: string[]) {
  return checkFiles(EXERCISE, { "wizard.py": applyEdits(SOLUTION, edits) });
}

const BEATEN = "if self.room.monster.is_beaten_by(command):\n                ";
const ARRIVAL = "self.room = destination\n            self.may_leave = False";

/** Each row has the one check that must fail, and the edits that introduce the mistake. */
const MISTAKES = [
  ["constructor", "class Wizard", "class wizard"],
  ["is_game_over", "return self.room.monster is None", "return self.room.monster is None or None"],
  ["is_game_over", "def is_game_over", "def is_gameover"],
  ["print_description shows the room", "print(self.room.description)", "print(self.room.name)"],
  ["print_description shows the room", "if self.room.monster:", "if True:"],
  ["print_description shows the monster", "self.room.monster.name", '"monster"'],
  ["print_description shows the potions", '", ".join(self.bag)', "len(self.bag)"],
  [
    "print_description shows the potions",
    ...["join(self.bag)", "join(self.first)"],
    ...["self.bag = ", "self.first = list(potions); self.bag = "],
  ],
  ["handle_command drinks and moves", "command in DIRECTIONS", "command[:1] in DIRECTIONS"],
  ["all four directions", '"n", "s",', '"n",'],
  ["a monster blocks the exits", "not self.may_leave", "False"],
  ["a wrong potion has no effect", BEATEN, ""],
  [
    "only a carried potion can be drunk",
    ...["command in self.bag", "command in self.bag or self.room.monster.is_beaten_by(command)"],
    ...["self.bag.remove(command)", "if command in self.bag: self.bag.remove(command)"],
  ],
  ["a potion is used up", "self.bag.remove(command)", "pass"],
  [
    "a potion is used up",
    "self.bag.remove",
    "if self.room.monster.is_beaten_by(command): self.bag.remove",
  ],
  ["a potion wears off in the next room", ARRIVAL, "self.room = destination"],
  [
    "a potion wears off in the next room",
    ...["self.may_leave = True", "self.room.is_clear = True"],
    ...["not self.may_leave", 'not hasattr(self.room, "is_clear")'],
  ],
  [
    "a monster stays beaten until the wizard leaves",
    `${BEATEN}self.may_leave = True`,
    "self.may_leave = self.room.monster.is_beaten_by(command)",
  ],
  ["a direction with no passage changes nothing", "destination is None", "False"],
  ["an unknown command changes nothing", "command in DIRECTIONS", 'command in ("", *DIRECTIONS)'],
  ["separate wizards", "self.room = startloc", "Wizard.room = startloc"],
  ["a refused command prints a reason", 'print("What?")', "pass"],
  ["capitals, spaces and whole words", ".lower()", ""],
  ["two potions with one name", "list(potions)", "set(potions)"],
  ["the caller's list is unchanged", "list(potions)", "potions"],
  [
    "no move after the end",
    'print("The game is over.")',
    "self.room = self.room.neighbor(command) or self.room",
  ],
];

for (const [name, ...edits] of MISTAKES) {
  Deno.test(
    `check wizard: ${JSON.stringify(edits)} fails only "${name}"`,
    WITH_PYTHON,
    async () => {
      const failed = (await check(edits)).filter(({ reached, passed }) => reached && !passed);
      assertEquals(namesNotPassed(failed), [name]);
    },
  );
}

Deno.test("check wizard: any wording passes", WITH_PYTHON, async () => {
  const solutions = [
    [],
    ["self.room.monster.name", "self.room.monster.description"],
    ["self.room.description", 'self.room.description.upper().replace(" ", "\\n")'],
    ['"You carry:"', '"Gone:", {"ember", "mint"} - set(self.bag), "Left:"'],
    ["return self.room.monster is None", "return not self.room.monster"],
  ];
  for (const edits of solutions) assertEquals(namesNotPassed(await check(edits)), [], `${edits}`);
});

Deno.test("check wizard: a student's cave.py is not used", WITH_PYTHON, async () => {
  const files = { ...HANDOUT, "mine.py": SOLUTION, "cave.py": "Room = Monster = None" };
  assertEquals(namesNotPassed(await checkFiles(EXERCISE, files)), []);
});

Deno.test("check wizard: the starter fails", WITH_PYTHON, async () => {
  const checks = await checkFiles(EXERCISE, HANDOUT);
  assertEquals(namesNotPassed(checks), EXERCISE.checks.map(({ name }) => name));
});

Deno.test("the wizard's handout plays a game with a finished class", WITH_PYTHON, async () => {
  await inFolder({ ...HANDOUT, "wizard.py": SOLUTION }, async (folder) => {
    const input = "dazzle\ne\nhush\ne\nmint\ns\nember\ns\n";
    const { out } = await execute([...PYTHON, join(folder, "play_wizard.py")], { input });
    assertMatch(out, /You have escaped/);
  });
});
