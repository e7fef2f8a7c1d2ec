// The notes that the player writes on the chart. They are not moves, so undo does not change them.
import { formatColumns } from "../../base/columns.ts";
import { formatList, quote } from "../../base/format.ts";
import type { JsonValue } from "../../base/json.ts";
import { foldCase } from "../../base/normalize.ts";
import { didYouMeanSentence } from "../../base/suggest.ts";
import { CommandError } from "../../play/presenter.ts";
import type { CaveView } from "../rules/cave_rules.ts";
import { findByName } from "./queries.ts";

/** The text of each note, by the name of its room. */
type SavedNotes = Readonly<Record<string, string>>;

/** A word that can be typed to name a room. */
interface RoomName {
  readonly name: string;
  readonly room: string;
}

const HERE = "here";

export function parseSavedNotes(json?: JsonValue): SavedNotes | undefined {
  return json && Object.fromEntries(json.keys().map((room) => [room, json.at(room).string()]));
}

/** Returns the room that `text` names. Throws a `CommandError` if that name has several rooms. */
function findRoom(text: string, names: readonly RoomName[]): string | undefined {
  const match = findByName(text, names);
  if (!match) return undefined;
  const rooms = [
    ...new Set(names.filter(({ name }) => name === match.name).map(({ room }) => room)),
  ];
  if (rooms.length === 1) return match.room;
  throw new CommandError(
    `The ${match.name} is in several rooms.`,
    `Name one: ${formatList(rooms, "or")}.`,
  );
}

export class CaveNotes {
  /** The number of times that a note was written or erased. */
  revision = 0;
  /** The text of each note, by the name of its room, in the order of writing. */
  readonly texts: Map<string, string>;

  constructor(saved: SavedNotes = {}) {
    this.texts = new Map(Object.entries(saved));
  }

  toSaved(): SavedNotes | undefined {
    return this.texts.size > 0 ? Object.fromEntries(this.texts) : undefined;
  }

  readonly write = (view: CaveView, operand: string): string[] => {
    const { room, rest } = this.#splitOperand(view, operand);
    if (rest === "") throw new CommandError(`Something is missing: type "note ${room} TEXT".`);
    const old = this.texts.get(room);
    this.texts.set(room, rest);
    this.revision++;
    const replaced = old === undefined ? "" : ` It replaces ${quote(old)}.`;
    return [`You write ${quote(rest)} at ${room}.${replaced}`];
  };

  readonly erase = (view: CaveView, operand: string): string[] => {
    const { room, rest } = this.#splitOperand(view, operand);
    if (rest !== "") throw new CommandError(`"erase" takes one room: type "erase ${room}".`);
    const old = this.texts.get(room);
    if (old === undefined) throw new CommandError(`There is no note at ${room}.`);
    this.texts.delete(room);
    this.revision++;
    return [`You erase ${quote(old)} at ${room}.`];
  };

  readonly list = (): string[] =>
    this.texts.size > 0
      ? formatColumns([...this.texts])
      : ['You have no notes. To write one, type "note ROOM TEXT".'];

  /** Splits off the longest name at the start: a room, or else a room's monster, or else "here". */
  #splitOperand(view: CaveView, operand: string): { room: string; rest: string } {
    const known = view.knownRooms();
    // After an undo, a room that has a note may be unknown again.
    const rooms = [...known.map(({ name }) => name), ...this.texts.keys()]
      .map((name) => ({ name, room: name }));
    const monsters = known.flatMap(({ name, monster }) =>
      monster ? { name: monster.name, room: name } : []
    );
    const here = { name: HERE, room: view.room.name };
    const names = [...rooms, ...monsters, here].map(({ name }) => name);
    const maxNameWords = names.reduce((max, name) => Math.max(max, name.split(" ").length), 1);
    const words = operand.split(/\s+/);
    const articleWords = foldCase(words[0]) === "the" && words.length > 1 ? 1 : 0;
    for (let count = articleWords + maxNameWords; count > 0; count--) {
      const text = words.slice(0, count).join(" ");
      const room = findRoom(text, rooms) ?? findRoom(text, monsters) ?? findRoom(text, [here]);
      if (room !== undefined) return { room, rest: words.slice(count).join(" ") };
    }
    const word = words[articleWords];
    const advice = didYouMeanSentence(word, names) ??
      `Begin with a room, its monster, or "${HERE}".`;
    throw new CommandError(`You do not know a room or monster called ${quote(word)}.`, advice);
  }
}
