import { InputError, LimitError } from "../../../base/errors.ts";
import { splitFields } from "../../../base/fields.ts";
import { didYouMean } from "../../../base/suggest.ts";
import { formatCount, quote } from "../../../base/format.ts";
import type { LineStep } from "../../../cop/agents/best_line.ts";
import type { CopRules } from "../../../cop/rules/cop_rules.ts";
import { checkTeamSize, MAX_COPS } from "../../../cop/rules/position.ts";
import { orLimit } from "../../../cop/solver/budget.ts";
import { CopSolver } from "../../../cop/solver/cop_solver.ts";
import { PositionValues } from "../../../cop/solver/position_values.ts";
import { solutionOf } from "../../../cop/solver/solve.ts";
import { runnerOf, type TableRunner } from "../../../cop/solver/table/table_runner.ts";
import { Unsolved } from "../../../cop/solver/unsolved.ts";
import {
  gameLines,
  type NamedStep,
  positionLines,
  type PositionReport,
  solutionLines,
} from "../../../cop/text/solution_text.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integer, text, toggle, UsageError } from "../../args/flag.ts";
import { JOBS, JSON_RESULT, MEMORY, SEED } from "../../args/flags.ts";
import { GRAPH_FLAGS, loadGraph } from "../../args/graph_operand.ts";
import { resourcesOf } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { checkProofTarget, storeProof } from "../../io/proof_file.ts";
import { flush, printAll, printJson, warn } from "../../io/streams.ts";
import { RULE_FLAGS, rulesOf } from "./rule_flags.ts";

const COPS = integer("cops", "K", "ask whether K cops win, and how fast", { most: MAX_COPS });
const DECIDE = toggle("decide", "skip the capture time, which allows shortcuts");
const THROTTLE = toggle("throttle", "add the least sum of cops and capture time");
const LINE = toggle("line", "show a best game, move by move");
const PROOF = text("proof", "FILE", "write a proof of the cop number, for cop verify");
const AT = text("at", "COPS", "value every move of cops on these vertices; needs --robber");
const ROBBER = text("robber", "V", "the robber's vertex, for --at");

interface Task {
  readonly args: Arguments;
  readonly graph: Graph;
  readonly rules: CopRules;
  readonly runner: TableRunner;
}

function vertexNamed(graph: Graph, name: string, flag: string): number {
  const vertex = graph.indexOf(name);
  if (vertex >= 0) return vertex;
  const advice = didYouMean(name, graph.names());
  throw new InputError(`--${flag}: no vertex is named ${quote(name)}${advice}`);
}

/** The names in a flag's value. One name needs no quotes, unless it also reads as a list. */
function namesIn(graph: Graph, value: string): string[] {
  const isName = (name: string): boolean => graph.indexOf(name) >= 0;
  try {
    const names = splitFields(value);
    return isName(value) && !(names.length > 0 && names.every(isName)) ? [value] : names;
  } catch (error) {
    if (isName(value)) return [value];
    throw error;
  }
}

function positionOf({ args, graph, rules }: Task): { cops: number[]; robber: number } {
  const cops = namesIn(graph, args.required(AT)).map((name) => vertexNamed(graph, name, AT.name));
  if (cops.length === 0) throw new UsageError("--at needs a vertex for at least one cop");
  checkTeamSize(cops.length);
  if ((args.get(COPS) ?? cops.length) !== cops.length) {
    throw new UsageError(`--at places ${formatCount(cops.length, "cop")}, not ${args.get(COPS)}`);
  }
  const typed = args.required(ROBBER);
  const names = graph.indexOf(typed) >= 0 ? [typed] : splitFields(typed);
  const robber = vertexNamed(graph, names.length === 1 ? names[0] : typed, ROBBER.name);
  if (rules.on(graph).checkRobberStart(cops, robber)) {
    throw new InputError("under these rules the robber cannot be on a cop when the cops move");
  }
  return { cops, robber };
}

/** Prints a result, and a best game if one is asked for. A refused game does not lose the result. */
async function report(
  { args, graph }: Task,
  result: object,
  lines: Iterable<string>,
  findLine: (agents: typeof import("../../../cop/agents/best_line.ts")) => LineStep[] | null,
): Promise<void> {
  const isJson = args.get(JSON_RESULT);
  if (!isJson) printAll(lines);
  const agents = args.get(LINE) && await import("../../../cop/agents/best_line.ts");
  const steps = agents ? orLimit(() => findLine(agents)) : undefined;
  const named = ({ side, cops, robber }: LineStep): NamedStep => ({
    side,
    cops: cops.map((cop) => graph.name(cop)),
    robber: robber === null ? null : graph.name(robber),
  });
  const line = steps instanceof LimitError ? undefined : steps && steps.map(named);
  if (isJson) printJson({ ...result, line });
  else if (line !== undefined) printAll(gameLines(line));
  if (steps instanceof LimitError) throw new LimitError(`cannot show a line: ${steps.reason}`);
}

function valuePosition(task: Task): Promise<void> {
  const { graph, rules, runner } = task;
  const { cops, robber } = positionOf(task);
  const values = new PositionValues(graph, rules, cops, robber, runner);
  const turns = values.turnsToCapture(cops, robber);
  const names = (team: readonly number[]): string[] => team.map((cop) => graph.name(cop));
  const time = (turns: number): number | null => turns < Infinity ? turns : null;
  const moves = turns === 0 ? [] : values.copMoves(cops, robber);
  const result: PositionReport = {
    vertices: graph.order,
    edges: graph.size,
    rules: rules.name,
    at: names(cops),
    robber: graph.name(robber),
    copsWin: turns < Infinity,
    captureTime: time(turns),
    moves: moves.map((move) => ({ cops: names(move.cops), captureTime: time(move.turns) })),
  };
  return report(
    task,
    result,
    positionLines(result),
    ({ lineFrom }) => result.copsWin ? lineFrom(values, cops, robber) : null,
  );
}

async function answer(task: Task, solver: CopSolver): Promise<void> {
  const { args, runner } = task;
  const question = { cops: args.get(COPS), decide: args.get(DECIDE), throttle: args.get(THROTTLE) };
  const outcome = orLimit(() => solutionOf(solver, question));
  const solution = outcome instanceof Unsolved ? outcome.solution ?? outcome : outcome;
  if (solution instanceof Unsolved && args.get(JSON_RESULT)) printJson(solution.found);
  if (solution instanceof LimitError) throw solution;
  await report(task, solution, solutionLines(solution), ({ bestLine }) => {
    const capture = solver.capture(solution.cops ?? solution.copNumber!);
    return capture && bestLine(solver, capture, runner);
  });
  if (outcome instanceof LimitError) throw outcome;
}

async function writeProof(path: string, solver: CopSolver, runner: TableRunner): Promise<void> {
  flush();
  const { proofText } = await import("../../../cop/solver/proof/write_proof.ts");
  storeProof(path, proofText(solver, runner));
  warn(`Wrote a proof that the cop number is ${solver.upper} to ${path}.`);
}

async function solveGraph(task: Task): Promise<void> {
  const { args, graph, rules, runner } = task;
  const solver = new CopSolver(graph, rules, runner);
  const refusal = await answer(task, solver).catch((error) => {
    if (error instanceof LimitError) return error;
    throw error;
  });
  // A proof needs only the cop number, whatever else was refused.
  const path = args.get(PROOF);
  if (path !== undefined && solver.lower === solver.upper) await writeProof(path, solver, runner);
  if (refusal) throw refusal;
}

async function run(args: Arguments): Promise<void> {
  args.exclude(DECIDE, LINE);
  args.exclude(AT, DECIDE, THROTTLE);
  if (args.has(AT) !== args.has(ROBBER)) throw new UsageError("--at and --robber go together");
  args.exclude(PROOF, COPS, AT);
  const chosen = rulesOf(args);
  if (args.has(PROOF)) checkProofTarget(args.required(PROOF));
  const runner = runnerOf(resourcesOf(args));
  const graph = await loadGraph(args.operands[0], args);
  const task = { args, graph, rules: chosen.for(graph), runner };
  await (args.has(AT) ? valuePosition(task) : solveGraph(task));
}

export const COMMAND: Subcommand = {
  operands: "GRAPH",
  about: "find the cop number, the capture time and a best placement",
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
