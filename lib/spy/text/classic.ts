// The course's own program: input is a stream of words, and a command is a word's first letter.
import { foldCase } from "../../base/normalize.ts";
import type { RoadMap } from "../../graph/graph.ts";
import { type Console, QUIT, Refusal, sayAll } from "../../play/presenter.ts";
import { eventLines, faultLine, INVALID, isSilent } from "../course/messages.ts";
import type { SpyConfig } from "../rules/config.ts";
import { diceAgents } from "../rules/dice_agents.ts";
import { CLASSIC } from "../rules/edition.ts";
import { SpyRules } from "../rules/spy_rules.ts";
import { HUNTER, type SpyMove } from "../rules/state.ts";
import { courseCommands, courseHelp, type Dialect, PROMPT } from "./course_commands.ts";
import { allNames, noNode } from "./typed_node.ts";

export interface ClassicGame {
  readonly map: RoadMap;
  readonly config: SpyConfig;
  /** The player's. */
  readonly name: string;
  readonly seed?: number;
}

function classicDialect({ map, config }: ClassicGame): Dialect {
  const count = (amount: number, thing: string): string => `${amount} ${thing}s`;
  return {
    findNode(typed, _, complaint = noNode): string {
      const name = foldCase(typed);
      if (map.indexOf(name) < 0) throw new Refusal(complaint(name));
      return name;
    },
    money: (amount) => count(amount, config.unit),
    count,
  };
}

/** Gives the next word after a prompt, or undefined at the end of input. */
function wordReader(
  io: Console,
  completions: () => string[],
): (prompt: string) => Promise<string | undefined> {
  let wordsLastFirst: string[] = [];
  return async (prompt) => {
    if (wordsLastFirst.length > 0 && prompt) io.print(prompt);
    for (; wordsLastFirst.length === 0; prompt = "") {
      const line = await io.ask(prompt, completions);
      if (line === null) return undefined;
      wordsLastFirst = line.match(/\S+/g)?.reverse() ?? [];
    }
    return wordsLastFirst.pop();
  };
}

export async function playClassic(game: ClassicGame, io: Console): Promise<void> {
  const rules = new SpyRules(game.map, game.config, CLASSIC);
  const agents = diceAgents(rules, "random", game.seed);
  const commands = courseCommands(rules, classicDialect(game));
  // The course's help has this slip.
  const help = courseHelp(commands).map((line) => line.replace("number of spy", "nubmer of spy"));
  const nextWord = wordReader(
    io,
    () => [...commands.map(({ name }) => name), ...allNames(game.map)],
  );
  const say = (line: string): void => io.print(line);
  let state = rules.initial;
  const make = (move: SpyMove): void => {
    const fault = rules.whyIllegal(state, move);
    if (fault) return isSilent(fault, CLASSIC) ? undefined : say(faultLine(fault));
    const next = rules.play(state, move);
    state = next.state;
    sayAll(say, next.events.flatMap((event) => eventLines(event, game.name)));
  };

  while (!state.outcome) {
    const view = rules.observe(state, state.toMove);
    if (state.toMove !== HUNTER) {
      make(agents.get(state.toMove)!.choose(view));
      continue;
    }
    const letter = (await nextWord(PROMPT) ?? QUIT)[0].toLowerCase();
    const command = commands.find(({ name }) => name[0] === letter);
    const operand = command?.operand ? await nextWord("") : "";
    try {
      if (operand === undefined) make(rules.resignation);
      else if (command) command.run(operand, { view, say, make });
      else sayAll(say, letter === "h" ? help : [INVALID]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  }
}
