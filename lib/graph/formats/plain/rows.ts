// Cuts a file into rows of fields.
import { withLocation } from "../../../base/errors.ts";
import { SPACES } from "../../../base/fields.ts";
import type { Line, Source } from "../../../base/source.ts";
import { COMMENT, type Row, spacedFields, withoutAttributes, withTuplesQuoted } from "./cells.ts";
import { delimitedRows } from "./csv.ts";

export const SAMPLE = { leastLines: 10, mostLines: 1000, mostLength: 100_000 };
const QUOTED_FIELDS = /(?<=^|[\s,;|])"[^"]*"(?:"[^"]*")*/g;

/** The lines without the comments that begin with `%` or `//`. */
export function* contentLines(source: Source): Generator<Line> {
  for (const line of source.lines()) if (!COMMENT.test(line.text)) yield line;
}

export function sampleOf<T extends Line>(lines: Iterable<T>, source: Source): T[] {
  const sample: T[] = [];
  let length = 0;
  for (const line of lines) {
    length += line.text.length;
    if (sample.push(line) === SAMPLE.mostLines) break;
    if (length > SAMPLE.mostLength && sample.length >= SAMPLE.leastLines) break;
  }
  if (sample.length === 0) throw source.error("the file is empty");
  return sample;
}

/** Lines without anything that could hide or fake a separator. */
function skeletons(lines: readonly Line[]): string[] {
  const texts = lines.map(({ text }) => withTuplesQuoted(withoutAttributes(text)));
  return texts.join("\n").replace(QUOTED_FIELDS, "x").split("\n")
    .map((text) => text.slice(0, 1000).replace(/^([^\s,;]+(\s+[^\s,;]+)*?)\s+#\s.*/, "$1"))
    .map((text) => text.replace(/[\s,;]+$/, ""));
}

/** One separator serves a whole file, so that names in a CSV may hold spaces. */
export function separatorOf(lines: readonly Line[]): string {
  const sample = skeletons(lines).filter((text) => /[\s,;|]/.test(text));
  // In `a b 1,5` and `a b<tab>9` the mark belongs with the weight.
  const parting = sample.filter((text) => !/^[^\s,;]+ +[^\s,;]+\s+[\d.,]+$/.test(text));
  const rowsWith = (mark: string): number => parting.filter((text) => text.includes(mark)).length;
  const marks = [";", ",", "\t", "|"].filter((mark) => {
    const needed = ",;".includes(mark) ? sample.length / 2 : sample.length;
    return rowsWith(mark) >= Math.max(1, needed);
  });
  // Of two marks that every row has, the true one makes names recur.
  const nameCount = (mark: string): number =>
    new Set(sample.flatMap((text) => text.split(mark, 2).map((name) => name.trim()))).size;
  marks.sort((a, b) => rowsWith(b) - rowsWith(a) || nameCount(a) - nameCount(b));
  return marks[0] ?? SPACES;
}

function* spacedRows(source: Source): Generator<Row> {
  let line: Line | undefined;
  const split = (): string[] => spacedFields(line!.text);
  const place = (): number => line!.number;
  for (line of contentLines(source)) {
    const fields = withLocation(source.file, place, split);
    if (fields.length > 0) yield { number: line.number, text: line.text, fields };
  }
}

export function rowsOf(source: Source, separator: string): Generator<Row> {
  return separator === SPACES ? spacedRows(source) : delimitedRows(source, separator);
}
