// Encodes and decodes the names of vertices.
import { escapeControls, formatCount, quote } from "../../base/format.ts";
import { normalize } from "../../base/normalize.ts";
import type { Graph } from "../graph.ts";

/**
 * Returns the names of the vertices after `escape` has adapted them to a format. If two names
 * become equal, one gets a suffix, so that no vertex is lost. Warns if any name changes.
 */
export function escapeNames(
  graph: Graph,
  escape: (name: string) => string,
  warn: (message: string) => void,
): string[] {
  const names = graph.names();
  const escaped = names.map((name) => escape(escapeControls(name)));
  const used = new Set(escaped.filter((name, v) => name === names[v]));
  const changed = [...names.keys()].filter((v) => escaped[v] !== names[v]);
  for (const v of changed) {
    while (used.has(escaped[v])) escaped[v] += `_${v}`;
    used.add(escaped[v]);
  }
  if (changed.length > 0) {
    const example = `${quote(names[changed[0]])} is now ${quote(escaped[changed[0]])}`;
    warn(`warning: changed ${formatCount(changed.length, "name")} to fit: ${example}`);
  }
  return escaped;
}

const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|(amp|quot|lt|gt|apos));/gi;
const NAMED_ENTITIES: Record<string, string> = { amp: "&", quot: '"', lt: "<", gt: ">", apos: "'" };
const MAX_CODE_POINT = 0x10ffff;

/** Decodes HTML entities such as `&amp;` and `&#233;`, which GML and DOT use. */
export function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  return normalize(text.replace(ENTITY, (entity, decimal, hex, name) => {
    if (name) return NAMED_ENTITIES[name.toLowerCase()];
    const code = decimal ? Number(decimal) : parseInt(hex, 16);
    return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : entity;
  }));
}
