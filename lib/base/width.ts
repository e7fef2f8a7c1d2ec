// deno-lint-ignore no-import-prefix -- lib/mod.ts must load without an import map.
import stringWidth from "npm:string-width@8.3.0";

const GRAPHEMES = new Intl.Segmenter();

/** A character cell is about twice as high as it is wide. */
export const ROW_HEIGHT = 2;

/** The size of a rectangle of character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Yields the characters of a text as a reader sees them, each with its combining marks. */
export function* graphemesOf(text: string): Generator<string> {
  for (const { segment } of GRAPHEMES.segment(text)) yield segment;
}

/** Returns the number of columns that `text` takes on a terminal. */
export function displayWidth(text: string): number {
  return stringWidth(text);
}

/** Returns the longest prefix of `text` that fits in `width` columns, in whole characters. */
export function cutToWidth(text: string, width: number): string {
  let used = 0;
  for (const { segment, index } of GRAPHEMES.segment(text)) {
    used += displayWidth(segment);
    if (used > width) return text.slice(0, index);
  }
  return text;
}

/** Returns `text` if it fits in `width` columns, or else a prefix followed by `ellipsis`. */
export function truncate(text: string, width: number, ellipsis = "…"): string {
  if (displayWidth(text) <= width) return text;
  return width < ellipsis.length ? "" : cutToWidth(text, width - ellipsis.length) + ellipsis;
}

/** Adds spaces after `text` until it takes `width` columns. */
export function padEndToWidth(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

/** Adds spaces before `text` until it takes `width` columns. */
export function padStartToWidth(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - displayWidth(text))) + text;
}
