// The file that tells one student the result of each check.
import { escapeControls } from "../../base/format.ts";
import { foldForMatching } from "../../base/normalize.ts";
import { formatCheckReport } from "../check/report.ts";
import type { Student, StudentGrade } from "./grade.ts";

/** At 4 bytes for each character, a name stays below the usual limit of 255 bytes. */
const MAX_NAME_CHARACTERS = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

function toSafeName({ name, canvasId, moodleId }: Student): string {
  const words = name.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*/gu) ?? ["student"];
  const stem = [...words.join("_")].slice(0, MAX_NAME_CHARACTERS).join("");
  const id = canvasId ?? moodleId;
  if (id !== undefined && !words.includes(id)) return `${stem}_${id}`;
  return WINDOWS_DEVICE.test(stem) ? `${stem}_` : stem;
}

/** Returns a file name for each student. They differ even on a file system that ignores case. */
export function chooseFeedbackNames(students: readonly Student[]): string[] {
  const taken = new Set<string>();
  return students.map(toSafeName).map((stem) => {
    let name = stem;
    for (let copy = 2; taken.has(foldForMatching(name)); copy++) name = `${stem}-${copy}`;
    taken.add(foldForMatching(name));
    return `${name}.txt`;
  });
}

export function formatFeedback({ student, grade }: StudentGrade): string {
  const lines = [`Feedback for ${student.name}`, "", ...formatCheckReport(grade)];
  return lines.map((line) => `${escapeControls(line)}\n`).join("");
}
