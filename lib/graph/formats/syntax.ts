// Kinds of fields and lines that several graph formats share.

/** Matches the line with which nauty's `showg` and `listg` start a graph. */
export const NAUTY_TITLE = /^Graph \d+, order (\d+)\.$/;

/** The pattern of a dash or an arrow between two ends, including those of Mathematica. */
export const LINK = String
  .raw`<[-=]+>|[-=]+>|<-+|-+|[–—→←↔\uf3d4\uf3d5]|\\\[(?:Und|D)irectedEdge\]`;
export const DASH = /^[-–—]+$/;
export const TWO_WAY_LINK = /^<.*>$|[↔\uf3d4]|Undirected/;

const END_TITLE = new RegExp(
  "^(?:(?:source|target|from|to|src|dst|dest|destination|origin|start|end|head|tail)" +
    "(?:node|vertex)?(?:id|name)?|(?:node|vertex|id)(?:id)?(?:[12abuv]|from|to))$",
  "i",
);

export function isNumeric(field: string): boolean {
  return /^[-+]?(\d[\d,]*(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(field.slice(0, 100));
}

/** Returns whether a field is an integer with no sign, leading zero or digit grouping. */
export function isInteger(field: string): boolean {
  return /^(0|[1-9]\d{0,14})$/.test(field);
}

/** Returns whether a line is one that marks the end of a graph, such as `-`, `-1 -1` or `END`. */
export function isEndMarker(text: string): boolean {
  return /^(-+|=+|\*+|\.|\$+|-1([\s,;]+-1)*|end|eof)$/i.test(text.slice(0, 200));
}

/** Returns whether a line is an invariant such as `Girth: 3`, as House of Graphs lists them. */
export function isInvariantLine(text: string): boolean {
  return /^\p{L}[^:]{2,80}:\s/u.test(text);
}

/** Returns whether a word is a usual title for a column of edge ends, such as `source`. */
export function isEndTitle(word: string): boolean {
  return word.length < 30 && END_TITLE.test(word.replace(/[\s_.:#%-]/g, ""));
}

/** Returns the largest name as a number, or Infinity if some name is not an integer. */
export function maxNumericName(names: readonly string[]): number {
  return names.reduce((max, name) => Math.max(max, isInteger(name) ? Number(name) : Infinity), 0);
}

/** Returns whether the names are consecutive integers that start at 0 or 1. */
export function areConsecutive(names: ReadonlySet<string>): boolean {
  const first = names.has("0") ? 0 : 1;
  return maxNumericName([...names]) === first + names.size - 1;
}
