import { InputError } from "../../../base/errors.ts";
import { parseWholeNumber, splitFields } from "../../../base/fields.ts";
import { formatCount, quote } from "../../../base/format.ts";
import { directedError, type Reading, severalGraphsError } from "../draft.ts";
import type { DeclaredFormat } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { numberedVertex } from "./numbered.ts";

const PROBLEM_LINE = /^p[\s,;]+(?:([a-z]+)[\s,;]+)?\d+[\s,;]+\d+/i;
const COMMENT = /^c([\s,;]|$)/i;
/** Weights, coordinates and the parameters of a generator. */
const DESCRIPTOR = /^[ndvxs]$/;
/** The problems whose lines are edges even without an `e` in front. */
const GRAPH_PROBLEM = /^(edges?|col|graph|gr|tw|tww|td|tdp|ds|vc|cep|ocr)$/i;
const FORMULA = /^([a-z]?cnf|knf|dnf|qbf|sat[ex]*)$/i;
const LONGEST_TITLE = 5;
const EDGE_LINE = /^e\s+\d/i;

/** Without the problem's name, `p 5 6` could be an edge, so a line like `e 1 2` must follow. */
function hasProblemLine({ source }: GraphText): boolean {
  let others = 0;
  let previous = "";
  for (const { text } of source.lines()) {
    if (PROBLEM_LINE.exec(text)?.[1] || /^p\s+sat[ex]*\s+\d/i.test(text)) return true;
    if (PROBLEM_LINE.test(previous) && EDGE_LINE.test(text)) return true;
    previous = text;
    if (!COMMENT.test(text) && ++others > LONGEST_TITLE) break;
  }
  return false;
}

function notAGraph(problem: string): InputError {
  return new InputError(`this DIMACS file holds a ${quote(problem)} problem, not a graph`);
}

function readDimacs(text: GraphText): Reading {
  const draft = text.draft();
  let promised: number | undefined;
  let listed = 0;
  let kind = "";
  text.source.forEachLine((line) => {
    if (COMMENT.test(line.text) || line.text[0] === "%") return;
    const [, problem = ""] = /^p[\s,;]+([a-z]+)/i.exec(line.text) ?? [];
    if (FORMULA.test(problem)) throw notAGraph(problem);
    const isProblemLine = PROBLEM_LINE.test(line.text);
    if (promised === undefined && !isProblemLine) {
      if (!EDGE_LINE.test(line.text)) return;
      throw new InputError('an edge comes before the line "p edge VERTICES EDGES"');
    }
    const fields = splitFields(line.text.toLowerCase());
    if (isProblemLine) {
      if (promised !== undefined) throw severalGraphsError();
      kind = problem || "edge";
      const [order, size] = fields.slice(problem ? 2 : 1);
      draft.addNumbered(parseWholeNumber(order, "the number of vertices"), 1);
      promised = parseWholeNumber(size, "the number of edges");
      return;
    }
    if (fields[0] === "a" && !draft.isDirected) throw directedError("DIMACS arcs");
    if (DESCRIPTOR.test(fields[0])) return;
    const ends = fields[0] === "e" || fields[0] === "a" ? fields.slice(1) : fields;
    if (ends.length < 2 || !/^\d/.test(ends[0])) {
      throw new InputError(`expected an edge like "e 1 2", not ${quote(line.text)}`);
    }
    if (ends === fields && !GRAPH_PROBLEM.test(kind)) throw notAGraph(kind);
    draft.join(numberedVertex(ends[0], draft.order), numberedVertex(ends[1], draft.order), line);
    listed++;
  });
  if (promised === undefined) {
    throw text.source.error('DIMACS needs a line "p edge VERTICES EDGES"');
  }
  // Files differ on whether an edge counts once or once in each direction.
  if (![listed, 2 * listed, draft.size].includes(promised)) {
    draft.warn(
      `the "p" line promises ${formatCount(promised, "edge")}, but the file has ${listed}`,
    );
  }
  return draft.reading(true);
}

export const DIMACS: DeclaredFormat = {
  names: ["dimacs"],
  about: "DIMACS",
  isDeclaredBy: hasProblemLine,
  read: readDimacs,
};
