// Parses the Trivial Graph Format: lines `id label`, then a line `#`, then lines `id id label`.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";

/** Returns the first line `#` below a node, or undefined if there is none. */
export function findTgfDivider({ source, sampleLines }: GraphFile): Line | undefined {
  if (!source.text.includes("#") || !/^[ \t]{0,9}#[ \t]*$/m.test(source.text)) return undefined;
  for (const line of source.rawLines()) {
    if (line.number > sampleLines[0].number && line.text.trim() === "#") return line;
  }
  return undefined;
}

export function splitFirstWord(text: string): [word: string, rest: string] {
  const [word] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trim()];
}

export function parseTgf(file: GraphFile): ParsedGraph {
  const divider = findTgfDivider(file);
  if (!divider) throw new InputError('TGF needs a line "#" between the nodes and the edges');
  const builder = new ParsedGraphBuilder(file.isDirected);
  const labels: string[] = [];
  file.source.forEachLine((line) => {
    const [id, rest] = splitFirstWord(line.text);
    if (line.number < divider.number) {
      labels[builder.declareVertex(id)] = rest;
      return;
    }
    const [target] = splitFirstWord(rest);
    if (target === "") throw new InputError(`expected an edge like "1 2", not ${quote(id)}`);
    builder.connect(builder.requireVertex(id), builder.requireVertex(target), line);
  });
  return builder.finishWithLabels(labels);
}
