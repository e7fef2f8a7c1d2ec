// Fills in one column of a gradebook that was exported from Canvas or Moodle.
import { InputError, withLocation } from "../../base/errors.ts";
import { escapeFormula } from "../../base/escaping.ts";
import { formatList, quote } from "../../base/format.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Student, StudentGrade } from "./grade.ts";
import { foldCell, formatSheet, isPoints, parsePoints, parseSheet, type Row } from "./sheet.ts";

/** Canvas ends the title of an assignment's column with the assignment's id. */
const ASSIGNMENT_ID = /\s*\(\d+\)\s*$/;
/** Matches Moodle's "Participant 12" in any language. */
const PARTICIPANT = /^[^\d,;\t]+(\d+)\s*$/;

/** Where a sheet keeps the students and their grades. */
interface GradebookLayout {
  readonly system: "Canvas" | "Moodle";
  readonly idKey: "canvasId" | "moodleId";
  readonly header: Row;
  readonly nameColumn: number;
  readonly gradeColumn: number;
  /** The cell with the points for a perfect solution. */
  readonly maxPoints: string;
  /** Returns undefined for a row that is not a student's. */
  readId(row: Row): string | undefined;
}

function isCanvasHeader(row: Row): boolean {
  return row.length > 2 && row.map(foldCell).includes("id");
}

function readParticipant(row: Row): string | undefined {
  return PARTICIPANT.exec(row[0])?.[1];
}

function isMoodleRow(row: Row): boolean {
  return row.filter(Boolean).length > 2 && readParticipant(row) !== undefined;
}

/** Returns the column that `name` means among `titles`, or without a name the only one. */
function chooseColumn(header: Row, titles: Row, name: string | undefined): number {
  const shorten = (title: string): string => title.replace(ASSIGNMENT_ID, "");
  const matches = titles.filter((title) =>
    name === undefined || [title, shorten(title)].map(foldCell).includes(foldCell(name))
  );
  if (matches.length === 1) return header.indexOf(matches[0]);
  if (titles.length === 0) {
    throw new InputError("it has no assignment; create one, and export again");
  }
  if (matches.length > 1) {
    throw new InputError(`choose ${formatList(matches.map(quote), "or")} with --column`);
  }
  const advice = didYouMean(name!, titles.map(shorten)) ||
    `; choose ${formatList(titles.map(quote), "or")}`;
  throw new InputError(`no column for grades is named ${quote(name!)}${advice}`);
}

function findCanvasLayout(rows: readonly Row[], column: string | undefined): GradebookLayout {
  const headerIndex = rows.findIndex(isCanvasHeader);
  const header = rows[headerIndex];
  const idColumn = header.map(foldCell).indexOf("id");
  const assignments = header.filter((title) => ASSIGNMENT_ID.test(title));
  const gradeColumn = chooseColumn(header, assignments, column);
  const readId = (row: Row): string | undefined =>
    /^(\d+)([.,]0+)?$/.exec(foldCell(row[idColumn]))?.[1];
  // The label of this row may be translated. It is above the students, and has no id.
  const topRows = rows.slice(headerIndex + 1, rows.findIndex(readId));
  const pointsRow = rows.find((row) => row.map(foldCell).includes("points possible")) ??
    topRows.find((row) => !readId(row) && isPoints(row[gradeColumn]));
  if (!pointsRow) throw new InputError('it has no "Points Possible" row');
  const maxPoints = pointsRow[gradeColumn] ?? "";
  return {
    system: "Canvas",
    idKey: "canvasId",
    header,
    nameColumn: 0,
    gradeColumn,
    maxPoints,
    readId,
  };
}

/** In every language, the maximum grade is the same in all rows and directly follows the grade. */
function findMoodleLayout(rows: readonly Row[], column: string | undefined): GradebookLayout {
  const students = rows.filter(isMoodleRow);
  const header = rows.slice(0, rows.indexOf(students[0])).findLast((row) => row[1]?.trim());
  if (!header) throw new InputError("it has no header row");
  const isConstant = (index: number): boolean =>
    students.every((row) => isPoints(row[index]) && row[index] === students[0][index]);
  const holdsGrades = (index: number): boolean =>
    students.every((row) => isPoints(row[index]) || /^-?$/.test(foldCell(row[index])));
  const candidates = header.filter((_, index) =>
    holdsGrades(index) && isConstant(index + 1) && !isConstant(index + 2)
  );
  if (candidates.length === 0) {
    throw new InputError(
      "no column of grades is followed by a maximum grade that is the same number in every row",
    );
  }
  const gradeColumn = chooseColumn(header, candidates, column);
  return {
    system: "Moodle",
    idKey: "moodleId",
    header,
    nameColumn: 1,
    gradeColumn,
    maxPoints: students[0][gradeColumn + 1],
    readId: readParticipant,
  };
}

export interface Gradebook {
  readonly system: string;
  readonly columnTitle: string;
  /** Returns the student's grade in the export, or undefined if the student has no row. */
  findOldGrade(student: Student): string | undefined;
  /** Returns the sheet as CSV, with these grades in it. */
  fill(grades: readonly StudentGrade[]): string;
}

/** `column` is the title of the column to fill in. It is needed if there are several assignments. */
export function parseGradebook(text: string, file: string, column?: string): Gradebook {
  const sheet = parseSheet(text, file, (row) => isCanvasHeader(row) || isMoodleRow(row));
  if (!sheet) {
    throw new InputError(
      'expected CSV from Canvas, with a column "ID", or from Moodle, with "Participant N" first',
      file,
    );
  }
  const inFile = <T>(action: () => T): T => withLocation(file, () => undefined, action);
  // Some translations of Moodle also have a column "ID", and a name in Canvas may end in a number.
  const hasAssignment = sheet.rows.find(isCanvasHeader)?.some((title) => ASSIGNMENT_ID.test(title));
  const isCanvas = hasAssignment || !sheet.rows.some(isMoodleRow);
  const layout = inFile(() => (isCanvas ? findCanvasLayout : findMoodleLayout)(sheet.rows, column));
  const { header, gradeColumn, nameColumn, idKey, readId } = layout;
  const subject = `the maximum for ${quote(header[gradeColumn])}`;
  const maxPoints = inFile(() => parsePoints(layout.maxPoints, subject));
  if (maxPoints === 0) throw new InputError(`${subject} is 0, so no score can be scaled`, file);
  const decimalMark = /[.,]/.exec(layout.maxPoints)?.[0] ?? (sheet.delimiter === ";" ? "," : ".");

  const isRowOf = (row: Row, student: Student): boolean =>
    student[idKey] !== undefined && readId(row) === student[idKey];
  const fillRow = (row: Row, grades: readonly StudentGrade[]): Row => {
    if (readId(row) === undefined) return row;
    const cells = [...row];
    cells[nameColumn] = escapeFormula(row[nameColumn]);
    const grade = grades.find(({ student }) => isRowOf(row, student))?.grade;
    if (!grade) return cells;
    const points = grade.score / grade.max_score * maxPoints;
    cells[gradeColumn] = points.toFixed(2).replace(".", decimalMark);
    return cells;
  };
  return {
    system: layout.system,
    columnTitle: header[gradeColumn],
    findOldGrade(student): string | undefined {
      const row = sheet.rows.find((row) => isRowOf(row, student));
      return row && (row[gradeColumn] ?? "").trim();
    },
    fill: (grades) =>
      formatSheet({ ...sheet, rows: sheet.rows.map((row) => fillRow(row, grades)) }),
  };
}
