// Gives a generated cave its names and descriptions, from the tables in data/lore.
import MONSTERS from "../../../data/lore/monsters.txt" with { type: "text" };
import PHRASES from "../../../data/lore/phrases.txt" with { type: "text" };
import POTIONS from "../../../data/lore/potions.txt" with { type: "text" };
import ROOMS from "../../../data/lore/rooms.txt" with { type: "text" };
import { formatList } from "../../base/format.ts";
import type { Random } from "../../base/random.ts";
import { Source } from "../../base/source.ts";
import type { CaveStructure } from "./structure.ts";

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
    ["POTIONS", ...potions.map(([name, description]) => `${name} ${description}`)],
    ["MONSTERS", ...monsterLines],
    ["ROOMS", ...roomLines],
    ["PASSAGES", ...passageLines.sort()],
  ].flat();
}
