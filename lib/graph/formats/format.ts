// This file imports nothing, so that the help can list the formats without loading the parsers.

export const INPUT_FORMATS = [
  "area",
  "graph6",
  "sparse6",
  "digraph6",
  "edges",
  "csv",
  "pairs",
  "triples",
  "header",
  "numbered",
  "counted",
  "lists",
  "multiline",
  "matrix",
  "dimacs",
  "metis",
  "tgf",
  "sif",
  "lgl",
  "konect",
  "mtx",
  "json",
  "gml",
  "graphml",
  "dot",
] as const;
export type InputFormat = typeof INPUT_FORMATS[number];

export const OUTPUT_FORMATS = ["area", "graph6", "sparse6", "digraph6", "edges", "dot"] as const;
export type OutputFormat = typeof OUTPUT_FORMATS[number];
