// The checks of a `Wizard`, and the trials that test them. A trial never reads an attribute or a
// message. It learns whether the wizard moved from whether he is outside.
import { BOOLEAN, type Expectation, printing, returning, type Trial } from "../python/calls.ts";
import { CLASS_NAME, mentions, ROOMS, WizardScript } from "./script.ts";

const SHOWS_ROOM = "print_description shows the room";
const SHOWS_MONSTER = "print_description shows the monster";
const SHOWS_POTIONS = "print_description shows the potions";
const MOVING = "handle_command drinks and moves";
const BLOCKED = "a monster blocks the exits";
const WRONG_POTION = "a wrong potion has no effect";
const NOT_CARRIED = "only a carried potion can be drunk";
const USED_UP = "a potion is used up";
const WEARS_OFF = "a potion wears off in the next room";
const STAYS_BEATEN = "a monster stays beaten until the wizard leaves";
const NO_PASSAGE = "a direction with no passage changes nothing";
const UNKNOWN = "an unknown command changes nothing";

/** The checks, in the order of the report. */
export const REQUIRED_WIZARD_CHECKS = [
  "constructor",
  "is_game_over",
  SHOWS_ROOM,
  SHOWS_MONSTER,
  SHOWS_POTIONS,
  MOVING,
  "all four directions",
  BLOCKED,
  WRONG_POTION,
  NOT_CARRIED,
  USED_UP,
  WEARS_OFF,
  STAYS_BEATEN,
  NO_PASSAGE,
  UNKNOWN,
  "separate wizards",
] as const;
/** These test what the library's class does in cases that the exercise does not require. */
export const OPTIONAL_WIZARD_CHECKS = [
  "a refused command prints a reason",
  "capitals, spaces and whole words",
  "two potions with one name",
  "the caller's list is unchanged",
  "no move after the end",
] as const;
type WizardCheck = typeof REQUIRED_WIZARD_CHECKS[number] | typeof OPTIONAL_WIZARD_CHECKS[number];

const START = new WizardScript();
const HALL = START.cave(["hall"]);
const OUTSIDE = START.cave(["outside"]);
const SHORT = START.cave(["hall", "outside"]);
const LONG = START.cave(["hall", "vault", "outside"]);
/** The vault is east of the hall, and the way out is north of the hall. */
const FORK = START.cave(["hall", "vault"]).cave(["outside"]).run("hall.connect('n', outside)");

function showsMonster(name: string, description: string): Expectation {
  return printing(
    `text that includes "${name}" or "${description}"`,
    (printed) => mentions(printed, name) || mentions(printed, description),
  );
}

/** A description may mention a used potion, so two wizards who drank different ones are compared. */
function showsRemainingPotions(): WizardScript {
  const first = LONG.wizard("hall", "ember", "mint").commands("ember", "e").shows("mint");
  const index = first.calls.length - 1;
  return first.cave(["hall", "vault"]).wizard("hall", "ember", "mint").commands("mint", "e")
    .description(printing(
      "text that shows that ember is left, and that mint is not",
      (printed, results) => mentions(printed, "ember") && printed !== results[index].printed,
    ));
}

export const TRIALS: Trial<WizardCheck>[] = [];

function add(check: WizardCheck, needs: WizardCheck[], scripts: WizardScript[]): void {
  TRIALS.push(...scripts.map(({ calls }) => ({ check, needs, calls })));
}

add("constructor", [], [HALL.wizard("hall", "ember")]);
add("is_game_over", ["constructor"], [
  HALL.wizard("hall", "ember").isInside(),
  SHORT.wizard("hall", "ember").isInside(),
  OUTSIDE.wizard("outside", "ember").isOutside(),
]);
add(SHOWS_ROOM, ["constructor"], [HALL.wizard("hall", "ember").shows(ROOMS.hall.description)]);
add(SHOWS_MONSTER, ["constructor"], [
  HALL.wizard("hall", "ember").description(showsMonster("troll", "It has mossy teeth.")),
]);
add(SHOWS_POTIONS, ["constructor"], [
  HALL.wizard("hall", "ember", "hush", "dazzle").shows("ember", "hush", "dazzle"),
]);
add(MOVING, ["is_game_over"], [
  SHORT.wizard("hall", "mint", "hush").commands("mint").isInside().commands("e").isOutside(),
  SHORT.wizard("hall", "hush", "mint").commands("mint", "e").isOutside(),
  SHORT.wizard("hall", "mint").commands("mint", "e").isOutside(),
  // This potion begins with the letter of a direction.
  SHORT.wizard("hall", "ember").commands("ember").isInside().commands("e").isOutside(),
  LONG.wizard("hall", "mint", "hush").commands("mint", "e").isInside()
    .commands("hush", "e").isOutside(),
]);
for (const direction of "nsw") {
  const cave = START.cave(["hall", "outside"], direction);
  add("all four directions", [MOVING], [
    cave.wizard("hall", "mint").commands("mint", direction).isOutside(),
  ]);
}
add(BLOCKED, [MOVING], [
  SHORT.wizard("hall", "mint").commands("e").isInside(),
  SHORT.wizard("hall", "mint").commands("e", "e").isInside().commands("mint", "e").isOutside(),
]);
add(WRONG_POTION, [BLOCKED], [
  SHORT.wizard("hall", "hush").commands("hush", "e").isInside(),
  SHORT.wizard("hall", "hush", "mint").commands("hush", "mint", "e").isOutside(),
]);
add(NOT_CARRIED, [BLOCKED], [SHORT.wizard("hall", "hush").commands("mint", "e").isInside()]);
add(WEARS_OFF, [BLOCKED], [
  LONG.wizard("hall", "mint").commands("mint", "e", "e").isInside(),
  LONG.wizard("hall", "ember").commands("ember", "e", "e").isInside(),
]);
add(WEARS_OFF, [BLOCKED, "all four directions"], [
  FORK.wizard("hall", "mint", "hush").commands("mint", "e", "hush", "w", "n").isInside(),
  FORK.wizard("hall", "mint", "hush", "ember").commands("mint", "e", "hush", "w", "ember", "n")
    .isOutside(),
]);
add(USED_UP, [WEARS_OFF, NOT_CARRIED], [
  LONG.wizard("hall", "ember").commands("ember", "e", "ember", "e").isInside(),
  LONG.wizard("hall", "hush", "mint").commands("hush", "mint", "e", "hush", "e").isInside(),
]);
add(STAYS_BEATEN, [MOVING], [
  SHORT.wizard("hall", "mint", "hush").commands("mint", "hush", "e").isOutside(),
  SHORT.wizard("hall", "mint", "ember").commands("mint", "ember", "e").isOutside(),
]);
add(NOT_CARRIED, [MOVING], [
  SHORT.wizard("hall", "mint").commands("mint", "mint", "e").isOutside(),
]);
add(NO_PASSAGE, [MOVING], [
  SHORT.wizard("hall", "mint").commands("w").isInside(),
  SHORT.wizard("hall", "mint").commands("mint", "w").isInside().commands("e").isOutside(),
]);
for (const command of ["xyzzy", "", "int", "ns"]) {
  add(UNKNOWN, [MOVING, NOT_CARRIED], [
    SHORT.wizard("hall", "mint").commands(command).isInside().commands("mint", "e").isOutside(),
    SHORT.wizard("hall", "mint").commands("mint", command).isInside().commands("e").isOutside(),
  ]);
  add(UNKNOWN, [BLOCKED], [SHORT.wizard("hall", "mint").commands(command, "e").isInside()]);
}
add("separate wizards", [BLOCKED, NOT_CARRIED], [
  HALL.wizard("hall", "mint").cave(["hall", "outside"]).wizard("hall", "hush")
    .commands("mint", "e").isInside(),
  HALL.wizard("hall", "mint").commands("mint").cave(["hall", "outside"]).wizard("hall", "mint")
    .commands("e").isInside().commands("mint", "e").isOutside(),
  HALL.wizard("hall", "mint").cave(["outside"]).run(`other = ${CLASS_NAME}(outside, ['hush'])`)
    .isInside(),
]);

add(SHOWS_ROOM, ["constructor"], [
  OUTSIDE.wizard("outside", "ember").shows(ROOMS.outside.description),
  HALL.wizard("hall").shows(ROOMS.hall.description),
]);
const IN_VAULT = LONG.wizard("hall", "mint", "hush").commands("mint", "e");
add(SHOWS_ROOM, [MOVING], [IN_VAULT.shows(ROOMS.vault.description)]);
add(SHOWS_MONSTER, [MOVING], [IN_VAULT.description(showsMonster("ogre", "It wears a tin crown."))]);
add(SHOWS_POTIONS, [USED_UP], [showsRemainingPotions()]);

add("a refused command prints a reason", [BLOCKED, NO_PASSAGE, UNKNOWN], [
  SHORT.wizard("hall", "mint").explains("e").explains("xyzzy").commands("mint").explains("w"),
]);
add("capitals, spaces and whole words", [MOVING], [
  SHORT.wizard("hall", "mint").commands("MINT", "E").isOutside(),
  SHORT.wizard("hall", "mint").commands(" mint ", " east ").isOutside(),
]);
add("two potions with one name", [MOVING], [
  LONG.wizard("hall", "ember", "ember").commands("ember", "e", "ember", "e").isOutside(),
]);
add("the caller's list is unchanged", [MOVING], [
  HALL.run("potions = ['mint']").run(`wizard = ${CLASS_NAME}(hall, potions)`).commands("mint")
    .run("potions", returning("['mint']")),
]);
add("no move after the end", [MOVING], [
  SHORT.wizard("hall", "mint", "ember").commands("mint", "e", "ember", "w").isOutside(),
]);
// This comes last, so that a missing `return False` does not cause other checks to be skipped.
add("is_game_over", ["constructor"], [HALL.wizard("hall").run("wizard.is_game_over()", BOOLEAN)]);
