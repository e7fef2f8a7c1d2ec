import { Random } from "../../base/random.ts";
import { displayWidth } from "../../base/width.ts";
import { MatchController } from "../../play/controller.ts";
import { type AfterGameChoice, type GameSummary, playJson, playText } from "../../play/loop.ts";
import type { Ladder, PlayableFactory, SolverResources } from "../../play/playable.ts";
import type { GameConsole } from "../../play/presenter.ts";
import { Recorder } from "../../play/recorder.ts";
import { formatResult } from "../../play/results.ts";
import type { Arguments } from "../args/arguments.ts";
import { JSON_PLAY, RECORD, SEED } from "../args/shared_flags.ts";
import { createResources, createSeedSource } from "../args/resources.ts";
import { INPUT_LINES } from "../io/console.ts";
import { checkSaveTarget, createRecordFile, writeSave } from "../io/save_file.ts";
import { onInterrupt } from "../io/signals.ts";
import { flush, printJson, warn } from "../io/streams.ts";
import { ResultsFile } from "./results_file.ts";

/** The game that the player has chosen, and what `retry` and `next` play after it. */
export interface SelectedGame {
  /** Creates the game. `retry` calls it again. */
  readonly start: PlayableFactory;
  /** Set if the game is an unmodified ladder level. Only then is the result stored. */
  readonly levelId?: string;
  /** Creates the game for `next`. By default, `next` continues with the ladder. */
  readonly next?: PlayableFactory;
  /** Replaces the game's default ladder, if the subcommand's flags change the levels. */
  readonly ladder?: Ladder;
}

/** A game that was loaded from a save, and the text of that save. */
interface ResumedGame {
  readonly controller: MatchController;
  readonly text: string;
}

/** Returns the level at `index`, or a generated level if `index` is past the last one. */
export function selectLadderLevel(ladder: Ladder, index: number): SelectedGame {
  const level = ladder.levels.at(index);
  return { start: level?.start ?? ladder.endless, levelId: level?.id, ladder };
}

/** All the games of one run of the program: one on a pipe, or any number on a terminal. */
export class PlaySession {
  readonly resources: SolverResources;
  /** Returns the seed of the current game. */
  seed: () => number;
  #reseedCount = 0;

  constructor(
    readonly args: Arguments,
    readonly io: GameConsole,
    readonly resultsFile = new ResultsFile(),
  ) {
    this.resources = createResources(args);
    this.seed = createSeedSource(args);
    const recordPath = args.get(RECORD);
    if (recordPath !== undefined) checkSaveTarget(recordPath);
  }

  /** Plays `first`, or continues it from `resumed`, and then each game that the player chooses. */
  async play(
    game: string,
    gameLadder: Ladder,
    first: SelectedGame,
    resumed?: ResumedGame,
  ): Promise<void> {
    const ladder = first.ladder ?? gameLadder;
    let selected = first;
    while (true) {
      const controller = resumed?.controller ?? this.#createController(selected);
      if (this.io.isTerminal) this.#printHeading(selected, ladder);
      const choice = await this.#playMatch(game, controller, resumed?.text);
      if (!choice) return;
      if (choice === "next") selected = this.#selectNext(selected, game, ladder);
      // A retry gets new luck, but keeps the seed if the level itself was generated from it.
      const isGenerated = selected.start === ladder.endless || selected.start === selected.next;
      if (choice === "next" || !isGenerated) this.#reseed();
      resumed = undefined;
      this.io.print("");
    }
  }

  #createController({ start, levelId }: SelectedGame): MatchController {
    const controller = new MatchController(start(this.seed, this.resources), this.io, writeSave);
    controller.levelId = levelId;
    return controller;
  }

  #printHeading({ start, levelId }: SelectedGame, { levels, endless }: Ladder): void {
    if (start === endless) return this.io.print("A generated level", "status");
    const index = levels.findIndex(({ id }) => id === levelId);
    if (index < 0) return;
    const heading = `Level ${index + 1} of ${levels.length}: ${levels[index].title}`;
    const withLesson = `${heading} | ${levels[index].lesson}`;
    this.io.print(displayWidth(withLesson) <= this.io.columns ? withLesson : heading, "status");
  }

  async #playMatch(
    game: string,
    controller: MatchController,
    resumedText?: string,
  ): Promise<AfterGameChoice | void> {
    const recordPath = this.args.get(RECORD);
    if (recordPath) {
      controller.recorder = new Recorder(createRecordFile(recordPath, resumedText), warn);
    }
    const removeHandler = controller.recorder && onInterrupt(() => controller.recorder?.flush());
    try {
      if (this.args.get(JSON_PLAY)) return await playJson(controller, INPUT_LINES, sendReply);
      return await playText(controller, this.io, () => this.#storeResult(game, controller));
    } finally {
      controller.recorder?.flush();
      removeHandler?.();
    }
  }

  /** Stores the result of a finished game. */
  #storeResult(game: string, { match, aids, levelId }: MatchController): GameSummary {
    const score = match.playable.score?.(match.playedMoves);
    if (!score) return { defaultChoice: "retry" };
    const result = { ...score, aids };
    if (levelId !== undefined) this.resultsFile.add(game, levelId, result);
    return { resultLine: formatResult(result), defaultChoice: score.isWon ? "next" : "retry" };
  }

  #selectNext(current: SelectedGame, game: string, ladder: Ladder): SelectedGame {
    if (current.next) return { start: current.next, next: current.next };
    if (current.start === ladder.endless) return current;
    const index = ladder.levels.findIndex(({ id }) => id === current.levelId);
    if (index >= 0) return selectLadderLevel(ladder, index + 1);
    return selectLadderLevel(ladder, this.resultsFile.read().firstUnwon(game, ladder));
  }

  /** Picks the next game's seed. With `--seed` it is derived, so the whole run is repeatable. */
  #reseed(): void {
    const given = this.args.get(SEED);
    const stream = ++this.#reseedCount;
    const seed = given === undefined ? Random.randomSeed() : new Random(given, stream).seed();
    this.seed = () => seed;
  }
}

function sendReply(reply: object): void {
  printJson(reply);
  flush();
}
