import { OUTPUT_FORMATS } from "../../graph/formats/format.ts";
import { writeGraphLines } from "../../graph/formats/write_graph.ts";
import type { Arguments } from "../args/arguments.ts";
import { choiceFlag } from "../args/flag.ts";
import { SEED } from "../args/shared_flags.ts";
import { DIRECTED, GRAPH_FLAGS, loadGraph } from "../args/graph_operand.ts";
import type { Subcommand } from "../catalog.ts";
import { printAll, warn } from "../io/streams.ts";

const TO = choiceFlag("to", OUTPUT_FORMATS, "the format to write");

async function run(args: Arguments): Promise<void> {
  const format = args.getRequired(TO);
  printAll(writeGraphLines(await loadGraph(args.operands[0], args), format, warn));
}

export const COMMAND: Subcommand = {
  operands: "GRAPH",
  description: "write a graph in another format",
  flags: [TO, ...GRAPH_FLAGS, DIRECTED, SEED],
  examples: ["graphgames convert petersen --to graph6", "graphgames convert area1.txt --to dot"],
  run,
};
