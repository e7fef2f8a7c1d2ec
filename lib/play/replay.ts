import { Match } from "./match.ts";
import type { PlayableGame } from "./playable.ts";
import { PIPE_DISPLAY } from "./display.ts";
import { type MoveHistory, withSaveErrors } from "./save.ts";

/** Returns the transcript of a saved game. Each move by a person or a bot follows a `>`. */
export function formatReplay(playable: PlayableGame, history: MoveHistory): string[] {
  const presenter = playable.presenter(PIPE_DISPLAY);
  const match = new Match(playable);
  const sections = [presenter.introduction(match.view())];
  withSaveErrors(() =>
    match.load(history, (moves, viewer) => {
      for (const { text, isComputer, events, after } of moves) {
        if (!isComputer) sections.push([`> ${text}`]);
        sections.push(presenter.describeEvents(events, playable.rules.observe(after, viewer)));
      }
      sections.push(presenter.linesAfterTurn?.(match.view()) ?? []);
    })
  );
  if (!match.outcome) return [...sections.flat(), "The game is unfinished."];
  sections.push(presenter.review?.(match.playedMoves) ?? []);
  sections.push(presenter.revealSecrets?.(match.playedMoves) ?? []);
  return sections.flat();
}
