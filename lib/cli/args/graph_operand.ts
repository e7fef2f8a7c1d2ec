import { InputError } from "../../base/errors.ts";
import type { ReadOptions } from "../../base/source.ts";
import { FAMILIES, familyName, generateFamilyGraph } from "../../graph/families.ts";
import { INPUT_FORMATS } from "../../graph/formats/format.ts";
import type { Graph } from "../../graph/graph.ts";
import { nameOf, readBytes } from "../io/read_file.ts";
import { warn } from "../io/streams.ts";
import { tryStat } from "../io/paths.ts";
import type { Arguments } from "./arguments.ts";
import { booleanFlag, choiceFlag, type Flag } from "./flag.ts";
import { createSeedSource } from "./resources.ts";

const FROM = choiceFlag("from", INPUT_FORMATS, "the format of GRAPH (default: detect it)");

/** The commands of Cop and Robber define their own flag of this name, as a rule variant. */
export const DIRECTED = booleanFlag(
  "directed",
  "read each edge of GRAPH as an arc from its first end",
);

const UNDIRECTED = booleanFlag("undirected", "read each arc of GRAPH as an edge");

/** The flags of every command that takes a GRAPH. */
export const GRAPH_FLAGS: readonly Flag[] = [FROM, UNDIRECTED];

/** Builds a member of a family, such as `cycle:5`. Any error names `spec`. */
function buildFamilyGraph(spec: string, seed: () => number): Graph {
  try {
    return generateFamilyGraph(spec, seed)!;
  } catch (error) {
    if (!(error instanceof InputError) || error.reason.includes(spec)) throw error;
    throw new InputError(error.reason, spec);
  }
}

/** Loads a GRAPH operand. If a file has the name of a family, the file is read. A folder is not. */
export async function loadGraph(
  spec: string,
  args: Arguments,
  seed = createSeedSource(args),
): Promise<Graph> {
  args.rejectCombination(DIRECTED, UNDIRECTED);
  const readOptions = {
    format: args.get(FROM),
    directed: args.has(DIRECTED),
    undirected: args.has(UNDIRECTED),
  };
  const isFamily = FAMILIES.some(({ form }) => familyName(form) === familyName(spec));
  if (isFamily && (tryStat(spec)?.isDirectory ?? true)) {
    const graph = buildFamilyGraph(spec, seed);
    if (readOptions.undirected) return graph.underlying();
    return readOptions.directed ? graph.asDirected() : graph;
  }
  // The parsers and the built-in files are loaded only when needed, to shorten start-up.
  const { readGraphAsync } = await import("../../graph/formats/read_graph.ts");
  const read = (content: string | Uint8Array, options: ReadOptions): Promise<Graph> =>
    readGraphAsync(content, { ...options, ...readOptions });
  if (tryStat(spec)) return read(readBytes(spec), { file: nameOf(spec), warn });
  const { parseFileOrBuiltIn } = await import("../io/built_ins.ts");
  const suggestions = FAMILIES.map(({ form }) =>
    familyName(form) + (form.includes(":") ? spec.replace(/^[^:]*/, "") : "")
  );
  return parseFileOrBuiltIn(read, spec, suggestions);
}
