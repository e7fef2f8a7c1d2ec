// Parses Cytoscape's SIF and the LGL format, which igraph writes.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import { type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";
import { isNumeric } from "../syntax.ts";

/** Parses lines `source kind target...`. If the file has a tab, only tabs separate the fields. */
export function parseSif({ source, isDirected }: GraphFile): ParsedGraph {
  const builder = new ParsedGraphBuilder(isDirected);
  const separator = source.text.includes("\t") ? / *\t\s*/ : /\s+/;
  source.forEachLine((line) => {
    const [name, kind, ...targets] = line.text.trim().split(separator);
    if (name === "") return;
    if (/^#(\s|$)/.test(name) || (kind && targets.length === 0)) {
      throw new InputError(`expected a line like "a pp b", not ${quote(line.text)}`);
    }
    const from = builder.vertex(name);
    for (const target of targets) builder.connect(from, builder.vertex(target), line);
  }, source.rawLines());
  return builder.finish();
}

/** Parses a line `# vertex` above a line `neighbour [weight]` for each of its edges. */
export function parseLgl({ source, isDirected }: GraphFile): ParsedGraph {
  const builder = new ParsedGraphBuilder(isDirected);
  let from: number | undefined;
  source.forEachLine((line) => {
    const [name, weight = "1", extra] = line.text.trim().replace(/^#\s*/, "").split(/\s+/);
    if (name === "") return;
    if (/^\s*#\s*\S+\s*$/.test(line.text)) from = builder.vertex(name);
    else if (from === undefined || extra || !isNumeric(weight) || /^\s*#/.test(line.text)) {
      throw new InputError(`expected "# vertex" or a neighbour, not ${quote(line.text)}`);
    } else builder.connect(from, builder.vertex(name), line);
  }, source.rawLines());
  return builder.finish();
}
