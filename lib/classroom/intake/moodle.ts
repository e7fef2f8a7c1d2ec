// Reads the names in a download from Moodle: "Full Name_participantId_assignsubmission_file_".
import type { Entry } from "./entry.ts";

const PREFIX = /^(?<name>.*?)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z]+)(?<rest>.*)$/s;

export interface MoodleItem {
  readonly name: string;
  readonly moodleId: string;
  /** Returns the content of a student's folder, or a file under the name that the student gave it. */
  list(): Entry[];
}

export function parseMoodleItem(entry: Entry): MoodleItem | undefined {
  const groups = PREFIX.exec(entry.name)?.groups;
  if (!groups) return undefined;
  const { name, id, plugin, rest } = groups;
  const isOnlyPrefix = rest === "" || rest === "_";
  const fileName = rest.startsWith("_") && !isOnlyPrefix ? rest.slice(1) : plugin + rest;
  const list = entry.kind === "folder" && isOnlyPrefix
    ? entry.list
    : (): Entry[] => [{ ...entry, name: fileName }];
  return { name: name.normalize() || id, moodleId: id, list };
}
