// Tests whether the first lines of a file have the shape of a format, and finds their layout.
import { InputError } from "../../../base/errors.ts";
import { SPACES } from "../../../base/fields.ts";
import { MAX_VERTICES } from "../../../base/limits.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeNautyLine, trimNautyLine } from "../nauty.ts";
import type { DeclaredCounts } from "../parsed_graph.ts";
import type { HeadlessListsLayout, SpacedListsLayout } from "../parsers/adjacency_lists.ts";
import { type ColonListsLayout, DREADNAUT_TITLE, isColonList } from "../parsers/colon_lists.ts";
import { DIMACS_COMMENT, DIMACS_EDGE_LINE, DIMACS_PROBLEM_LINE } from "../parsers/dimacs.ts";
import { countMetisLists, parseMetisHeader, parseMetisNeighbors } from "../parsers/metis.ts";
import { isWeightedPair, JOINED_PAIR, type PairsLayout } from "../parsers/pairs.ts";
import { findTgfDivider, splitFirstWord } from "../parsers/tgf.ts";
import type { FieldRow } from "../rows.ts";
import { isEndMarker, isInteger, isInvariantLine, isNumeric } from "../syntax.ts";
import { findCounts, hasNetworkxTimestamp, hasTitleLine } from "./counts.ts";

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
const DREADNAUT_COUNTS = /^n=(\d+) \$=\d+ (d?)g$/;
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

/** A line `p 5 6` could be an edge, so it counts only if a line like `e 1 2` follows. */
export function hasDimacsProblemLine({ source }: GraphFile): boolean {
  let titleLines = 0;
  let previous = "";
  for (const { text } of source.lines()) {
    if (DIMACS_PROBLEM_LINE.exec(text)?.[1] || /^p\s+sat[ex]*\s+\d/i.test(text)) return true;
    if (DIMACS_PROBLEM_LINE.test(previous) && DIMACS_EDGE_LINE.test(text)) return true;
    previous = text;
    if (!DIMACS_COMMENT.test(text)) titleLines++;
    if (titleLines > MAX_DIMACS_TITLE_LINES) break;
  }
  return false;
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
  if (!/^[?-~:;&]/.test(start) || /^[^:;&].*[,;]|->/.test(start)) return false;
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

interface TgfSample {
  readonly hasLabels: boolean;
  /** Whether some label is the id of another node, as in the second column of an edge list. */
  readonly labelsAreIds: boolean;
  /** Whether the line below the divider joins two ids. It is true if that line is not sampled. */
  readonly startsWithEdge: boolean;
}

/** Returns undefined unless the file has a line `#` and the lines above it start differently. */
export function sampleTgf(file: GraphFile): TgfSample | undefined {
  const divider = findTgfDivider(file);
  if (!divider) return undefined;
  const above = file.sampleLines.filter(({ number }) => number < divider.number);
  const labels = new Map(above.map(({ text }) => splitFirstWord(text)));
  if (labels.size < above.length) return undefined;
  const firstEnds = file.sampleLines.at(above.length)?.text.split(/\s+/, 2) ?? [];
  return {
    hasLabels: [...labels.values()].some((label) => label !== ""),
    labelsAreIds: [...labels].some(([id, label]) => label !== id && labels.has(label)),
    startsWithEdge: firstEnds.every((id) => labels.has(id)),
  };
}

/** Returns undefined unless the first row is a METIS header that the rows below it could fit. */
export function sampleMetis(file: GraphFile): { isUnlikeEdgeList: boolean } | undefined {
  const [first, ...rest] = file.sampleRows;
  const header = parseMetisHeader(first.fields);
  // Each vertex takes at least one character, the ending of its line.
  if (!header || header.order > Math.min(file.source.text.length, MAX_VERTICES)) return undefined;
  if (!rest.every(({ fields }) => parseMetisNeighbors(fields, header))) return undefined;
  const listCount = countMetisLists(file.source);
  if (listCount === 0 || listCount > header.order) return undefined;
  const widths = new Set(rest.map(({ fields }) => fields.length));
  const isRagged = widths.size > 1 && Math.max(...widths) > 2;
  if (!isRagged && listCount > 2 * header.size) return undefined;
  return { isUnlikeEdgeList: isRagged && listCount >= header.order - 1 };
}

/** Returns the layout of the file if most of its first lines are lists like `a: b c`. */
export function findColonListsLayout(file: GraphFile): ColonListsLayout | undefined {
  const lines = file.sampleLines;
  const linesBelow = (line?: Line): Line[] => lines.slice(line ? lines.indexOf(line) + 1 : 0);
  const dreadnaut = DREADNAUT_TITLE.test(lines[0].text) && DREADNAUT_COUNTS.exec(lines[1]?.text);
  const counts: DeclaredCounts | undefined = dreadnaut
    ? { order: Number(dreadnaut[1]), line: lines[1], isLabeled: true }
    : findCounts(file).find(({ line }) => linesBelow(line).slice(0, 1).some(isColonList));
  const title = hasTitleLine(lines) && !isColonList(lines[0]) ? lines[0] : undefined;
  const lineAbove = counts?.line ?? title;
  const body = linesBelow(lineAbove);
  if (body.length === 0) return undefined;

  let sample = body.slice(0, COLON_SAMPLE_LINES);
  const firstInvariant = sample.findIndex(({ text }) => isInvariantLine(text));
  if (firstInvariant > 0 && /^\d+:/.test(body[0].text)) sample = sample.slice(0, firstInvariant);
  const isFromShowg = /^\d+ : /.test(body[0].text);
  if (!isFromShowg && sample.filter(isColonList).length <= sample.length / 2) return undefined;
  const isDirected = file.isDirected || Boolean(dreadnaut && dreadnaut[2]);
  const isWrapped = isFromShowg && body.some(({ text }) => text.endsWith(";"));
  return { lineAbove, counts, isDirected, isWrapped };
}

function sampleBody(file: GraphFile, counts?: DeclaredCounts): FieldRow[] {
  return file.sampleRowsBelow(counts?.line).filter(({ text }) => !isEndMarker(text));
}

export function findPairsLayout(file: GraphFile): PairsLayout {
  const counts = findCounts(file).at(0);
  const body = sampleBody(file, counts);
  return { counts, hasWeights: body.length > 2 && body.every(isWeightedPair) };
}

/** Returns the first rows that hold pairs like `1-2`, or none if the file is not made of pairs. */
export function samplePairRows(file: GraphFile, layout: PairsLayout): FieldRow[] {
  const body = sampleBody(file, layout.counts);
  if (layout.hasWeights) return body;
  const holdsPairs = ({ text, fields }: FieldRow): boolean =>
    !text.includes('"') && fields.every((field) => JOINED_PAIR.test(field));
  const pairRows = body.filter(holdsPairs);
  const hasOtherWords = body.some((row) => row.fields.length > 1 && !holdsPairs(row));
  // Two pairs on each line are more likely to be an edge between two hyphenated names.
  const maxWidth = Math.max(...pairRows.map(({ fields }) => fields.length));
  const areNames = maxWidth === 2 && (body.length > 1 || file.delimiter !== ",");
  return 2 * pairRows.length > body.length && !hasOtherWords && !areNames ? pairRows : [];
}

/** Returns whether each head has another separator than the neighbours, as in `a -> b, c`. */
export function hasSeparatedHeads({ sampleRows }: GraphFile): boolean {
  return sampleRows.some(({ text }) => text.includes(",")) &&
    sampleRows.every(({ text }) => SEPARATED_HEAD.test(text));
}

function hasLinksAfterHeads({ sampleRows }: GraphFile): boolean {
  return sampleRows.every(({ text }) => SEPARATED_HEAD.exec(`${text} `)?.[1]);
}

/** Returns the layouts in which the first rows could be lists with distinct heads. */
export function findSpacedListLayouts(file: GraphFile): SpacedListsLayout[] {
  const layout = {
    hasMixedSeparators: hasSeparatedHeads(file),
    hasLinks: hasLinksAfterHeads(file),
  };
  const declared = hasNetworkxTimestamp(file) ? [] : findCounts(file);
  return [...declared.filter(({ order }) => order > 1), undefined].flatMap((counts) => {
    const heads = file.sampleRowsBelow(counts?.line).map(({ fields }) => fields[0]);
    const areDistinct = layout.hasMixedSeparators || new Set(heads).size === heads.length;
    return areDistinct ? { ...layout, counts } : [];
  });
}

/** Returns the layout to use for `--from lists` if the file does not look like lists. */
export function defaultListLayout(file: GraphFile): SpacedListsLayout {
  const hasMixedSeparators = file.delimiter === SPACES || hasSeparatedHeads(file) ||
    file.sampleRows.some((row) => /[,;] /.test(row.text));
  return { hasMixedSeparators, hasLinks: hasLinksAfterHeads(file) };
}

/** Returns the ways in which the rows could be lists without heads. */
export function findHeadlessLayouts(file: GraphFile): HeadlessListsLayout[] {
  const rows = file.sampleRows;
  if (!rows.every(({ fields }) => fields.every(isInteger))) return [];
  const countLines: (Line | undefined)[] = [];
  if (rows.length > 3 && Number(rows[0].text) >= rows.length - 1) countLines.push(rows[0]);
  // Without a count, rows of at most two numbers are an edge list.
  if (rows.length > 1 && rows.some(({ fields }) => fields.length > 2)) countLines.push(undefined);
  return countLines.flatMap((countLine) => {
    const lists = file.sampleRowsBelow(countLine).map(({ fields }) => fields);
    const first = lists.some((list) => list.includes("0")) ? 0 : 1;
    // The lists of the first vertex's neighbours must contain the first vertex.
    const neighborLists = lists[0].map((name) => lists[Number(name) - first]).filter(Boolean);
    const startsSymmetric = neighborLists.length > 0 &&
      neighborLists.every((list) => list !== lists[0] && list.includes(String(first)));
    return startsSymmetric ? [{ first, countLine }] : [];
  });
}
