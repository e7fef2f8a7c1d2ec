import { InputError, LimitError } from "../../../base/errors.ts";
import { splitFields } from "../../../base/fields.ts";
import { didYouMean } from "../../../base/suggest.ts";
import { formatCount, quote } from "../../../base/format.ts";
import type { LineStep } from "../../../cop/agents/best_line.ts";
import type { CopRules } from "../../../cop/rules/cop_rules.ts";
import { checkTeamSize, MAX_COPS } from "../../../cop/rules/position.ts";
import { CopSolver } from "../../../cop/solver/cop_solver.ts";
import { PositionValues } from "../../../cop/solver/position_values.ts";
import { type CopSolution, trySolve } from "../../../cop/solver/solve.ts";
import { createTableRunner, type TableRunner } from "../../../cop/solver/table/table_runner.ts";
import { UnsolvedError } from "../../../cop/solver/unsolved.ts";
import {
  formatBestGame,
  formatPositionReport,
  formatSolution,
  type NamedStep,
  type PositionReport,
} from "../../../cop/text/solution_text.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { Arguments } from "../../args/arguments.ts";
import { booleanFlag, integerFlag, stringFlag, UsageError } from "../../args/flag.ts";
import { JOBS, JSON_RESULT, MEMORY, SEED } from "../../args/shared_flags.ts";
import { GRAPH_FLAGS, loadGraph } from "../../args/graph_operand.ts";
import { createResources } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { flush, printAll, printJson, printNotice } from "../../io/streams.ts";
import { parseRuleFlags, RULE_FLAGS } from "./rule_flags.ts";

const COPS = integerFlag("cops", "K", "ask whether K cops win, and how fast", { max: MAX_COPS });
const DECIDE = booleanFlag("decide", "skip the capture time, which is often much faster");
const THROTTLE = booleanFlag("throttle", "also find the minimum of cops plus capture time");
const LINE = booleanFlag("line", "show a best game, move by move");
const PROOF = stringFlag("proof", "FILE", "write a proof of the cop number, for cop verify");
const AT = stringFlag("at", "COPS", "rate every move of cops on these vertices; needs --robber");
const ROBBER = stringFlag("robber", "V", "the robber's vertex, for --at");

interface SolveContext {
  readonly args: Arguments;
  readonly graph: Graph;
  readonly rules: CopRules;
  readonly runner: TableRunner;
}

function findVertex(graph: Graph, name: string, flag: string): number {
  const vertex = graph.indexOf(name);
  if (vertex >= 0) return vertex;
  const suggestion = didYouMean(name, graph.names());
  throw new InputError(`--${flag}: no vertex is named ${quote(name)}${suggestion}`);
}

/** Splits a flag's value into names. One name needs no quotes unless it is also a valid list. */
function parseNames(graph: Graph, value: string): string[] {
  const isName = (name: string): boolean => graph.indexOf(name) >= 0;
  try {
    const names = splitFields(value);
    const isValidList = names.length > 0 && names.every(isName);
    return isName(value) && !isValidList ? [value] : names;
  } catch (error) {
    if (isName(value)) return [value];
    throw error;
  }
}

function parsePosition({ args, graph, rules }: SolveContext): { cops: number[]; robber: number } {
  const cops = parseNames(graph, args.getRequired(AT)).map((name) =>
    findVertex(graph, name, AT.name)
  );
  if (cops.length === 0) throw new UsageError("--at needs a vertex for at least one cop");
  checkTeamSize(cops.length);
  if ((args.get(COPS) ?? cops.length) !== cops.length) {
    throw new UsageError(`--at places ${formatCount(cops.length, "cop")}, not ${args.get(COPS)}`);
  }
  const value = args.getRequired(ROBBER);
  const names = graph.indexOf(value) >= 0 ? [value] : splitFields(value);
  const robber = findVertex(graph, names.length === 1 ? names[0] : value, ROBBER.name);
  if (rules.createChase(graph).checkRobberStart(cops, robber)) {
    throw new InputError("under these rules the robber cannot be on a cop when the cops move");
  }
  return { cops, robber };
}

type BestLineModule = typeof import("../../../cop/agents/best_line.ts");

/** Prints a result, and a best game for `--line`. The result is printed even if the game fails. */
async function printResult(
  { args, graph }: SolveContext,
  result: object,
  lines: Iterable<string>,
  findLine: (module: BestLineModule) => LineStep[] | null,
): Promise<void> {
  const isJson = args.get(JSON_RESULT);
  if (!isJson) printAll(lines);
  let line: NamedStep[] | null | undefined;
  try {
    if (!args.get(LINE)) return;
    const steps = findLine(await import("../../../cop/agents/best_line.ts"));
    line = steps && steps.map(({ side, cops, robber }) => ({
      side,
      cops: cops.map((cop) => graph.name(cop)),
      robber: robber === null ? null : graph.name(robber),
    }));
    if (!isJson) printAll(formatBestGame(line));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new LimitError(`cannot show a line: ${error.reason}`);
  } finally {
    if (isJson) printJson({ ...result, line });
  }
}

function solvePosition(context: SolveContext): Promise<void> {
  const { graph, rules, runner } = context;
  const { cops, robber } = parsePosition(context);
  const values = new PositionValues(graph, rules, cops, robber, runner);
  const turns = values.turnsToCapture(cops, robber);
  const names = (team: readonly number[]): string[] => team.map((cop) => graph.name(cop));
  const timeOrNull = (turns: number): number | null => turns < Infinity ? turns : null;
  const moves = turns === 0 ? [] : values.copMoves(cops, robber);
  const result: PositionReport = {
    vertices: graph.order,
    edges: graph.size,
    rules: rules.name,
    at: names(cops),
    robber: graph.name(robber),
    copsWin: turns < Infinity,
    captureTime: timeOrNull(turns),
    moves: moves.map((move) => ({ cops: names(move.cops), captureTime: timeOrNull(move.turns) })),
  };
  return printResult(
    context,
    result,
    formatPositionReport(result),
    ({ lineFrom }) => result.copsWin ? lineFrom(values, cops, robber) : null,
  );
}

async function printSolution(context: SolveContext, solver: CopSolver): Promise<void> {
  const { args, runner } = context;
  const question = { cops: args.get(COPS), decide: args.get(DECIDE), throttle: args.get(THROTTLE) };
  const result = trySolve(solver, question);
  if (result instanceof UnsolvedError) {
    const { copNumber, captureTime } = result.found.unresolved;
    if (copNumber || captureTime) {
      if (args.get(JSON_RESULT)) printJson(result.found);
      throw result;
    }
  }
  // If only the throttling number is missing, the rest is printed before the error.
  const solution = result instanceof UnsolvedError ? result.found as CopSolution : result;
  await printResult(context, solution, formatSolution(solution), ({ bestLine }) => {
    const capture = solver.capture(solution.cops ?? solution.copNumber!);
    return capture && bestLine(solver, capture, runner);
  });
  if (result instanceof UnsolvedError) throw result;
}

async function writeProof(path: string, solver: CopSolver, runner: TableRunner): Promise<void> {
  flush();
  const { buildProofText } = await import("../../../cop/proof/writer/write_proof.ts");
  const { writeProofFile } = await import("../../io/proof_file.ts");
  writeProofFile(path, buildProofText(solver, runner));
  printNotice(`Wrote a proof that the cop number is ${solver.upper} to ${path}.`);
}

async function solveGraph(context: SolveContext): Promise<void> {
  const { args, graph, rules, runner } = context;
  const solver = new CopSolver(graph, rules, runner);
  const limitError = await printSolution(context, solver).catch((error) => {
    if (error instanceof LimitError) return error;
    throw error;
  });
  // A proof needs only the cop number, so it is written even if another part reached a limit.
  const path = args.get(PROOF);
  if (path !== undefined && solver.lower === solver.upper) await writeProof(path, solver, runner);
  if (limitError) throw limitError;
}

async function run(args: Arguments): Promise<void> {
  args.rejectCombination(DECIDE, LINE);
  args.rejectCombination(AT, DECIDE, THROTTLE);
  if (args.has(AT) !== args.has(ROBBER)) throw new UsageError("--at and --robber go together");
  args.rejectCombination(PROOF, COPS, AT);
  const rules = parseRuleFlags(args);
  const unsupported = rules.hasState && [PROOF, LINE, AT].find((flag) => args.has(flag));
  if (unsupported) {
    throw new UsageError(`--${unsupported.name} does not support the rules "${rules.name}"`);
  }
  if (args.has(PROOF)) {
    const { checkProofPath } = await import("../../io/proof_file.ts");
    checkProofPath(args.getRequired(PROOF));
  }
  const runner = createTableRunner(createResources(args));
  const graph = await loadGraph(args.operands[0], args);
  const context = { args, graph, rules: rules.forGraph(graph), runner };
  await (args.has(AT) ? solvePosition(context) : solveGraph(context));
}

export const COMMAND: Subcommand = {
  operands: "GRAPH",
  description: "find the cop number, the capture time and a best placement",
  flags: [
    ...[COPS, DECIDE, THROTTLE, LINE, PROOF, AT, ROBBER],
    ...RULE_FLAGS,
    ...[SEED, ...GRAPH_FLAGS, MEMORY, JOBS, JSON_RESULT],
  ],
  examples: [
    "graphgames cop solve dodecahedron --line",
    "graphgames cop solve hoffman-singleton --decide --json",
    "graphgames cop solve hypercube:5 --zombies",
    'graphgames cop solve cycle:6 --at "0 1" --robber 3',
  ],
  run,
};
