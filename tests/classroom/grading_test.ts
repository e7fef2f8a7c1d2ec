import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/base/errors.ts";
import { formatCheckCsv } from "../../lib/classroom/check/report.ts";
import { chooseFeedbackNames } from "../../lib/classroom/grading/feedback.ts";
import { computeGrade, type Student } from "../../lib/classroom/grading/grade.ts";
import { parseGradebook } from "../../lib/classroom/grading/gradebook.ts";
import { formatWeights, parseWeights } from "../../lib/classroom/grading/weights.ts";

const CHECKS = [
  { name: "moving", optional: false, weight: 1 },
  { name: "tolls, both ways", optional: false, weight: 2 },
  { name: "Dijkstra", optional: true, weight: 0 },
];
const RESULTS = [{ name: "moving", passed: true, optional: false, reached: true }];
const ONE_THIRD = computeGrade(CHECKS, RESULTS);
const CANVAS = [
  "Student,ID,SIS User ID,Section,Quiz (11),Spy (12),Current Score",
  ",,,,,Manual Posting,",
  "Points Possible,,,,5.00,30.00,(read only)",
  '"Núñez, Ann",7,007,"A, B",4.00,,80',
  "Student 2,70,008,A,-1,EX,0",
];

function fill(lines: string[], student: Omit<Student, "name">, column?: string): string[] {
  const grades = [{ student: { name: "ann", ...student }, grade: ONE_THIRD }];
  const text = parseGradebook(lines.join("\n"), "export.csv", column).fill(grades);
  assertEquals(text[0], "\uFEFF");
  return text.trim().split("\r\n");
}

Deno.test("weights are read as they are written, and as spreadsheets save them", () => {
  const read = (text: string) => [...parseWeights(text, "w.csv", CHECKS).values()];
  assertEquals(read(formatWeights(CHECKS)), [1, 2, 0]);
  for (
    const text of [
      "sep=;\r\nCheck;Weight\r\nmoving;1,5\r\n;\r\ntolls, both ways;3\r\n",
      'Week 3,\nweight,check,note\n"1,5", Moving ,easy\n3,"tolls, both ways"',
      "moving\t1.5E+00\nDijkstra (optional)\t3",
    ]
  ) assertEquals(read(text), [1.5, 3], text);
});

Deno.test("a wrong weight is refused with its line", () => {
  const cases = [
    ["movign,1", 'w.csv:2: no check is named "movign"; did you mean "moving"?'],
    ["moving,-1", "must be a number of 0 or more"],
    ["moving,", "must be a number of 0 or more"],
    ["moving,1,5", "followed by another number"],
    ['moving,"1,500"', "ambiguous"],
    ["moving,1\nmoving,2", 'w.csv:3: "moving" is listed twice'],
    ['moving,"1', "never closed"],
  ];
  for (const [rows, message] of cases) {
    assertThrows(() => parseWeights(`check,weight\n${rows}`, "w.csv", CHECKS), InputError, message);
  }
});

Deno.test("fractional weights add up exactly", () => {
  const checks = CHECKS.map((check, i) => ({ ...check, weight: i / 10 }));
  assertEquals(computeGrade(checks, []).max_score, 0.3);
});

Deno.test("a Canvas gradebook changes only in the student's cell", () => {
  const expected = CANVAS.with(3, '"Núñez, Ann",7,007,"A, B",4.00,10.00,80');
  assertEquals(fill(CANVAS, { canvasId: "7" }, "spy"), expected);
  assertEquals(fill(CANVAS, { moodleId: "7" }, "Spy (12)"), CANVAS);
  const translated = CANVAS.map((line) => line.replace("Points Possible", "Puntos posibles"));
  assertEquals(fill(translated, { canvasId: "7" }, "Spy")[3], expected[3]);
});

Deno.test("a gradebook's column is never guessed", () => {
  const cases = [
    [CANVAS, undefined, 'choose "Quiz (11)" or "Spy (12)" with --column'],
    [CANVAS, "Spi", 'did you mean "Spy"?'],
    [CANVAS, "Section", "no column for grades"],
    [CANVAS.toSpliced(2, 1), "Spy", "Points Possible"],
    [["Identifier,Name,Grade,Scale", "Participant 7,Ann,,Pass"], undefined, "maximum grade"],
    [["Kennung,Name,Matrikel,Skala", "Teilnehmer/in7,Ann,123,Gut"], undefined, "maximum grade"],
    [["ID,Mail,Nr,Status,Note,Max", "Teilnehmer/in7,,123,Neu,,10"], undefined, '"Mail" or "Note"'],
    [["name,grade", "ann,3"], undefined, "expected CSV from Canvas"],
  ] as const;
  for (const [lines, column, message] of cases) {
    assertThrows(() => parseGradebook(lines.join("\n"), "a.csv", column), InputError, message);
  }
});

Deno.test("a translated Moodle worksheet keeps its delimiter, decimal mark and comments", () => {
  const lines = [
    "ID;Name;Status;Bewertung;Bestwertung;Änderbar;Kommentar",
    'Teilnehmer/in7;=Ann;Abgegeben;10,00;10,00;Ja;"gut;\nweiter so"',
    "Teilnehmer/in70;Bob;Keine Abgabe;10,00;10,00;Ja;-",
  ];
  const ann = `Teilnehmer/in7;'=Ann;Abgegeben;3,33;10,00;Ja;"gut;\nweiter so"`;
  assertEquals(fill(lines, { moodleId: "7" }), lines.with(1, ann));
});

Deno.test("feedback files have safe and distinct names", () => {
  const names = ["../Zoë Li", "zoë/li", "Zoë Li-2", "NUL", "???", "x".repeat(300)];
  assertEquals(
    chooseFeedbackNames([...names.map((name) => ({ name })), { name: "a", canvasId: "7" }]),
    [
      "Zoë_Li.txt",
      "zoë_li-2.txt",
      "Zoë_Li-2-2.txt",
      "NUL_.txt",
      "student.txt",
      `${"x".repeat(50)}.txt`,
      "a_7.txt",
    ],
  );
});

Deno.test("a name that a spreadsheet would convert stays text", () => {
  const grades = ["007", "3-4", "-x", "1234"].map((name) => ({
    student: { name },
    grade: ONE_THIRD,
  }));
  const names = formatCheckCsv(grades).map((row) => row.split(",")[0]);
  assertEquals(names, ["submission", "'007", "'3-4", "'-x", "1234"]);
});
