// Tests whether the first lines of a file have the shape of a format, and finds their layout.
import { InputError } from "../../../base/errors.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeNautyLine, trimNautyLine } from "../nauty.ts";
import type { SpacedListsLayout } from "../parsers/adjacency_lists.ts";
import { type ColonListsLayout, isColonList } from "../parsers/colon_lists.ts";
import { DIMACS_COMMENT, DIMACS_EDGE_LINE, DIMACS_PROBLEM_LINE } from "../parsers/dimacs.ts";
import { parseMetisHeader, parseMetisNeighbors } from "../parsers/metis.ts";
import { isWeightedPair, JOINED_PAIR } from "../parsers/pairs.ts";
import type { FieldRow } from "../rows.ts";
import { isEndMarker, isInvariantLine, isNumeric } from "../syntax.ts";
import { findCounts, hasTitleLine } from "./counts.ts";

/** The pattern of any white space, DOT comments and Markdown fences. */
const DOT_SPACE = String.raw`(?:\s|(?://|#|\x60{3}).*(?!.)|/\*(?:[^*]|\*(?!/))*\*/)*`;
const DOT_TITLE = String.raw`(?:"(?:[^"\\]|\\.)*"|[\w.\x80-\uffff]+)${DOT_SPACE}`;
/** The lookahead excludes NetworkX edges whose attributes follow a vertex named "graph". */
const DOT_START = new RegExp(
  String.raw`^${DOT_SPACE}(?:strict\s+)?(?:di)?graph\b${DOT_SPACE}(?:${DOT_TITLE})?\{(?!\}\s*\S|')`,
  "i",
);
const MAX_DIMACS_TITLE_LINES = 5;
/** Shorter words are valid graph6 too often by chance. */
const MIN_GRAPH6_LENGTH = 3;
const COLON_SAMPLE_LINES = 50;
/** Matches the head in `a -> b, c` or `a<tab>b,c`, and captures the arrow or dash. */
const SEPARATED_HEAD = /^[^\s,;"]+(?:\t| +(->|--?|→) )/;

export function startsLikeDot(file: GraphFile): boolean {
  return DOT_START.test(file.opening);
}

export function startsLikeGml(file: GraphFile): boolean {
  const start = file.sampleLines.slice(0, 6).map(({ text }) => text.slice(0, 200)).join(" ");
  return /^((Creator|Version|Comment)\s.{0,200}?\s)*graph\s*\[/i.test(start);
}

/** Returns whether the file starts with a line like `p edge 5 6`, or most lines are like `e 1 2`. */
export function looksLikeDimacs({ sampleLines }: GraphFile): boolean {
  const lines = sampleLines.map(({ text }) => text).filter((text) => !DIMACS_COMMENT.test(text));
  const hasProblemLine = lines.slice(0, MAX_DIMACS_TITLE_LINES + 1)
    .some((text) => DIMACS_PROBLEM_LINE.exec(text)?.[1] || /^p\s+sat[ex]*\s+\d/i.test(text));
  return hasProblemLine ||
    2 * lines.filter((text) => DIMACS_EDGE_LINE.test(text)).length > lines.length;
}

function isValidGraph6(word: string): boolean {
  try {
    return decodeNautyLine(new TextEncoder().encode(word), () => undefined).order > 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Returns whether the lines have a graph6 header, or have one word each and start like graph6. */
export function looksLikeGraph6(lines: readonly Line[]): boolean {
  const start = lines[0].text.slice(0, 1000);
  if (start.startsWith(">>")) return true;
  if (!/^[?-~:;&]/.test(start) || /.[,;]|->/.test(start)) return false;
  if (lines.some(({ text }) => /\s/.test(trimNautyLine(text)))) return false;
  // In `ann #cats`, the second word may be a name instead of a comment.
  return !/\s#\S/.test(start) || isValidGraph6(trimNautyLine(lines[0].text));
}

/** Returns whether a line is graph6 followed by numbers, as programs print their results. */
export function isGraph6WithValues({ text }: Line): boolean {
  const [word, ...values] = trimNautyLine(text).split(/[\s,]+/, 20);
  const hasValues = values.length > 0 && values.every(isNumeric);
  return hasValues && word.length >= MIN_GRAPH6_LENGTH && isValidGraph6(word);
}

/** Returns whether the first row is a METIS header that the rows below it could fit. */
export function mayBeMetis({ source, sampleRows: [first, ...rest] }: GraphFile): boolean {
  const header = parseMetisHeader(first.fields);
  // Each vertex takes at least one character, the ending of its line.
  if (!header || header.order > source.text.length || rest.length === 0) return false;
  return rest.every(({ fields }) => parseMetisNeighbors(fields, header));
}

/** Returns the layout of the file if most of its first lines are lists like `a: b c`. */
export function findColonListsLayout(file: GraphFile): ColonListsLayout | undefined {
  const lines = file.sampleLines;
  const linesBelow = (line?: Line): Line[] => lines.slice(line ? lines.indexOf(line) + 1 : 0);
  const counts = findCounts(file).find(({ line }) =>
    linesBelow(line).slice(0, 1).some(isColonList)
  );
  const title = hasTitleLine(lines) && !isColonList(lines[0]) ? lines[0] : undefined;
  const lineAbove = counts?.line ?? title;
  const body = linesBelow(lineAbove);
  if (body.length === 0) return undefined;

  let sample = body.slice(0, COLON_SAMPLE_LINES);
  const firstInvariant = sample.findIndex(({ text }) => isInvariantLine(text));
  if (firstInvariant > 0 && /^\d+:/.test(body[0].text)) sample = sample.slice(0, firstInvariant);
  const isFromShowg = /^\d+ : /.test(body[0].text);
  if (!isFromShowg && sample.filter(isColonList).length <= sample.length / 2) return undefined;
  const isWrapped = isFromShowg && body.some(({ text }) => text.endsWith(";"));
  return { lineAbove, counts, isWrapped };
}

/** Returns whether most rows hold pairs like `1-2`. */
export function looksLikePairs(file: GraphFile): boolean {
  const body = file.sampleRows.filter(({ text }) => !isEndMarker(text));
  if (body.length > 2 && body.every(isWeightedPair)) return true;
  const holdsPairs = ({ text, fields }: FieldRow): boolean =>
    !text.includes('"') && fields.every((field) => JOINED_PAIR.test(field));
  const pairRows = body.filter(holdsPairs);
  const hasOtherWords = body.some((row) => row.fields.length > 1 && !holdsPairs(row));
  // Two pairs on each line are more likely to be an edge between two hyphenated names.
  const maxWidth = Math.max(...pairRows.map(({ fields }) => fields.length));
  const areNames = maxWidth === 2 && (body.length > 1 || file.delimiter !== ",");
  return 2 * pairRows.length > body.length && !hasOtherWords && !areNames;
}

/** Returns whether each head has another separator than the neighbours, as in `a -> b, c`. */
export function hasSeparatedHeads({ sampleRows }: GraphFile): boolean {
  return sampleRows.some(({ text }) => text.includes(",")) &&
    sampleRows.every(({ text }) => SEPARATED_HEAD.test(text));
}

export function findListSeparators(file: GraphFile): SpacedListsLayout {
  const hasLinks = file.sampleRows.every(({ text }) => SEPARATED_HEAD.exec(`${text} `)?.[1]);
  return { hasMixedSeparators: hasSeparatedHeads(file), hasLinks };
}
