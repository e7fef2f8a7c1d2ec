import type { GameConsole } from "./console.ts";
import type { MatchController } from "./controller.ts";
import { printLines } from "./presenter.ts";

/** Plays one match on a pair of pipes, with the dialogue of the game's exercise. */
export async function playOnPipe(controller: MatchController, io: GameConsole): Promise<void> {
  const { match, presenter, recorder } = controller;
  const print = (line: string): void => io.print(line);
  controller.begin(print);
  while (!match.outcome) {
    const line = await io.ask(presenter.prompt(match.view()));
    // Resigning reveals hidden information, so a game that can be resumed is left unfinished.
    if (line === null && recorder?.flush()) {
      return print(`The game is saved in ${recorder.file.name}.`);
    }
    if (line === null) return controller.resign(print);
    if (line.trim() !== "") printLines(print, controller.executeAll(line, print)?.lines ?? []);
  }
}
