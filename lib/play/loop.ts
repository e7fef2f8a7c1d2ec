// The two loops that read a player's commands: text for people, and JSON lines for bots.
import type { Print } from "../base/format.ts";
import { formatJson } from "../base/json.ts";
import { type MatchController, OtherSaveError } from "./controller.ts";
import { type GameConsole, type Presenter, RETRY } from "./presenter.ts";
import type { GameTypes, Outcome } from "./rules.ts";

export const QUIT_PATTERN = /^\s*(q|quit|exit)\s*$/i;
const YES_PATTERN = /^\s*(y|yes)\s*$/i;
const AFTER_GAME_CHOICES = ["next", RETRY] as const;

/** What a player on a terminal can play when a game is over. */
export type AfterGameChoice = typeof AFTER_GAME_CHOICES[number];

/** What a terminal shows and suggests when a game is over. */
export interface GameSummary {
  readonly resultLine?: string;
  readonly defaultChoice: AfterGameChoice;
}

async function executeLine(
  controller: MatchController,
  io: GameConsole,
  line: string,
  onGameOver?: () => void,
): Promise<void> {
  if (line.trim() === "") return;
  const error = controller.execute(line, (text) => io.print(text), onGameOver);
  if (error instanceof OtherSaveError && io.isTerminal) {
    const answer = await io.ask(`${error.file} holds another saved game. Replace it? [y/N] `);
    if (YES_PATTERN.test(answer ?? "")) return executeLine(controller, io, error.forcedCommand);
    return io.print("Not saved.");
  }
  for (const text of error?.lines ?? []) io.print(text, "error");
}

/** Reads commands until the game is over. Returns false if the player quits or retries first. */
async function playUntilOver(
  controller: MatchController,
  io: GameConsole,
  onGameOver: () => void,
): Promise<boolean> {
  const { match, presenter, interpreter, recorder } = controller;
  let shownRevision = 0;
  while (!match.outcome) {
    if (io.isTerminal && presenter.status && shownRevision !== match.revision) {
      io.print(presenter.status(match.view()), "status");
    }
    shownRevision = match.revision;
    const prompt = presenter.prompt(match.view());
    const line = await io.ask(prompt, (text) => interpreter.completions(text));
    if (line === null) {
      // Resigning reveals hidden information, so a game that can be resumed is left unfinished.
      if (recorder?.flush()) io.print(`The game is saved in ${recorder.file.name}.`);
      else controller.resign((text) => io.print(text));
      return false;
    }
    const isQuit = QUIT_PATTERN.test(line);
    await executeLine(controller, io, line, isQuit ? undefined : onGameOver);
    if (controller.wantsRetry || (match.outcome && isQuit)) return false;
  }
  return true;
}

/**
 * Plays a match as text. Returns what the player wants to play next, or undefined to exit.
 * On a terminal, `onEnd` is called whenever the game ends, before the game is reviewed.
 * Without `onEnd`, the prompt after the game offers no other game.
 */
export async function playText(
  controller: MatchController,
  io: GameConsole,
  onEnd?: () => GameSummary,
): Promise<AfterGameChoice | undefined> {
  controller.begin((line) => io.print(line));
  if (controller.match.outcome) return undefined;
  const choices = onEnd ? AFTER_GAME_CHOICES : [];
  let summary: GameSummary | undefined;
  const onGameOver = (): void => {
    if (io.isTerminal) summary = onEnd?.();
  };
  while (await playUntilOver(controller, io, onGameOver) && io.isTerminal) {
    if (summary?.resultLine) io.print(summary.resultLine, "status");
    const defaultChoice = summary?.defaultChoice;
    const prompt = defaultChoice
      ? `Type next, retry, undo, save FILE or quit [${defaultChoice}]: `
      : "Type undo or save FILE, or press Enter to leave: ";
    // An undo clears the outcome, and the outer loop then continues the game.
    while (controller.match.outcome) {
      const line = await io.ask(prompt, () => [...choices, "undo", "save", "quit"]);
      if (line === null || QUIT_PATTERN.test(line)) return undefined;
      const word = line.trim().toLowerCase();
      if (word === "") return defaultChoice;
      const choice = choices.find((choice) => choice.startsWith(word));
      if (choice) return choice;
      await executeLine(controller, io, line);
      if (controller.wantsRetry) return RETRY;
    }
  }
  return controller.wantsRetry ? RETRY : undefined;
}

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
  const position = presenter.positionToJson(view);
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
