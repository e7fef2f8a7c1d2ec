import { assert, assertEquals } from "@std/assert";
import { findCaveFlaws } from "../../lib/cli/commands/wizard/solve.ts";
import { create_world, Monster, readCave, Room, solveCave, Wizard } from "../../lib/mod.ts";
import { CAVES } from "../../lib/wizard/levels.ts";
import { countEscapes } from "../reference/wizard.ts";

function createWizard() {
  const troll = new Monster("troll", ["fire", "charm"], "It is snowy.");
  const [hall, den] = [new Room("hall", troll, "It drips."), new Room("den", troll)];
  hall.connect("e", den);
  den.connect("s", new Room("outside"));
  const output: string[] = [];
  const potions = ["fire", "charm", "ice"];
  const wizard = new Wizard(hall, potions, (line) => output.push(line));
  const type = (command: string) => [wizard.handle_command(command), ...output.splice(0)];
  return { wizard, potions, output, type };
}

Deno.test("the description has the room and the potions", () => {
  const { wizard, output } = createWizard();
  wizard.print_description();
  assertEquals(output, [
    "== hall ==",
    "It drips.",
    "It is snowy.",
    "The troll bars the way.",
    "Passages: east.",
    "Potions: fire, charm, ice.",
  ]);
});

Deno.test("each kind of invalid command has its own message and changes nothing", () => {
  const { wizard, type } = createWizard();
  assertEquals(type("dance"), [false, 'I do not understand "dance".']);
  assertEquals(type("n"), [false, "There is no passage to the north."]);
  assertEquals(type("east"), [false, "The troll blocks the passage to the east."]);
  assertEquals([wizard.room.name, wizard.potions.length], ["hall", 3]);
});

Deno.test("a potion is used up whether or not it works, and wears off on leaving", () => {
  const { wizard, potions, type } = createWizard();
  const accepted = (...commands: string[]) => commands.map((command) => type(command)[0]);
  assertEquals(accepted("ice", "e"), [true, false]);
  assertEquals(type("ice"), [false, "The ice potion is used up."]);
  assertEquals(accepted("Drink FIRE", "go east", "s", "w"), [true, true, false, false]);
  assertEquals(wizard.is_game_over(), false);
  assertEquals(accepted("charm", "S", "n"), [true, true, false]);
  assertEquals([wizard.is_game_over(), wizard.potions, potions.length], [true, [], 3]);
});

Deno.test("passages run both ways unless they are oneway", () => {
  const [a, b] = [new Room("a"), new Room("b")];
  a.connect("n", b);
  a.connect("e", b, { oneway: true });
  assertEquals([a.exits(), b.exits(), b.neighbor("w")], [["n", "e"], ["s"], null]);
});

Deno.test("the default cave has one way out, which takes all four potions", () => {
  const { rooms, potions } = create_world();
  assert(rooms.length >= 7 && rooms[0] !== create_world().rooms[0]);
  assertEquals([potions.length, countEscapes(rooms[0], potions)], [4, 1]);
  assertEquals(solveCave({ rooms, potions }).steps!.length, 8);
  assertEquals(rooms[5].neighbor("s")!.monster, null);
});

Deno.test("a built-in cave has one way out and no flaw, unless that is its lesson", () => {
  const exceptions = {
    cave_showroom: [4, []],
    cave_bakery: [2, []],
    cave_orchestra: [2, []],
    cave_chemist: [1, ["Potions that beat nothing: clear."]],
  };
  for (const { id, text } of CAVES) {
    const cave = readCave(text);
    const found = [countEscapes(cave.rooms[0], cave.potions), findCaveFlaws(cave)];
    assertEquals(found, exceptions[id] ?? [1, []], id);
  }
});
