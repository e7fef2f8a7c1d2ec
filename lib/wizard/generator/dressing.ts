// Gives a puzzle its names and descriptions, from the tables in data/lore.
import MONSTERS from "../../../data/lore/monsters.txt" with { type: "text" };
import PHRASES from "../../../data/lore/phrases.txt" with { type: "text" };
import POTIONS from "../../../data/lore/potions.txt" with { type: "text" };
import ROOMS from "../../../data/lore/rooms.txt" with { type: "text" };
import type { Random } from "../../base/random.ts";
import { Source } from "../../base/source.ts";
import { formatList } from "../../base/format.ts";
import type { Puzzle } from "./puzzle.ts";

function table(text: string): string[][] {
  return Array.from(new Source(text).lines(), (line) => line.text.split(" | "));
}

function phrases(kind: string): string[] {
  return table(PHRASES).filter(([first]) => first === kind).map(([, phrase]) => phrase);
}

/** Deals from a table without repeats. Once it runs out, names gain an adjective, then a number. */
function dealer(text: string, adjectives: string[], random: Random): () => [string, string] {
  const rows = random.shuffled(table(text));
  const prefixes = ["", ...random.shuffled(adjectives).map((adjective) => `${adjective}-`)];
  let dealt = 0;
  return () => {
    const [name, description] = rows[dealt % rows.length];
    const round = Math.floor(dealt++ / rows.length);
    const lap = Math.floor(round / prefixes.length);
    return [`${prefixes[round % prefixes.length]}${name}${lap ? `-${lap + 1}` : ""}`, description];
  };
}

/** The sections of a cave file. Rooms are listed in an order that does not give the escape away. */
export function caveLines(puzzle: Puzzle, random: Random): string[] {
  const potions = random.shuffled(table(POTIONS)).slice(0, puzzle.potions);
  const nextMonster = dealer(MONSTERS, phrases("monster")[0].split(" "), random);
  const nextRoom = dealer(ROOMS, phrases("room")[0].split(" "), random);
  const fears = phrases("fear");
  const [, ...others] = puzzle.weaknesses.keys();
  const order = [0, ...random.shuffled(others)];
  const names: string[] = [];
  const monsterLines: string[] = [];
  const roomLines = order.map((room) => {
    if (room === puzzle.length) {
      return `${names[room] = "outside"} - ${random.pick(phrases("outside"))}`;
    }
    const [[name, scene], [monster, looks]] = [nextRoom(), nextMonster()];
    const weaknesses = [...puzzle.weaknesses[room]].sort((a, b) => a - b).map((i) => potions[i]);
    const clues = formatList(
      random.shuffled(weaknesses).map(([, , clue]) => clue),
      "and",
      Infinity,
    );
    const fear = random.pick(fears).replace("%", clues);
    monsterLines.push(`${monster} ${weaknesses.map(([name]) => name).join(",")} ${looks} ${fear}`);
    const chart = room === 0 ? ` ${random.pick(phrases("chart"))}` : "";
    return `${names[room] = name} ${monster} ${scene}${chart}`;
  });
  return [
    "POTIONS",
    ...potions.map(([name, description]) => `${name} ${description}`),
    "MONSTERS",
    ...monsterLines,
    "ROOMS",
    ...roomLines,
    "PASSAGES",
    ...puzzle.passages.map(({ from, direction, to }) => `${names[from]} ${direction} ${names[to]}`)
      .sort(),
  ];
}
