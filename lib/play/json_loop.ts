// The JSON front end: one line for each command of a bot.
import type { Print } from "../base/format.ts";
import { formatJson } from "../base/json.ts";
import type { MatchController } from "./controller.ts";
import type { Presenter } from "./presenter.ts";
import type { GameTypes, Outcome } from "./rules.ts";

/** What a bot is sent at the start of a game and after each command. */
interface JsonReply<G extends GameTypes> {
  readonly messages: readonly string[];
  readonly view: G["view"];
  readonly outcome?: Outcome;
  /** Only the first reply includes the graph. */
  readonly isFirst: boolean;
  readonly error?: string;
}

function createJsonReply<G extends GameTypes>(
  presenter: Presenter<G>,
  { messages, view, outcome, isFirst, error }: JsonReply<G>,
): object {
  const position = presenter.scene(view).position();
  const state = { ...position.state, graph: isFirst ? presenter.graph?.() : undefined };
  const { moves } = position;
  return { messages, state, moves, outcome: outcome?.name ?? null, error };
}

export function formatJsonReply<G extends GameTypes>(
  presenter: Presenter<G>,
  reply: JsonReply<G>,
): string {
  return formatJson(createJsonReply(presenter, reply));
}

/** Plays a match with a bot: prints one line of JSON at the start, and one for each command. */
export async function playJson(
  controller: MatchController,
  lines: AsyncIterable<string>,
  printJson: (reply: object) => void,
): Promise<void> {
  const { match, presenter } = controller;
  const messages: string[] = [];
  const addMessage: Print = (line) => void messages.push(line);
  const reply = (details: { isFirst: boolean; error?: string }): void => {
    const position = { view: match.view(), outcome: match.outcome };
    printJson(
      createJsonReply(presenter, { messages: messages.splice(0), ...position, ...details }),
    );
  };
  controller.begin(addMessage);
  reply({ isFirst: true });
  if (match.outcome) return;
  for await (const line of lines) {
    const error = controller.execute(line, addMessage);
    error?.lines.forEach(addMessage);
    reply({ isFirst: false, error: error?.message });
    if (match.outcome) return;
  }
}
