// The classic mode, which behaves exactly like the course's own program. The input is a stream of
// words, and only the first letter of a command matters.
import { foldCase, normalize } from "../../base/normalize.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import { CommandError, printLines, QUIT } from "../../play/presenter.ts";
import type { GameConsole } from "../../play/console.ts";
import {
  formatSpyEvent,
  formatSpyFault,
  INVALID_COMMAND,
  isSilentFault,
} from "../course/messages.ts";
import type { SpyConfig } from "../rules/config.ts";
import { CLASSIC_EDITION } from "../rules/edition.ts";
import { createRandomAgents } from "../rules/random_agents.ts";
import { SpyRules } from "../rules/spy_rules.ts";
import { HUNTER, type SpyMove } from "../rules/state.ts";
import {
  courseCommands,
  formatAlwaysPlural,
  formatCourseHelp,
  SPY_PROMPT,
} from "./course_commands.ts";
import { expectAnyNode } from "./node_input.ts";

export interface ClassicGame {
  readonly map: WeightedGraph;
  readonly config: SpyConfig;
  /** The player's name. */
  readonly name: string;
  readonly seed?: number;
}

/** Returns a function that prompts and reads one word, or returns undefined at the end of input. */
function createWordReader(
  io: GameConsole,
  completions: () => string[],
): (prompt: string) => Promise<string | undefined> {
  let wordStack: string[] = [];
  return async (prompt) => {
    if (wordStack.length > 0 && prompt) io.print(prompt);
    while (wordStack.length === 0) {
      const line = await io.ask(prompt, completions);
      if (line === null) return undefined;
      wordStack = normalize(line).match(/\S+/g)?.reverse() ?? [];
      prompt = "";
    }
    return wordStack.pop();
  };
}

export async function playClassic(game: ClassicGame, io: GameConsole): Promise<void> {
  const { map, config } = game;
  const rules = new SpyRules(map, config, CLASSIC_EDITION);
  const agents = createRandomAgents(rules, "random", game.seed);
  const commands = courseCommands(rules, {
    resolveNode(typed, { formatError }): string {
      const name = foldCase(typed);
      if (map.indexOf(name) < 0) throw new CommandError(formatError(name));
      return name;
    },
    formatBudget: (amount) => formatAlwaysPlural(amount, config.unit),
    formatAmount: formatAlwaysPlural,
  });
  // The course's help has this misspelling.
  const help = formatCourseHelp(commands).map((line) =>
    line.replace("number of spy", "nubmer of spy")
  );
  const commandNames = commands.map(({ name }) => name);
  const readWord = createWordReader(io, () => [...commandNames, ...expectAnyNode(map).names()]);
  const say = (line: string): void => io.print(line);
  let state = rules.initialState;

  function make(move: SpyMove): void {
    const fault = rules.whyIllegal(state, move);
    if (fault && isSilentFault(fault, CLASSIC_EDITION)) return;
    if (fault) throw new CommandError(formatSpyFault(fault));
    const next = rules.play(state, move);
    state = next.state;
    printLines(say, next.events.flatMap((event) => formatSpyEvent(event, game.name)));
  }

  while (!state.outcome) {
    const view = rules.observe(state, state.toMove);
    if (state.toMove !== HUNTER) {
      make(agents.get(state.toMove)!.choose(view));
      continue;
    }
    const word = await readWord(SPY_PROMPT) ?? QUIT;
    const letter = word[0].toLowerCase();
    const command = commands.find(({ name }) => name[0] === letter);
    const operand = command?.operand ? await readWord("") : "";
    try {
      if (operand === undefined) make(rules.resignation);
      else if (command) command.run(operand, { view, print: say, makeMove: make });
      else printLines(say, letter === "h" ? help : [INVALID_COMMAND]);
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      say(error.message);
    }
  }
}
