// Gives a generated cave its names and descriptions, from the tables in data/lore.
import MONSTERS from "../../../data/lore/monsters.txt" with { type: "text" };
import PHRASES from "../../../data/lore/phrases.txt" with { type: "text" };
import POTIONS from "../../../data/lore/potions.txt" with { type: "text" };
import ROOMS from "../../../data/lore/rooms.txt" with { type: "text" };
import { formatList } from "../../base/format.ts";
import type { Random } from "../../base/random.ts";
import { Source } from "../../base/source.ts";
import type { CaveChart } from "../solver/routes.ts";
import type { Maze } from "./maze.ts";
import type { CaveStructure } from "./structure.ts";

/** With names this short, the board and the clues of a graded cave each fit 80 columns. */
const MAX_ROOM_NAME = 7;
const MAX_POTION_NAME = 5;
const EXIT_NAMES = ["outside", "surface"];

function parseTable(text: string): string[][] {
  return Array.from(new Source(text).lines(), (line) => line.text.split(" | "));
}

function phrasesOfKind(kind: string): string[] {
  return parseTable(PHRASES).filter((row) => row[0] === kind).map(([, phrase]) => phrase);
}

/** Yields unique names with descriptions. A reused name gets an adjective, and later a number. */
function* uniqueEntries(rows: string[][], adjectives: string[]): Generator<string[], never> {
  for (let number = 1;; number++) {
    const suffix = number === 1 ? "" : `-${number}`;
    for (const prefix of ["", ...adjectives.map((adjective) => `${adjective}-`)]) {
      for (const [name, description] of rows) yield [prefix + name + suffix, description];
    }
  }
}

/** Returns the lines of a cave file. The rooms are shuffled, to hide the escape from a reader. */
export function describeCave(cave: CaveStructure, random: Random): string[] {
  const potions = random.shuffled(parseTable(POTIONS)).slice(0, cave.potionCount);
  const shuffledEntries = (table: string, kind: string): Generator<string[], never> => {
    const rows = random.shuffled(parseTable(table));
    return uniqueEntries(rows, random.shuffled(phrasesOfKind(kind)[0].split(" ")));
  };
  const monsterEntries = shuffledEntries(MONSTERS, "monster");
  const roomEntries = shuffledEntries(ROOMS, "room");
  const fearPhrases = phrasesOfKind("fear");
  const [start, ...otherRooms] = cave.weaknesses.keys();
  const roomNames: string[] = [];
  const monsterLines: string[] = [];
  const roomLines = [start, ...random.shuffled(otherRooms)].map((room) => {
    if (room === cave.outside) {
      roomNames[room] = "outside";
      return `outside - ${random.pick(phrasesOfKind("outside"))}`;
    }
    const [name, description] = roomEntries.next().value;
    const [monster, appearance] = monsterEntries.next().value;
    const weaknesses = [...cave.weaknesses[room]].sort((a, b) => a - b).map((i) => potions[i]);
    const clues = random.shuffled(weaknesses).map(([, , clue]) => clue);
    const fear = random.pick(fearPhrases).replace("%", formatList(clues, "and", Infinity));
    const potionNames = weaknesses.map(([potionName]) => potionName).join(",");
    monsterLines.push(`${monster} ${potionNames} ${appearance} ${fear}`);
    roomNames[room] = name;
    const chart = room === start ? ` ${random.pick(phrasesOfKind("chart"))}` : "";
    return `${name} ${monster} ${description}${chart}`;
  });
  const passageLines = cave.passages
    .map(({ from, direction, to }) => `${roomNames[from]} ${direction} ${roomNames[to]}`);
  return [
    ["POTIONS", ...potions.map(([name, look, clue]) => `${name} ${look} It stands for ${clue}.`)],
    ["MONSTERS", ...monsterLines],
    ["ROOMS", ...roomLines],
    ["PASSAGES", ...passageLines.sort()],
  ].flat();
}

/** Returns the lines of a cave file in which each clue names its potions. */
export function describeGradedCave(maze: Maze, chart: CaveChart, random: Random): string[] {
  const shuffledRows = (table: string, maxName = Infinity): string[][] =>
    random.shuffled(parseTable(table).filter(([name]) => name.length <= maxName));
  // The potions have different initials, so that a note can abbreviate them.
  const byInitial = new Map(shuffledRows(POTIONS, MAX_POTION_NAME).map((row) => [row[0][0], row]));
  const potions = random.shuffled(byInitial.values()).slice(0, chart.potionCount);
  const monsters = shuffledRows(MONSTERS);
  const rooms = shuffledRows(ROOMS, MAX_ROOM_NAME);
  const nameOf = (room: number): string =>
    maze.isOutside(room) ? EXIT_NAMES[maze.roomCount - 1 - room] : rooms[room][0];
  const monsterLines: string[] = [];
  const roomLines = maze.successors.map((_, room) => {
    if (maze.isOutside(room)) return `${nameOf(room)} - ${random.pick(phrasesOfKind("outside"))}`;
    const [monster, appearance] = monsters[room];
    const weaknesses = chart.weaknesses(room).map((potion) => potions[potion][0]).sort();
    monsterLines.push(`${monster} ${weaknesses.join(",")} Fears ${formatList(weaknesses)}.`);
    const description = room === 0
      ? 'Type "chart" to see what each monster fears.'
      : rooms[room][1];
    return `${nameOf(room)} ${monster} ${description} ${appearance}`;
  });
  const passageLines = maze.passages.map(({ passage: { from, direction, to }, isOneWay }) =>
    `${nameOf(from)} ${direction} ${nameOf(to)}${isOneWay ? " oneway" : ""}`
  );
  return [
    ["POTIONS", ...potions.map(([name, description]) => `${name} ${description}`).sort()],
    ["MONSTERS", ...monsterLines],
    ["ROOMS", ...roomLines],
    ["PASSAGES", ...passageLines],
  ].flat();
}
