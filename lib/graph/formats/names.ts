// Encodes and decodes the names of vertices.
// deno-lint-ignore no-import-prefix -- the library must load without an import map
import { decodeHTMLStrict } from "npm:entities@9.0.0/decode";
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

/** Decodes HTML entities such as `&amp;`, `&eacute;` and `&#233;`, which GML and DOT use. */
export function decodeEntities(text: string): string {
  return text.includes("&") ? normalize(decodeHTMLStrict(text)) : text;
}
