import { Match } from "./match.ts";
import type { Playable } from "./playable.ts";
import { PIPE } from "./presenter.ts";
import { type MoveHistory, withSaveErrors } from "./save.ts";

/** Returns the transcript of a saved game. Each move by a person or a bot follows a `>`. */
export function replayLines(playable: Playable, history: MoveHistory): string[] {
  const presenter = playable.presenter(PIPE);
  const match = new Match(playable);
  const sections = [presenter.opening(match.view())];
  withSaveErrors(() =>
    match.load(history, (moves, viewer) => {
      for (const { text, isComputer, events, after } of moves) {
        if (!isComputer) sections.push([`> ${text}`]);
        sections.push(presenter.narrate(events, playable.rules.observe(after, viewer)));
      }
      sections.push(presenter.remarks?.(match.view()) ?? []);
    })
  );
  if (!match.outcome) sections.push(["The game is unfinished."]);
  else sections.push(presenter.review?.(match.steps) ?? [], presenter.secrets?.(match.steps) ?? []);
  return sections.flat();
}
