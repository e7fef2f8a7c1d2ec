// The built-in caves, in the order of their levels.
import cave1 from "../../data/cave1.txt" with { type: "text" };
import cave2 from "../../data/cave2.txt" with { type: "text" };
import cave3 from "../../data/cave3.txt" with { type: "text" };
import cave4 from "../../data/cave4.txt" with { type: "text" };
import airport from "../../data/cave_airport.txt" with { type: "text" };
import bakery from "../../data/cave_bakery.txt" with { type: "text" };
import chemist from "../../data/cave_chemist.txt" with { type: "text" };
import court from "../../data/cave_court.txt" with { type: "text" };
import garden from "../../data/cave_garden.txt" with { type: "text" };
import museum from "../../data/cave_museum.txt" with { type: "text" };
import orchestra from "../../data/cave_orchestra.txt" with { type: "text" };
import showroom from "../../data/cave_showroom.txt" with { type: "text" };
import theatre from "../../data/cave_theatre.txt" with { type: "text" };
import train from "../../data/cave_train.txt" with { type: "text" };
import waterworks from "../../data/cave_waterworks.txt" with { type: "text" };

interface BuiltInCave {
  /** The name of the cave's file in `data`, without ".txt". */
  readonly id: string;
  /** The content of that file. Its first line is a comment with the title. */
  readonly text: string;
  readonly lesson: string;
}

export const CAVES: readonly BuiltInCave[] = [
  { id: "cave1", text: cave1, lesson: "Read the clues; save a potion" },
  { id: "cave_chemist", text: chemist, lesson: "Some potions are useless" },
  { id: "cave_train", text: train, lesson: "Plan backwards from the exit" },
  { id: "cave2", text: cave2, lesson: "Choose a route from the chart" },
  { id: "cave_showroom", text: showroom, lesson: "Find the shorter route" },
  { id: "cave_museum", text: museum, lesson: "Monsters can share a weakness" },
  { id: "cave_theatre", text: theatre, lesson: "Gather clues with no chart" },
  { id: "cave_waterworks", text: waterworks, lesson: "Follow one-way passages" },
  { id: "cave3", text: cave3, lesson: "Plan the forced potions first" },
  { id: "cave_court", text: court, lesson: "Keep what every exit needs" },
  { id: "cave4", text: cave4, lesson: "Many routes, no easy monster" },
  { id: "cave_bakery", text: bakery, lesson: "Two monsters use two potions" },
  { id: "cave_orchestra", text: orchestra, lesson: "Three monsters use up three" },
  { id: "cave_garden", text: garden, lesson: "Find a use for every potion" },
  { id: "cave_airport", text: airport, lesson: "Chain several deductions" },
];

export function getCaveTitle({ text }: BuiltInCave): string {
  return /^# (.*)/.exec(text)![1];
}

/** Returns the cave of a level, or the default cave if no id is given. */
export function builtInCave(id = CAVES[0].id): BuiltInCave {
  return CAVES.find((cave) => cave.id === id)!;
}
