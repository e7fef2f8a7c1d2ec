// Which level is played, and which one follows it.
import { dailyLevel, dateOfLevel } from "../../play/daily.ts";
import type { Ladder, PlayableFactory } from "../../play/playable.ts";
import type { Tier } from "../../play/puzzles.ts";

/** The game that the player has chosen, and what `retry` and `next` play after it. */
export interface SelectedGame {
  /** Creates the game. `retry` calls it again. */
  readonly start: PlayableFactory;
  /** Set if the game is a daily level or an unmodified ladder level. Only then is the result stored. */
  readonly levelId?: string;
  /** Replaces the session's seed. */
  readonly seed?: number;
  /**
   * Set if `start` generates the level from the seed, so that `next` can generate another.
   * `command` repeats the level when a seed is added, unless the user's own command does.
   */
  readonly generated?: { readonly tier?: Tier; readonly command?: string };
  /** The game for `next`, if it follows from neither the ladder nor `generated`. */
  readonly next?: SelectedGame;
  /** Replaces the game's default ladder, if the subcommand's flags change the levels. */
  readonly ladder?: Ladder;
}

export function selectLadderLevel(ladder: Ladder, index: number): SelectedGame {
  const { start, id } = ladder.levels[index];
  return { start, levelId: id, ladder };
}

export function selectGeneratedLevel(game: string, ladder: Ladder, tier: Tier): SelectedGame {
  const command = `graphgames ${game} new --difficulty ${tier} ${ladder.flags ?? ""}`.trim();
  return { start: ladder.generate(tier), generated: { tier, command }, ladder };
}

export function selectDailyLevel(game: string, ladder: Ladder, date: string): SelectedGame {
  const { id, tier, seed } = dailyLevel(date);
  const next = selectGeneratedLevel(game, ladder, tier);
  return { start: next.start, levelId: id, seed, next };
}

export function selectNext(
  game: string,
  current: SelectedGame,
  ladder: Ladder,
): SelectedGame | undefined {
  if (current.next || current.generated) return current.next ?? current;
  const index = ladder.levels.findIndex(({ id }) => id === current.levelId);
  if (index === ladder.levels.length - 1) return selectGeneratedLevel(game, ladder, "expert");
  return index >= 0 ? selectLadderLevel(ladder, index + 1) : undefined;
}

/** Returns a title such as "Level 2 of 12: Name", for a daily level or one on the ladder. */
export function formatLevelTitle({ levels }: Ladder, levelId?: string): string | undefined {
  const date = dateOfLevel(levelId);
  if (date) return `Daily ${date}, ${dailyLevel(date).tier}`;
  const index = levels.findIndex(({ id }) => id === levelId);
  return index < 0 ? undefined : `Level ${index + 1} of ${levels.length}: ${levels[index].title}`;
}
