// Formats the files of a set of worksheets.
import { writeGraph } from "../../graph/formats/write_graph.ts";
import {
  createSearchTracer,
  formatRouteLine,
  ROUTE_SEARCHES,
  totalToll,
} from "../../spy/text/route_report.ts";
import { formatBlankTable, formatDijkstraTable, TABLE_LEGEND } from "./dijkstra_table.ts";
import { formatRoads, type SearchExercise } from "./exercise.ts";

/** Matches the name of any student's file, whatever the size of its set. */
export const STUDENT_FILE = /^(sheet|area)-\d+\.txt$/;

const ROADS_PER_LINE = 10;
const BLANK = "_".repeat(56);

const SEARCH_RULES = [
  "Roads go both ways, and the number on a road is its toll. Each search stops",
  "when it visits the end. BFS and DFS try neighbors in alphabetical order, and",
  "DFS follows each as far as it leads before it tries the next. Dijkstra's",
  "algorithm visits the cheapest node next, the alphabetically first of equals,",
  "and replaces a route only with a strictly cheaper one.",
];

/** Numbers the students, with leading zeros so that their files sort in order. */
function studentLabels(count: number): string[] {
  const digits = Math.max(2, String(count).length);
  return Array.from({ length: count }, (_, i) => String(i + 1).padStart(digits, "0"));
}

function formatSheet({ map, start, end, drawing }: SearchExercise, label: string): string {
  const roads = formatRoads(map);
  const roadLines: string[] = [];
  while (roads.length > 0) roadLines.push(roads.splice(0, ROADS_PER_LINE).join("  "));
  return joinParagraphs([
    [`Worksheet ${label}    Name: ${"_".repeat(40)}`],
    [`Find a route from ${map.name(start)} to ${map.name(end)} in three ways.`],
    drawing,
    roadLines.map((line, i) => (i === 0 ? "Roads: " : "       ") + line),
    SEARCH_RULES,
    ...ROUTE_SEARCHES.map(({ title }, i) => [
      `${i + 1}. ${title}`,
      `   Order of visits: ${BLANK}`,
      `   Route and toll:  ${BLANK}`,
    ]),
    ["4. Fill in Dijkstra's table.", ...TABLE_LEGEND],
    formatBlankTable(map),
  ]);
}

function formatAnswer({ map, start, end, routes, drawing }: SearchExercise, label: string): string {
  const heading = [
    "=".repeat(76),
    `Worksheet ${label}: from ${map.name(start)} to ${map.name(end)}`,
    `graphgames spy path area-${label}.txt ${map.name(start)} ${map.name(end)} --trace`,
  ];
  const traces = ROUTE_SEARCHES.map(({ title, store, search }, i) => {
    const lines = [`${title}, step by step`];
    search(map, start, end, createSearchTracer(map, store, (line) => lines.push(line)));
    lines.push(
      `${title} (total toll ${totalToll(routes[i])})`,
      formatRouteLine(map, start, routes[i]),
    );
    return lines;
  });
  const table = ["Dijkstra's table", ...formatDijkstraTable(map, start, end)];
  return joinParagraphs([heading, drawing, ...traces, table]);
}

function joinParagraphs(paragraphs: readonly (readonly string[])[]): string {
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export function worksheetFileNames(count: number): string[] {
  const namesFor = (label: string): string[] => [`sheet-${label}.txt`, `area-${label}.txt`];
  return studentLabels(count).flatMap(namesFor);
}

/** Returns the text of each of `worksheetFileNames`. */
export function formatWorksheetFiles(exercises: readonly SearchExercise[]): string[] {
  const labels = studentLabels(exercises.length);
  return exercises.flatMap((exercise, i) => [
    formatSheet(exercise, labels[i]),
    // The area has no comments with coordinates, because students' readers reject them.
    writeGraph(exercise.map, "area"),
  ]);
}

/** `origin` is a line that says how the exercises were made. */
export function formatAnswerKey(exercises: readonly SearchExercise[], origin: string): string {
  const labels = studentLabels(exercises.length);
  const legend = ["In Dijkstra's table:", ...TABLE_LEGEND];
  const introduction = joinParagraphs([["Answer key", origin], SEARCH_RULES, legend]);
  const answers = exercises.map((exercise, i) => formatAnswer(exercise, labels[i]));
  return [introduction, ...answers].join("\n");
}
