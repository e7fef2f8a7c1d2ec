// What the names in a graph file may mean, and how to spell them.
import { normalize } from "../../base/normalize.ts";
import { escapeControls, formatCount, quote } from "../../base/format.ts";
import type { Graph } from "../graph.ts";

/** A name that our edge lists do not quote. */
export const BARE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;

/** Whether a word is a usual heading for the column of an edge's end. */
export function isColumnTitle(word: string): boolean {
  return word.length < 30 && COLUMN_TITLE.test(word.replace(/[\s_.-]/g, ""));
}

const COLUMN_TITLE = new RegExp(
  "^(?:(?:source|target|from|to|src|dst|dest|destination|origin|start|end|head|tail)" +
    "(?:node|vertex)?(?:id|name)?|(?:node|vertex|id)(?:id)?(?:[12abuv]|from|to))$",
  "i",
);

/** The graph's names as a format can spell them. No two become one: that would lose a vertex. */
export function distinctNames(
  graph: Graph,
  spell: (name: string) => string,
  warn: (message: string) => void,
): string[] {
  const names = graph.names();
  const spelled = names.map((name) => spell(escapeControls(name)));
  const taken = new Set(spelled.filter((name, v) => name === names[v]));
  let changed = 0;
  let example = "";
  spelled.forEach((wanted, v) => {
    if (wanted === names[v]) return;
    while (taken.has(spelled[v])) spelled[v] += `_${v}`;
    taken.add(spelled[v]);
    example ||= `${quote(names[v])} is now ${quote(spelled[v])}`;
    changed++;
  });
  if (changed > 0) warn(`warning: changed ${formatCount(changed, "name")} to fit: ${example}`);
  return spelled;
}

const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|(amp|quot|lt|gt|apos));/gi;
const NAMED: Record<string, string> = { amp: "&", quot: '"', lt: "<", gt: ">", apos: "'" };
const LAST_CODE_POINT = 0x10ffff;

/** GML and DOT spell characters as HTML does. */
export function withoutEntities(text: string): string {
  if (!text.includes("&")) return text;
  return normalize(text.replace(ENTITY, (entity, decimal, hex, name) => {
    if (name) return NAMED[name.toLowerCase()];
    const code = decimal ? Number(decimal) : parseInt(hex, 16);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity;
  }));
}
