import { Random } from "../../base/random.ts";
import { displayWidth } from "../../base/width.ts";
import type { GameConsole } from "../../play/console.ts";
import { MatchController, MENU, RETRY } from "../../play/controller.ts";
import type { AfterGameChoice, GameSummary } from "../../play/interactive_loop.ts";
import { playJson } from "../../play/json_loop.ts";
import { playOnPipe } from "../../play/pipe_loop.ts";
import type { Ladder, PlayableFactory, SolverResources } from "../../play/playable.ts";
import type { Tier } from "../../play/puzzles.ts";
import { Recorder } from "../../play/recorder.ts";
import { formatResult, isPassed } from "../../play/results.ts";
import type { Arguments } from "../args/arguments.ts";
import { JSON_PLAY, RECORD, SEED } from "../args/shared_flags.ts";
import { createResources, createSeedSource } from "../args/resources.ts";
import { checkSaveTarget, createRecordFile, writeSave } from "../io/save_file.ts";
import { onInterrupt } from "../io/signals.ts";
import { flush, printJson, warn } from "../io/streams.ts";
import { INPUT_LINES } from "../ui/console.ts";
import { Autosave, AutosaveFolder } from "./autosave.ts";
import { inFile, type OpenedSave } from "./open_save.ts";
import { ResultsFile } from "./results_file.ts";

/** The game that the player has chosen, and what `retry` and `next` play after it. */
export interface SelectedGame {
  /** Creates the game. `retry` calls it again. */
  readonly start: PlayableFactory;
  /** Set if the game is an unmodified ladder level. Only then is the result stored. */
  readonly levelId?: string;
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

/** A game that was loaded from a save. */
interface ResumedGame {
  readonly controller: MatchController;
  readonly text: string;
  readonly autosavePath?: string;
}

export function selectGeneratedLevel(game: string, ladder: Ladder, tier: Tier): SelectedGame {
  const command = [`graphgames ${game} new --difficulty ${tier}`, ladder.flags].filter(Boolean)
    .join(" ");
  return { start: ladder.generate(tier), generated: { tier, command }, ladder };
}

export function selectLadderLevel(ladder: Ladder, index: number): SelectedGame {
  const { start, id } = ladder.levels[index];
  return { start, levelId: id, ladder };
}

function selectNext(game: string, current: SelectedGame, ladder: Ladder): SelectedGame | undefined {
  if (current.next || current.generated) return current.next ?? current;
  const index = ladder.levels.findIndex(({ id }) => id === current.levelId);
  if (index === ladder.levels.length - 1) return selectGeneratedLevel(game, ladder, "expert");
  return index >= 0 ? selectLadderLevel(ladder, index + 1) : undefined;
}

/** Returns a title such as "Level 2 of 12: Name", if the level is on the ladder. */
export function formatLevelTitle({ levels }: Ladder, levelId?: string): string | undefined {
  const index = levels.findIndex(({ id }) => id === levelId);
  return index < 0 ? undefined : `Level ${index + 1} of ${levels.length}: ${levels[index].title}`;
}

/** All the games of one run of the program: one on a pipe, or any number on a terminal. */
export class PlaySession {
  readonly resources: SolverResources;
  /** Returns the seed of the current game. */
  seed: () => number;
  /** Whether the main menu started the game. The end of a game then leads back to it. */
  isFromMenu = false;
  #reseedCount = 0;

  constructor(
    readonly args: Arguments,
    readonly io: GameConsole,
    readonly resultsFile = new ResultsFile(),
    readonly autosaves = new AutosaveFolder(),
  ) {
    this.resources = createResources(args);
    this.seed = createSeedSource(args);
    const recordPath = args.get(RECORD);
    if (recordPath !== undefined) checkSaveTarget(recordPath);
  }

  /** Continues a saved game. Returns whether the player then wants the main menu. */
  resume(opened: OpenedSave, { isAutosave }: { isAutosave: boolean }): Promise<boolean> {
    const { path, text, save, ladder, start } = opened;
    const playable = start(() => save.seed, this.resources);
    const controller = new MatchController(playable, this.io, writeSave);
    inFile(path, () => controller.load(save));
    controller.ownSaves.add(text);
    const resumed = { controller, text, autosavePath: isAutosave ? path : undefined };
    const next = save.tier ? selectGeneratedLevel(save.game, ladder, save.tier) : undefined;
    return this.play(save.game, ladder, { start, levelId: save.levelId, next }, resumed);
  }

  /**
   * Plays `first`, or continues it from `resumed`, and then each game that the player chooses.
   * Returns whether the player wants the main menu.
   */
  async play(
    game: string,
    gameLadder: Ladder,
    first: SelectedGame,
    resumed?: ResumedGame,
  ): Promise<boolean> {
    const ladder = first.ladder ?? gameLadder;
    let selected = first;
    while (true) {
      const controller = resumed?.controller ?? this.#createController(selected);
      const choice = await this.#withRecorder(controller, resumed?.text, () => {
        if (this.args.get(JSON_PLAY)) return playJson(controller, INPUT_LINES, sendReply);
        if (!this.io.isTerminal) return playOnPipe(controller, this.io);
        const autosave = new Autosave(this.autosaves, game, resumed?.autosavePath);
        return this.#playInteractively(controller, autosave, selected, ladder);
      });
      if (!choice) return false;
      if (choice === "next") selected = selectNext(game, selected, ladder)!;
      // A retry gets new luck, but keeps the seed if the level itself was generated from it.
      const isGenerated = selected.generated !== undefined;
      if (choice !== RETRY || !isGenerated) this.#reseed();
      if (choice === MENU) return true;
      resumed = undefined;
      this.io.pages?.clear({ isSecret: false });
    }
  }

  #createController({ start, levelId, generated, next }: SelectedGame): MatchController {
    const controller = new MatchController(start(this.seed, this.resources), this.io, writeSave);
    controller.levelId = levelId;
    controller.tier = generated ? generated.tier ?? "medium" : next?.generated?.tier;
    return controller;
  }

  async #withRecorder(
    controller: MatchController,
    resumedText: string | undefined,
    play: () => Promise<AfterGameChoice | void>,
  ): Promise<AfterGameChoice | void> {
    const path = this.args.get(RECORD);
    if (!path) return play();
    const recorder = new Recorder(createRecordFile(path, resumedText), warn);
    controller.recorder = recorder;
    const removeHandler = onInterrupt(() => recorder.flush());
    try {
      return await play();
    } finally {
      recorder.flush();
      removeHandler();
    }
  }

  async #playInteractively(
    controller: MatchController,
    autosave: Autosave,
    selected: SelectedGame,
    ladder: Ladder,
  ): Promise<AfterGameChoice | undefined> {
    const isEndless = selected.generated !== undefined;
    const title = isEndless ? "A generated level" : formatLevelTitle(ladder, selected.levelId);
    const lesson = ladder.levels.find(({ id }) => id === selected.levelId)?.lesson;
    const withLesson = `${title} | ${lesson}`;
    const showsLesson = lesson && displayWidth(withLesson) <= this.io.columns;
    if (title) this.io.print(showsLesson ? withLesson : title, "status");

    const hasNext = selectNext(autosave.game, selected, ladder) !== undefined;
    controller.onChange = () => autosave.update(controller);
    const { InteractiveLoop } = await import("../../play/interactive_loop.ts");
    const choice = await new InteractiveLoop(controller, this.io, {
      title,
      choices: hasNext ? ["next", RETRY, MENU] : [RETRY, MENU],
      afterQuit: this.isFromMenu ? MENU : undefined,
      onEnd: ({ isReviewed }) =>
        this.#storeResult(autosave.game, controller, { hasNext, isReviewed }),
      isAutosaved: () => autosave.isSaved,
    }).play();
    if (choice === RETRY) autosave.remove();
    return choice;
  }

  #storeResult(
    game: string,
    controller: MatchController,
    { hasNext, isReviewed }: { hasNext: boolean; isReviewed: boolean },
  ): GameSummary {
    const { match, aids, levelId } = controller;
    const score = match.playable.score?.(match.playedMoves);
    const chanceGivenAway = isReviewed
      ? match.playable.chanceGivenAway?.(match.playedMoves)
      : undefined;
    const result = score && { ...score, aids, chanceGivenAway };
    if (result && levelId !== undefined) this.resultsFile.add(game, levelId, result);
    const resultLine = result && formatResult(result);
    if (this.isFromMenu) return { resultLine, defaultChoice: MENU };
    if (!isPassed(result)) return { resultLine, defaultChoice: RETRY };
    return { resultLine, defaultChoice: hasNext ? "next" : MENU };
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
