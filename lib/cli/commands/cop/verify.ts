import { decodeFile } from "../../../base/decode.ts";
import { withLocation } from "../../../base/errors.ts";
import { formatCount, formatNumber } from "../../../base/format.ts";
import { type VerifiedProof, verifyProof } from "../../../cop/proof/checker/verify.ts";
import type { Arguments } from "../../args/arguments.ts";
import { JSON_RESULT } from "../../args/shared_flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { nameOf, readBytes } from "../../io/read_file.ts";
import { printAll, printJson } from "../../io/streams.ts";

const MAX_GRAPH6_SHOWN = 1000;

function formatResult({ graph6, graph, rules, copNumber, kinds }: VerifiedProof): string[] {
  const vertices = formatCount(graph.order, "vertex", "vertices");
  const edges = formatCount(graph.size, graph.isDirected ? "arc" : "edge");
  const isShort = graph6.length <= MAX_GRAPH6_SHOWN;
  return [
    `Graph: ${vertices}, ${edges}`,
    `graph6: ${isShort ? graph6 : `${formatNumber(graph6.length)} characters, which --json shows`}`,
    `Rules: ${rules.name}`,
    `Witnesses: ${kinds.join(", ") || "none"}`,
    `Proved: the cop number is ${formatNumber(copNumber)}`,
  ];
}

function run(args: Arguments): void {
  const [path] = args.operands;
  const file = nameOf(path);
  const text = decodeFile(readBytes(path), file);
  const proof = withLocation(file, () => undefined, () => verifyProof(text));
  if (!args.get(JSON_RESULT)) return printAll(formatResult(proof));
  const { graph6, graph, rules, copNumber, kinds: witnesses } = proof;
  printJson({ graph6, vertices: graph.order, edges: graph.size, rules, copNumber, witnesses });
}

export const COMMAND: Subcommand = {
  operands: "FILE",
  description: "check a proof of a cop number, without the solver",
  flags: [JSON_RESULT],
  examples: [
    "graphgames cop solve petersen --proof petersen.json && graphgames cop verify petersen.json",
  ],
  run,
};
