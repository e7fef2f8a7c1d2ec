// Decides the format of a graph file: from the flag, then the extension, then the content.
// The other files in this folder only answer questions about the text, and no parser guesses.
import { InputError, LimitError } from "../../../base/errors.ts";
import { looksLikeArea, parseArea } from "../area.ts";
import type { InputFormat } from "../format.ts";
import type { GraphFile } from "../graph_file.ts";
import type { ParsedGraph } from "../parsed_graph.ts";
import * as lists from "../parsers/adjacency_lists.ts";
import { parseColonLists } from "../parsers/colon_lists.ts";
import { parseDimacs } from "../parsers/dimacs.ts";
import { parseDot } from "../parsers/dot.ts";
import * as edges from "../parsers/edge_list.ts";
import { parseGml } from "../parsers/gml.ts";
import * as nauty from "../parsers/nauty_output.ts";
import * as literalGraphs from "../parsers/literal_graphs.ts";
import { parseMatrix } from "../parsers/matrix.ts";
import { MATRIX_MARKET_BANNER, parseMatrixMarket } from "../parsers/matrix_market.ts";
import { parseMetis } from "../parsers/metis.ts";
import { parseNodeLink } from "../parsers/node_link.ts";
import * as numbered from "../parsers/numbered_edges.ts";
import { parsePairs } from "../parsers/pairs.ts";
import { parseLgl, parseSif } from "../parsers/sif_lgl.ts";
import { findTgfDivider, parseTgf, splitFirstWord } from "../parsers/tgf.ts";
import { isNumeric } from "../syntax.ts";
import { FormatCandidate } from "./candidate.ts";
import * as columns from "./columns.ts";
import * as counts from "./counts.ts";
import * as shapes from "./line_shapes.ts";
import * as literals from "./literals.ts";
import {
  defaultMatrixLayout,
  findMatrixLayout,
  looksLikeMatrix,
  mayBeSmallMatrix,
} from "./matrix_layout.ts";
import { findDoubt, UnclearRowError, UnclearRowValidator } from "./unclear_rows.ts";

type Parser = (file: GraphFile) => ParsedGraph;
/** A rule returns no candidate if the file is not in its format. */
type Match = FormatCandidate | undefined;

/** The formats that have only one layout, by their names. */
const PARSERS: Partial<Record<InputFormat, Parser>> = {
  area: ({ source }) => ({ graph: parseArea(source), warnings: [] }),
  graph6: nauty.parseGraph6File,
  sparse6: nauty.parseGraph6File,
  digraph6: nauty.parseGraph6File,
  dimacs: parseDimacs,
  dot: parseDot,
  gml: parseGml,
  graphml: () => {
    throw new InputError("GraphML is read by readGraphAsync only");
  },
  konect: numbered.parseKonect,
  lgl: parseLgl,
  metis: parseMetis,
  mtx: parseMatrixMarket,
  multiline: lists.parseMultilineLists,
  pairs: parsePairs,
  sif: parseSif,
  tgf: parseTgf,
};

/** Extensions such as `.txt`, `.csv`, `.json` and `.adjlist` are used for several formats. */
const EXTENSIONS: readonly [RegExp, InputFormat][] = [
  [/\.(g6|s6|d6|graph6|sparse6|digraph6)$/i, "graph6"],
  [/\.(col|clq|dimacs)$/i, "dimacs"],
  [/\.(dot|gv)$/i, "dot"],
  [/\.gml$/i, "gml"],
  [/\.graphml$/i, "graphml"],
  [/\.konect$/i, "konect"],
  [/\.lgl$/i, "lgl"],
  [/\.sif$/i, "sif"],
  [/\.metis$/i, "metis"],
  [/\.mtx$/i, "mtx"],
  [/\.tgf$/i, "tgf"],
];

/** The first lines of formats that are refused, because they would be misread as edge lists. */
const UNSUPPORTED_FORMATS: readonly [RegExp, string][] = [
  [/^\*(vertices\s+\d|network\s)/i, "Pajek"],
  [/^LEDA\.GRAPH/, "LEDA"],
  [/^%PDF-/, "PDF"],
  [/^IGRAPH /, "igraph's summary"],
];

/** The formats that identify themselves at the start of a file. The first that matches decides. */
const SIGNATURES: readonly [(file: GraphFile) => boolean, InputFormat, Parser?][] = [
  [shapes.startsLikeDot, "dot"],
  [opensWith(/^\s*<(\?xml|!--|!DOCTYPE|(\w+:)?graphml|gexf)/i), "graphml"],
  [(file) => file.opening.startsWith(edges.EDGE_LIST_MARKER), "edges", edges.parseEdgeList],
  [opensWith(MATRIX_MARKET_BANNER), "mtx"],
  [opensWith(numbered.KONECT_KIND), "konect"],
  [shapes.startsLikeGml, "gml"],
  [opensWith(numbered.UCINET_OR_TSPLIB), "edges", numbered.parseUcinetOrTsplib],
  [opensWith(nauty.DREADNAUT), "lists", nauty.parseDreadnaut],
  [opensWith(nauty.MAGMA_OR_GAP), "lists", nauty.parseMagmaOrGap],
  [(file) => looksLikeArea(file.source), "area"],
  [shapes.looksLikeDimacs, "dimacs"],
];

/**
 * The rules for a file that has no signature and is not a JSON or Python value. The first group
 * that is certain of a format in which the file is valid decides. The formats within a group can
 * look alike, so they rank equally. If no rule is certain, `matchEdgeTables` applies too.
 */
const CONTENT_RULES: readonly ((file: GraphFile) => Match)[][] = [
  [matchGraph6],
  [matchTgf],
  [matchMatrix],
  [matchColonLists],
  [matchPairs, matchMultilineLists, matchMetis, matchCountedEdges, matchSpacedLists, matchLgl],
];

/** Returns the format of the file. Throws if the file is ambiguous or in no known format. */
export function detectFormat(file: GraphFile): FormatCandidate {
  if (file.format) return formatFromFlag(file, file.format);
  return formatFromExtension(file) ?? formatFromSignature(file) ?? formatFromContent(file);
}

function formatFromFlag(file: GraphFile, name: InputFormat): FormatCandidate {
  const parser = PARSERS[name];
  if (parser) return new FormatCandidate(name, () => parser(file));
  const literal = literals.parseLiteralFile(file);
  const candidate = literal ? literalFormat(file, literal, name) : lineFormat(file, name);
  if (!candidate) throw new InputError(`this file does not fit --from ${name}`);
  return candidate;
}

export function formatOfExtension(path: string): InputFormat | undefined {
  return EXTENSIONS.find(([extension]) => extension.test(path))?.[1];
}

/** If the file is not valid in the format of its extension, the error says how to override that. */
function formatFromExtension(file: GraphFile): Match {
  const name = formatOfExtension(file.source.file);
  if (!name) return undefined;
  const candidate = formatFromFlag(file, name);
  const error = name === "graphml" ? undefined : candidate.error;
  if (!error) return candidate;
  if (formatFromSignature(file)?.name === name) throw error;
  const advice = `the extension means ${name}; pass --from if the file is in another format`;
  throw withAdvice(error, advice);
}

function withAdvice(error: InputError, advice: string): InputError {
  if (error instanceof LimitError) return error;
  return new InputError(`${error.reason} (${advice})`, error.file, error.line);
}

function formatFromSignature(file: GraphFile): Match {
  const start = file.opening.replace(/^(\s*(#|%\s).*)*\s*/, "");
  const unsupported = UNSUPPORTED_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
  if (unsupported) {
    throw new InputError(`${unsupported} is not read; save the graph as an edge list`);
  }
  const [, name, parser] = SIGNATURES.find(([test]) => test(file)) ?? [];
  if (!name) return undefined;
  return parser ? new FormatCandidate(name, () => parser(file)) : formatFromFlag(file, name);
}

function formatFromContent(file: GraphFile): FormatCandidate {
  const literal = literals.parseLiteralFile(file);
  if (literal) {
    const suggest = (name: InputFormat): Match => literalFormat(file, literal, name);
    return chooseCandidate(matchLiteral(file, literal), ["matrix", "lists", "edges"], suggest);
  }
  let candidates: FormatCandidate[] = [];
  for (const rules of CONTENT_RULES) {
    candidates.push(...rules.flatMap((rule) => rule(file) ?? []));
    if (candidates.some((candidate) => candidate.isCertain && candidate.result)) break;
  }
  // A certain format wins even if the file is not valid in it, so that a damaged matrix is
  // reported as such and is not read as an edge list.
  const certainOnes = candidates.filter(({ isCertain }) => isCertain);
  candidates = certainOnes.length > 0 ? certainOnes : [...candidates, ...matchEdgeTables(file)];
  const flags: InputFormat[] = ["edges", "lists"];
  if (columns.classifyFirstRow(file) !== "edge") flags.push("header");
  if (!file.sampleRows.slice(1).some(({ fields }) => fields.length === 2)) {
    flags.push("numbered", "triples");
  }
  const chosen = chooseCandidate(candidates, flags, (name) => lineFormat(file, name));
  const doubt = /^(edges|header|counted|lists)$/.test(chosen.name) &&
    findDoubt(file, chosen.parse().graph);
  if (doubt) throw new InputError(`${doubt}; ${chosen.describe()}`);
  return chosen;
}

/** Returns the one valid candidate. If there is none, the error lists those `flags` that work. */
function chooseCandidate(
  candidates: readonly FormatCandidate[],
  flags: readonly InputFormat[],
  formatOf: (flag: InputFormat) => Match,
): FormatCandidate {
  const certainOnes = candidates.filter((candidate) => candidate.isCertain && candidate.result);
  if (certainOnes.length > 0) return requireOneGraph(certainOnes);
  const error = candidates.find((candidate) => candidate.error)?.error;
  // If one format fails for a clear reason, another format must not silently take its place.
  if (error && !(error instanceof UnclearRowError)) throw error;
  const validOnes = candidates.filter((candidate) => candidate.result);
  if (validOnes.length > 0) return requireOneGraph(validOnes);
  const reason = error?.reason ?? "cannot tell what graph this file holds";
  const choices = flags.map(formatOf).flatMap((match) => match?.result ? match.describe() : []);
  const advice = choices.length > 0 ? `: ${choices.join("; ")}` : "";
  throw new InputError(reason + advice, error?.file, error?.line);
}

/** Returns the first candidate if all give the same graph. Otherwise refuses the file. */
function requireOneGraph(candidates: readonly FormatCandidate[]): FormatCandidate {
  const distinct = candidates.filter((candidate, i) =>
    !candidates.slice(0, i).some((earlier) => earlier.hasSameGraphAs(candidate))
  );
  if (distinct.length === 1) return distinct[0];
  const choices = distinct.map((candidate) => candidate.describe()).join("; ");
  throw new InputError(`this file can be read ${distinct.length} ways: ${choices}`);
}

function opensWith(pattern: RegExp): (file: GraphFile) => boolean {
  return (file) => pattern.test(file.opening);
}

function certain(candidate: FormatCandidate): FormatCandidate {
  candidate.isCertain = true;
  return candidate;
}

/** Returns what `--from NAME` means for a file of lines, whose layout must still be found. */
function lineFormat(file: GraphFile, name: InputFormat): Match {
  const edgeList = (layout?: edges.EdgeColumns): FormatCandidate =>
    new FormatCandidate(name, () => edges.parseEdgeList(file, layout));
  const belowFirstRow = { ...edges.FIRST_TWO_COLUMNS, header: file.sampleRows[0] };
  switch (name) {
    case "edges":
    case "csv":
      return edgeList(columns.findTitledColumns(file));
    case "header":
      return edgeList(columns.findTitledColumns(file) ?? belowFirstRow);
    case "numbered":
      return edgeList({ ...columns.LABEL_FROM_TO, header: columns.findHeader(file) });
    case "triples":
      return edgeList({ ...columns.FROM_TYPE_TO, header: columns.findHeader(file) });
    case "counted": {
      const candidates = counts.findCountedLayouts(file)
        .map((layout) => new FormatCandidate(name, () => edges.parseCountedEdges(file, layout)));
      return candidates.find(({ result }) => result) ?? candidates[0];
    }
    case "matrix":
      return matchMatrix(file) ??
        new FormatCandidate(name, () => parseMatrix(file, defaultMatrixLayout(file)));
    case "lists": {
      const parser = () => lists.parseSpacedLists(file, shapes.findListSeparators(file));
      return matchColonLists(file) ?? findCompleteLists(file) ?? new FormatCandidate(name, parser);
    }
  }
}

/** Returns what `--from NAME` means for a JSON or Python value. */
function literalFormat(file: GraphFile, literal: literals.LiteralFile, name: InputFormat): Match {
  const { document, dict, table, edgeList } = literal;
  if (name === "json" && document) {
    return new FormatCandidate(name, () => parseNodeLink(file, document));
  }
  if ((name === "json" || name === "lists") && dict) {
    return new FormatCandidate(name, () => literalGraphs.parseDictOfLists(file, dict));
  }
  if (name === "lists" && table) {
    return new FormatCandidate(name, () => literalGraphs.parseListOfLists(file, table));
  }
  if (name === "matrix" && table) {
    return new FormatCandidate(name, () => literalGraphs.parseListOfRows(file, table));
  }
  if (name !== "edges" || !edgeList) return undefined;
  return new FormatCandidate(name, () => literalGraphs.parseListOfEdges(file, edgeList));
}

/** A JSON or Python value is matched by its structure. */
function matchLiteral(file: GraphFile, literal: literals.LiteralFile): FormatCandidate[] {
  const { document, dict, table, edgeList, hasTuples } = literal;
  if (document) return [literalFormat(file, literal, "json")!];
  if (dict) {
    // In `{0: [(1, 9)]}` the weight could be either number, unless the lists agree with each other.
    const parser = () => literalGraphs.parseDictOfLists(file, dict);
    const candidate = new FormatCandidate("lists", parser);
    return candidate.result?.hasWeights && !candidate.result.lists.isSymmetric ? [] : [candidate];
  }
  const candidates: FormatCandidate[] = [];
  if (table) {
    if (looksLikeMatrix(table)) candidates.push(certain(literalFormat(file, literal, "matrix")!));
    const isRagged = table.some((row) => row.length !== table[0].length);
    const arePairs = hasTuples && !isRagged && table[0].length === 2;
    const asLists = new FormatCandidate("lists", () => literalGraphs.parseListOfLists(file, table));
    const parsed = arePairs ? undefined : asLists.result?.lists;
    const isSymmetric = parsed?.isSymmetric && !file.isDirected;
    const isOneSided = isRagged && (file.isDirected || parsed?.isTriangular);
    const hasNoLoops = parsed?.builder.loopCount === 0;
    if (hasNoLoops && (isSymmetric || isOneSided)) candidates.push(certain(asLists));
  }
  if (edgeList && literals.looksLikeEdges(edgeList)) {
    const asEdges = literalFormat(file, literal, "edges")!;
    const hasNoRepeats = asEdges.result?.graph.size === edgeList.length;
    asEdges.isCertain = edgeList[0]?.length === 2 && (hasTuples || hasNoRepeats);
    candidates.push(asEdges);
  }
  return candidates;
}

/** One word on each line is graph6. A valid graph6 word followed by numbers may be graph6. */
function matchGraph6(file: GraphFile): Match {
  const lines = nauty.sampleGraph6Lines(file);
  const candidate = formatFromFlag(file, "graph6");
  if (shapes.looksLikeGraph6(lines)) return certain(candidate);
  if (!lines.every(shapes.isGraph6WithValues)) return undefined;
  return lines.length > 1 ? certain(candidate) : candidate;
}

/** A line `#` below distinct ids is TGF, unless it may be an empty comment in an edge list. */
function matchTgf(file: GraphFile): Match {
  const divider = findTgfDivider(file);
  const above = file.sampleLines.filter(({ number }) => number < (divider?.number ?? 0));
  const labels = new Map(above.map(({ text }) => splitFirstWord(text)));
  if (!divider || labels.size < above.length) return undefined;
  const candidate = formatFromFlag(file, "tgf");
  const labelsAreIds = [...labels].some(([id, label]) => label !== id && labels.has(label));
  if (!labelsAreIds) return certain(candidate);
  return candidate.result?.graph.size ? candidate : undefined;
}

/** A file may be LGL if it is valid as such, and its first `# word` is like the next name. */
function matchLgl(file: GraphFile): Match {
  const candidate = formatFromFlag(file, "lgl");
  const graph = ",;".includes(file.delimiter) ? undefined : candidate.result?.graph;
  if (!graph?.size || isNumeric(graph.name(0)) !== isNumeric(graph.name(1))) return undefined;
  return candidate;
}

/** Rows of bits, or of weights that are symmetric or have a zero diagonal, are a matrix. */
function matchMatrix(file: GraphFile): Match {
  const layout = findMatrixLayout(file);
  if (layout) return certain(new FormatCandidate("matrix", () => parseMatrix(file, layout)));
  if (!mayBeSmallMatrix(file)) return undefined;
  return new FormatCandidate("matrix", () => parseMatrix(file, { order: 3 }));
}

/** A file in which most lines are like `a: b c` holds lists. */
function matchColonLists(file: GraphFile): Match {
  const layout = shapes.findColonListsLayout(file);
  return layout && certain(new FormatCandidate("lists", () => parseColonLists(file, layout)));
}

/** Words like `1-2` are edges. If no two share a vertex, they may be names like `north-gate`. */
function matchPairs(file: GraphFile): Match {
  if (!shapes.looksLikePairs(file)) return undefined;
  const candidate = new FormatCandidate("pairs", () => parsePairs(file));
  const { result } = candidate;
  candidate.isCertain = !result || result.graph.order < 2 * result.edgeRowCount;
  return candidate;
}

/** Multiline lists must give every vertex one list, unless NetworkX evidently wrote them. */
function matchMultilineLists(file: GraphFile): Match {
  const candidate = new FormatCandidate("multiline", () => lists.parseMultilineLists(file));
  const { result } = candidate;
  const hasAttributes = counts.hasNetworkxTimestamp(file) &&
    file.sampleLines[1]?.text.endsWith("}");
  const isMultiline = hasAttributes || (result?.lists.isComplete && result.graph.size > 0);
  return isMultiline ? certain(candidate) : undefined;
}

/** A file is METIS if it is valid as such, or has a METIS header and rows of many widths. */
function matchMetis(file: GraphFile): Match {
  const candidate = formatFromFlag(file, "metis");
  if (!shapes.mayBeMetis(file)) return undefined;
  const isRagged = new Set(file.sampleRows.slice(1).map(({ fields }) => fields.length)).size > 2;
  return isRagged || candidate.result ? certain(candidate) : undefined;
}

/** The first line holds counts if words say so, or if they add up and are an unlikely edge. */
function matchCountedEdges(file: GraphFile): Match {
  if (counts.hasNetworkxTimestamp(file)) return undefined;
  let miscounted: Match;
  for (const layout of counts.findCountedLayouts(file)) {
    const parser = () => edges.parseCountedEdges(file, layout, new UnclearRowValidator(file));
    const candidate = new FormatCandidate("counted", parser);
    if (layout.counts.isLabeled) return certain(candidate);
    if (!counts.mayBeCounts(file, layout.counts)) continue;
    const { result, error } = candidate;
    if (result) {
      const verdict = counts.classifyFirstLine(file, layout, result);
      if (verdict !== "not counts") return verdict === "counts" ? certain(candidate) : candidate;
    } else if (!(error instanceof UnclearRowError) && counts.isUnlikeEdge(file, layout.counts)) {
      const advice = "--from edges reads the first line as data; --from header skips it";
      miscounted ??= FormatCandidate.invalid("counted", withAdvice(error!, advice));
    }
  }
  return miscounted && certain(miscounted);
}

/** Returns the candidate in which every vertex starts exactly one row, if there is one. */
function findCompleteLists(file: GraphFile): FormatCandidate<lists.ParsedLists> | undefined {
  const separators = shapes.findListSeparators(file);
  for (const declared of [...counts.findCounts(file).filter(({ order }) => order > 1), undefined]) {
    const heads = file.sampleRowsBelow(declared?.line).map(({ fields }) => fields[0]);
    if (new Set(heads).size < heads.length) continue;
    const layout = { ...separators, counts: declared };
    const candidate = new FormatCandidate("lists", () => lists.parseSpacedLists(file, layout));
    if (candidate.result?.lists.isComplete) return candidate;
  }
  return undefined;
}

/** Rows like `a b c` may be lists if every vertex has one. They are lists if they also agree. */
function matchSpacedLists(file: GraphFile): Match {
  const widths = new Set(file.sampleRows.map(({ fields }) => fields.length));
  // Lists with at most one neighbour mean the same as an edge list.
  const isWide = Math.max(...widths) > 2;
  if (!isWide && !shapes.hasSeparatedHeads(file)) return undefined;
  const candidate = findCompleteLists(file);
  if (!candidate) return undefined;
  const { isSymmetric, isTriangular, builder } = candidate.parse().lists;
  if (counts.hasNetworkxTimestamp(file)) return certain(candidate);
  if (builder.loopCount > 0 && !isSymmetric) return undefined;
  const isRagged = widths.size > 1;
  candidate.isCertain = file.isDirected ? isRagged : isSymmetric || (isTriangular && isRagged);
  return candidate;
}

/** Titles like `source,target` settle the columns. Otherwise each likely choice is a candidate. */
function matchEdgeTables(file: GraphFile): FormatCandidate[] {
  const edgeList = (name: InputFormat, layout?: edges.EdgeColumns) => {
    const validator = new UnclearRowValidator(file, layout);
    return new FormatCandidate(name, () => edges.parseEdgeList(file, layout, validator));
  };
  const titled = columns.findTitledColumns(file);
  const plain = edgeList("edges", titled);
  if (titled) return [certain(plain)];

  const [first, ...rest] = file.sampleRows;
  const header = columns.findHeader(file);
  const body = file.sampleRowsBelow(header).filter(({ fields }) => fields.length > 1);
  const numbered = edgeList("numbered", { ...columns.LABEL_FROM_TO, header });
  const mayBeNumbered = columns.hasLeadingLabels(body) ||
    (header && columns.lacksFirstTitle(header, body));
  const areWords = body.every(({ fields }) => fields.length === 3 && !isNumeric(fields[1]));
  if (mayBeNumbered && header && areWords) return [certain(numbered)];

  const firstRow = columns.classifyFirstRow(file);
  const isWide = first.fields.length > 2 && rest.some(({ fields }) => fields.length > 2);
  if (firstRow !== "edge" && isWide && !columns.startsWithEnds(first.fields, rest)) {
    const subject = 'which columns hold the ends; title them "source" and "target"';
    return [FormatCandidate.invalid("header", new UnclearRowError(file, first, subject))];
  }
  const belowHeader = edgeList("header", { from: 0, to: 1, header: first });
  if (firstRow === "header") return [certain(belowHeader)];
  const candidates: FormatCandidate[] = [plain];
  if (plain.result && firstRow === "ambiguous") candidates.push(belowHeader);
  if (plain.result && mayBeNumbered) candidates.push(numbered);
  const areTriples = firstRow === "edge" && areWords;
  if (columns.hasKindsBetweenEnds(body) && (plain.result || areTriples)) {
    candidates.push(lineFormat(file, "triples")!);
  }
  return candidates;
}
